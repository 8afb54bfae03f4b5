//! Drawing pictures without holding up anything else, and keeping them.

use std::{fmt::Display, num::NonZero, sync::Arc, thread};

use axum::{
    body::Bytes,
    http::{StatusCode, header::RETRY_AFTER},
    response::{ErrorResponse, Result},
};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use hall::Hall;
use poster::{Brief, Caption, Scene, Subject};
use quick_cache::{Weighter, sync::Cache};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use sha2::{Digest, Sha256};
use tokio::{
    sync::{Mutex, Semaphore},
    task::spawn_blocking,
};

use crate::web::failure::Failure;

const CACHE_BYTES: u64 = 64 << 20;
/// The cache is cut into shards of 32 items or more, and one shard must have room for many cards.
const EXPECTED_PICTURES: usize = 128;
/// How many different pictures may be waiting: twelve pages of the ledger.
const MOST_WAITING: usize = 240;
const MOST_THREADS: usize = 4;

#[derive(Debug)]
pub enum Format {
    Card(Caption),
    Plain { width: u16, height: u16, quality: u8 },
}

impl Format {
    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Card(_) => "image/png",
            Self::Plain { .. } => "image/jpeg",
        }
    }

    fn draw(&self, scene: &Scene) -> Result<Vec<u8>, poster::Error> {
        match *self {
            Self::Card(ref caption) => scene.card(caption)?.png(),
            Self::Plain { width, height, quality } => scene.picture(width, height)?.jpeg(quality),
        }
    }
}

#[derive(Debug)]
pub struct Commission {
    pub brief: Brief,
    pub format: Format,
}

impl Commission {
    /// Every word in the picture goes into it, so a picture with old words is never asked for again.
    pub fn digest(&self, city_id: &str) -> String {
        let described = format!("{} {city_id} {self:?}", env!("CARGO_PKG_VERSION"));
        BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(described)[..18])
    }
}

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Bytes> for ByLength {
    fn weight(&self, _: &String, file: &Bytes) -> u64 {
        file.len() as u64
    }
}

pub struct Studio {
    kept: Cache<String, Bytes, ByLength>,
    waiting: Semaphore,
    /// Held by the petition's picture that is next for the easel. The home page's does without it,
    /// and so never waits behind a ledger's worth of thumbnails.
    next: Mutex<()>,
    /// Held for one drawing at a time. Its threads start with the first.
    easel: Arc<Mutex<Option<ThreadPool>>>,
}

impl Default for Studio {
    fn default() -> Self {
        Self {
            kept: Cache::with_weighter(EXPECTED_PICTURES, CACHE_BYTES, ByLength),
            waiting: Semaphore::new(MOST_WAITING),
            next: Mutex::new(()),
            easel: Arc::default(),
        }
    }
}

impl Studio {
    /// All who ask for a picture at once share one drawing. A request that is dropped while it waits
    /// gives up its place, and nothing is drawn for it.
    pub async fn fetch(&self, hall: &Hall, digest: &str, commission: Commission) -> Result<Bytes> {
        self.kept.get_or_insert_async(digest, self.draw(hall.clone(), commission)).await
    }

    async fn draw(&self, hall: Hall, Commission { brief, format }: Commission) -> Result<Bytes> {
        let mut easel = {
            let _turn = match brief.subject() {
                Subject::City { .. } => None,
                _ => {
                    Some((self.waiting.try_acquire().map_err(|_| busy())?, self.next.lock().await))
                }
            };
            Arc::clone(&self.easel).lock_owned().await
        };
        let drawing = spawn_blocking(move || -> anyhow::Result<_> {
            // Copied on this thread, so that no commit waits for one that comes last.
            let scene = hall.record().with_city(|city, _| Scene::new(brief, city));
            let painters = easel.take().map_or_else(painters, Ok)?;
            Ok(easel.insert(painters).install(|| format.draw(&scene))?)
        });
        // With no spare capacity, so that the cache knows what it weighs.
        Ok(drawing.await.map_err(failed)?.map_err(failed)?.into_boxed_slice().into())
    }
}

/// Only on Linux can threads give way to the rest of their process. Elsewhere they leave it half
/// of the cores.
fn painters() -> Result<ThreadPool, ThreadPoolBuildError> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if cfg!(target_os = "linux") { cores } else { cores / 2 };
    let pool = ThreadPoolBuilder::new().num_threads(threads.clamp(1, MOST_THREADS));
    #[cfg(target_os = "linux")]
    let pool = pool.start_handler(|_| _ = rustix::process::nice(5));
    pool.thread_name(|_| "poster".to_owned()).build()
}

fn busy() -> ErrorResponse {
    let sentence = "Too many pictures are waiting to be drawn. Try again shortly.";
    ([(RETRY_AFTER, "5")], Failure::new(StatusCode::SERVICE_UNAVAILABLE, sentence)).into()
}

fn failed(error: impl Display) -> Failure {
    tracing::error!("a picture could not be drawn: {error}");
    Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "That picture could not be drawn.")
}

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
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, Semaphore, oneshot};

use crate::web::failure::Failure;

const CACHE_BYTES: u64 = 64 << 20;
/// The cache is cut into shards of 32 items or more, and one shard must have room for many cards.
const EXPECTED_PICTURES: usize = 128;
/// How many different pictures may be waiting: ten pages of the ledger.
const MOST_WAITING: usize = 240;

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
    /// Held by the petition's picture that is next for an easel. The home page's does without it,
    /// and so never waits behind a ledger's worth of thumbnails.
    next: Mutex<()>,
    /// One for every two cores.
    easels: Arc<Semaphore>,
}

impl Default for Studio {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            kept: Cache::with_weighter(EXPECTED_PICTURES, CACHE_BYTES, ByLength),
            waiting: Semaphore::new(MOST_WAITING),
            next: Mutex::new(()),
            easels: Arc::new(Semaphore::new((cores / 2).clamp(1, 4))),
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
        let easel = {
            let _turn = match brief.subject() {
                Subject::City { .. } => None,
                _ => {
                    Some((self.waiting.try_acquire().map_err(|_| busy())?, self.next.lock().await))
                }
            };
            Arc::clone(&self.easels).acquire_owned().await.map_err(failed)?
        };
        let (done, drawing) = oneshot::channel();
        // A thread of its own, since one that has been made nice cannot be made ordinary again.
        let thread = thread::Builder::new().name("poster".to_owned()).spawn(move || {
            // The lock is let go first, so that no commit waits for a thread that comes last.
            let scene = hall.record().with_city(|city, _| Scene::new(brief, city));
            give_way();
            _ = done.send(format.draw(&scene));
            drop(easel);
        });
        thread.map_err(failed)?;
        // With no spare capacity, so that the cache knows what it weighs.
        Ok(drawing.await.map_err(failed)?.map_err(failed)?.into_boxed_slice().into())
    }
}

/// Only on Linux is niceness a thread's own, and not the whole process's.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

fn busy() -> ErrorResponse {
    let sentence = "Too many pictures are waiting to be drawn. Try again shortly.";
    ([(RETRY_AFTER, "5")], Failure::new(StatusCode::SERVICE_UNAVAILABLE, sentence)).into()
}

fn failed(error: impl Display) -> Failure {
    tracing::error!("a picture could not be drawn: {error}");
    Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "That picture could not be drawn.")
}

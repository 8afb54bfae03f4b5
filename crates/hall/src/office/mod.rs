//! The server's side of city hall.
//!
//! `intake` queues a petition once `screening` and `allowance` agree. `worker` takes the queue in
//! order, has `readers` read each petition and the engine zone it, and commits the outcome to the
//! `store`. Only then does `record` show it to everyone. A call for the `engineer` takes the
//! same queue, and `survey` measures the traffic after every change. Moderators at the
//! `desk` set the `rules`, and amend what has been granted.

mod allowance;
pub mod archive;
pub mod desk;
mod engineer;
mod grow;
mod intake;
mod ledger;
mod readers;
mod reading;
mod record;
mod rules;
pub mod screening;
mod store;
mod survey;
mod upkeep;
mod worker;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, RwLock,
        atomic::{AtomicBool, AtomicU32},
    },
    time::{SystemTime, UNIX_EPOCH},
};

pub use allowance::{Caller, Limits, QUEUE_CAP, Refusal};
use dashmap::DashMap;
pub use grow::grow;
pub use intake::{Applicant, SubmitError};
pub use reading::{Examiner, Verdict};
pub use record::{Bulletin, Overview, Record, Subscription};
pub use store::Error;
use store::Store;
use tokio::sync::{Mutex, Notify, watch};

/// A city is founded at midnight. Dated this many seconds back, it opens at nine in the morning
/// with its first buildings finished.
const HEAD_START: f64 = 90.0;

pub struct Settings {
    pub database: PathBuf,
    pub limits: Limits,
}

/// A handle on one city's hall.
#[derive(Clone)]
pub struct Hall(Arc<Office>);

struct Office {
    store: Store,
    record: Record,
    limits: Limits,
    rules: RwLock<rules::Rules>,
    /// Held by whoever writes events, from looking at the city until everyone has been told.
    pen: Mutex<()>,
    /// Moves on whenever there is something new for moderators to see.
    revision: watch::Sender<u64>,
    /// Whether erased words may be left in the database's write-ahead log.
    unshredded: AtomicBool,
    /// Rings when a petition joins the queue.
    bell: Notify,
    /// Held from reading the queue to announcing it, so that announcements keep their order.
    announcing: Mutex<()>,
    /// When each visitor who has run out of allowance may ask again. It spares the database's one
    /// writer their retries; the database still decides.
    resting: DashMap<String, f64>,
    surveyor: Arc<Mutex<survey::Surveyor>>,
    /// The version of the city in which the City Engineer last found nothing to do.
    fruitless: AtomicU32,
    /// The version of the city that the search index is known to have reached.
    indexed: Mutex<u32>,
}

impl Hall {
    /// Opens the city in the database, founding it if there is none. Petitions queue up until
    /// [`Hall::work`] runs.
    pub async fn open(settings: &Settings) -> Result<Self, Error> {
        let store = Store::open(&settings.database, now() - HEAD_START).await?;
        let record = Record::new(store.city_id(), store.load().await?);
        let hall = Self(Arc::new(Office {
            store,
            record,
            limits: settings.limits,
            rules: RwLock::default(),
            pen: Mutex::new(()),
            revision: watch::Sender::new((now() * 1000.0) as u64),
            unshredded: AtomicBool::new(false),
            bell: Notify::new(),
            announcing: Mutex::new(()),
            resting: DashMap::new(),
            surveyor: Arc::default(),
            fruitless: AtomicU32::new(0),
            indexed: Mutex::new(0),
        }));
        hall.read_rules().await?;
        hall.index_ledger().await?;
        hall.announce_queue().await?;
        Ok(hall)
    }

    /// Indexes a city that has been written in bulk, so that its server starts at once.
    async fn make_ready(database: &Path) {
        let settings = Settings { database: database.to_owned(), limits: Limits::Off };
        match Self::open(&settings).await {
            Ok(hall) => hall.0.store.close().await,
            Err(error) => tracing::warn!("the server will have to index the ledger: {error}"),
        }
    }

    /// What everyone may see.
    pub fn record(&self) -> &Record {
        &self.0.record
    }

    /// This city's key for signing and hashing.
    pub fn secret(&self) -> &str {
        self.0.store.secret()
    }

    /// Whether the database answers.
    pub async fn check(&self) -> Result<(), Error> {
        self.0.store.queue().await.map(drop)
    }

    fn stir(&self) {
        self.0.revision.send_modify(|revision| *revision += 1);
    }

    /// A commit that reported failure may yet have reached the disk. It needs the pen.
    async fn recover(&self) {
        if let Ok(stored) = self.0.store.load().await {
            self.record().catch_up(&stored);
        }
    }

    async fn announce_queue(&self) -> Result<(), Error> {
        let _in_order = self.0.announcing.lock().await;
        self.0.record.set_queue(&self.0.store.queue().await?, self.rules().intake);
        self.stir();
        Ok(())
    }
}

/// Unix seconds, to the millisecond.
pub fn now() -> f64 {
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since_epoch.as_millis() as f64 / 1000.0
}

/// 128 random bits in hexadecimal.
pub fn random_id() -> std::io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

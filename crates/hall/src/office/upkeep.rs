//! What city hall does by the clock: the heartbeat, and forgetting.

use std::{convert::Infallible, sync::atomic::Ordering, time::Duration};

use tokio::time::sleep;

use super::{Hall, now};
use crate::wire::Message;

const HEARTBEAT: Duration = Duration::from_secs(15);
const EXPIRY: Duration = Duration::from_secs(600);

impl Hall {
    pub(super) async fn keep_time(&self) -> Infallible {
        loop {
            sleep(HEARTBEAT).await;
            let server_now = now();
            self.record().tell(&Message::Heartbeat { server_now });
            self.0.resting.retain(|_, until| *until > server_now);
            if self.0.unshredded.load(Ordering::Relaxed) {
                self.shred().await;
            }
        }
    }

    pub(super) async fn forget(&self) -> Infallible {
        loop {
            if let Err(error) = self.0.store.expire(now()).await {
                tracing::warn!("old addresses and logins are kept a little longer: {error}");
            }
            self.shred().await;
            sleep(EXPIRY).await;
        }
    }

    /// Clears erased words from the disk now, or else at a later heartbeat.
    pub(super) async fn shred(&self) {
        self.0.unshredded.store(false, Ordering::Relaxed);
        if !self.0.store.shred().await.unwrap_or(false) {
            self.0.unshredded.store(true, Ordering::Relaxed);
        }
    }
}

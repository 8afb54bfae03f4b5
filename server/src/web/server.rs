//! What every request shares.

use std::{ops::Deref, sync::Arc, time::Duration};

use axum::http::{HeaderMap, HeaderValue, Uri};
use hall::{Hall, Limits, desk::Desk};
use ipnet::IpNet;
use tokio::sync::watch;

use super::{
    Assets,
    find::Index,
    keys::Keys,
    middleware::{flood::Floodgates, headers},
    pages::HomeCache,
    pictures::{Editions, Studio},
    stream::Audience,
};
use crate::cli::Serve;

#[derive(Clone)]
pub struct Server(Arc<Shared>);

pub struct Shared {
    pub hall: Hall,
    pub(super) assets: Assets,
    pub(super) public_url: Option<Uri>,
    pub(super) trusted_proxies: Vec<IpNet>,
    pub(super) keys: Keys,
    pub(super) content_policy: HeaderValue,
    /// None when limits are off.
    pub(super) floodgates: Option<Floodgates>,
    pub(super) audience: Audience,
    pub(super) home: HomeCache,
    pub(super) index: Index,
    pub(super) studio: Studio,
    pub(super) editions: Editions,
    pub(super) closing: watch::Sender<bool>,
}

impl Server {
    pub fn new(hall: Hall, assets: Assets, settings: &Serve, limits: Limits) -> Self {
        let limited = limits != Limits::Off;
        Self(Arc::new(Shared {
            keys: Keys::new(hall.record().city_id(), hall.secret()),
            content_policy: headers::content_policy(&assets.site.inline_script()),
            public_url: settings.public_url.clone(),
            trusted_proxies: settings.trusted_proxies.clone(),
            floodgates: limited.then(Floodgates::default),
            audience: Audience::new(limited),
            home: HomeCache::default(),
            index: Index::default(),
            studio: Studio::default(),
            editions: Editions::default(),
            closing: watch::Sender::new(false),
            hall,
            assets,
        }))
    }

    /// The desk of the moderator who sent a request, if one did.
    pub(super) async fn desk(&self, headers: &HeaderMap) -> Result<Option<Desk>, hall::Error> {
        self.hall.desk(self.keys.login(headers)).await
    }

    /// Forgets the addresses that have gone quiet, for ever.
    pub async fn keep_house(self) {
        while let Some(floodgates) = &self.floodgates {
            tokio::time::sleep(Duration::from_secs(60)).await;
            floodgates.forget_idle();
        }
    }

    /// A stream never ends by itself, and would hold up a shutdown.
    pub fn end_streams(&self) {
        self.closing.send_replace(true);
    }
}

impl Deref for Server {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

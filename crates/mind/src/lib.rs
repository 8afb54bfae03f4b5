//! Reads a petition and writes its permit.
#![allow(dead_code)]

mod error;
mod settings;

use std::path::PathBuf;

use city::{Author, Kind, Order, Paperwork, Permit, text};
pub use error::Error;
pub use settings::{Device, ModelChoice, Settings, default_cache};

/// How far a model is from being ready. Amounts are bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Downloading { file: String, done: u64, total: u64 },
    Exporting { done: u64, total: u64 },
    Loading,
}

/// What city hall made of a petition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// After repair. None means that the petition is declined.
    pub permit: Option<Permit>,
    pub paperwork: Paperwork,
    /// The part of the prompt that changes with each petition, if a model was shown one.
    pub prompt: Option<String>,
}

#[derive(Clone, Default)]
pub struct Clerk {}

impl Clerk {
    pub fn new() -> Self {
        Self {}
    }

    pub fn load(_: &Settings, _: &dyn Fn(Progress)) -> Result<Self, Error> {
        Ok(Self {})
    }

    pub fn read(&self, petition: &str) -> Reading {
        let folded = text::fold(petition);
        let (ask, near) =
            folded.split_once(" near ").map_or((&*folded, None), |(a, b)| (a, Some(b)));
        let kind =
            Kind::ALL.iter().find(|kind| kind.words().any(|word| text::has_phrase(ask, word)));
        let permit = kind.map(|&kind| Permit {
            blurb: format!("The city gains a {}.", kind.label()),
            buildings: vec![Order {
                near: near.map(str::to_owned),
                ..Order::plain(kind, kind.label())
            }],
        });
        let raw = serde_json::json!(permit).to_string();
        let paperwork =
            Paperwork { author: Author::Clerk, raw, credits: vec![], repairs: vec![], ms: 0 };
        Reading { permit, paperwork, prompt: None }
    }
}

pub struct Model {
    name: String,
}

impl Model {
    pub fn load(settings: &Settings, _: &dyn Fn(Progress)) -> Result<Option<Self>, Error> {
        match settings.model {
            ModelChoice::Clerk => Ok(None),
            _ => Err(Error::NoRuntime),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn read(&mut self, _petition: &str, _summary: &str) -> Result<Reading, Error> {
        Err(Error::NoRuntime)
    }
}

pub fn fetch(_: &Settings, _: &dyn Fn(Progress)) -> Result<PathBuf, Error> {
    Err(Error::NothingToFetch)
}

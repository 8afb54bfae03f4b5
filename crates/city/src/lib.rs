//! The engine. A [`City`] is the fold of a log of [`Event`]s, and a [`Planner`] turns a [`Permit`]
//! into the next events of that log.
//!
//! The crate is pure: no I/O, clock, thread or unseeded randomness, and every decision is made in
//! integers, so the server and the browser always agree.

pub mod chronicle;
pub mod clock;
pub mod directory;
mod event;
mod fix;
mod fold;
mod genesis;
mod geometry;
mod grid;
mod ids;
mod kinds;
pub mod land;
mod neighbourhood;
pub mod news;
mod paperwork;
mod permit;
mod planner;
mod redaction;
pub mod sample;
mod seed;
mod streets;
pub mod style;
pub mod text;
pub mod traffic;
mod words;

pub use event::{Action, Building, Event, NoteKind, Road, RoadClass};
pub use fix::{Fix, Metrics, Remedy, Ruling};
pub use fold::{Census, City, Standing, Tile, Violation};
pub use genesis::genesis;
pub use geometry::{CELL_METRES, Cell, Rect, Side};
pub use grid::Grid;
pub use ids::{BadId, EventId, PetitionId};
pub use kinds::{Family, Kind, Spec};
pub use neighbourhood::{Character, Neighbourhood};
pub use paperwork::{Author, Credit, Paperwork, Repair};
pub use permit::{Order, Permit};
pub use planner::{Grant, Planner, Site, Summary};
pub use redaction::Redaction;
pub use seed::Dice;
pub use streets::address;
pub use style::{Roof, Style};
pub use words::{Names, Worded};

//! The City Engineer's work, as the log records it.

use serde::{Deserialize, Serialize};

use crate::{Rect, Road, streets::road_name, traffic::Ratio};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub action: Remedy,
    /// One straight run, from junction to junction.
    #[serde(flatten)]
    pub road: Road,
    /// The link that it relieves.
    pub jam: Rect,
    pub metrics_before: Metrics,
    /// Exactly what the city measures once the fix is in its log.
    pub metrics_predicted: Metrics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// A bridge, or a missing link of the lattice.
    NewRoad,
    UpgradeAvenue,
    UpgradeBoulevard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metrics {
    pub traffic_index: u32,
    /// Of the link that the fix relieves.
    pub ratio: Ratio,
}

/// What the City Engineer decides. It is to a fix what a permit is to a building.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// The id of a candidate.
    pub choice: String,
    pub diagnosis: String,
    /// One sentence for the ledger.
    pub blurb: String,
}

impl Ruling {
    pub const MAX_DIAGNOSIS: usize = 180;
    pub const MAX_BLURB: usize = 120;
}

impl Fix {
    /// The street or bridge that is built or widened.
    pub fn name(&self) -> String {
        road_name(self.road.bounds())
    }

    pub fn jam_name(&self) -> String {
        road_name(self.jam)
    }

    pub fn is_new_bridge(&self) -> bool {
        self.action == Remedy::NewRoad && self.road.is_bridge()
    }

    /// What is to be done: "build Elm St Bridge", "widen Main St to a boulevard".
    pub fn description(&self) -> String {
        let name = self.name();
        match self.action {
            Remedy::NewRoad if self.road.is_bridge() => format!("build {name}"),
            Remedy::NewRoad => format!("join up {name}"),
            Remedy::UpgradeBoulevard => format!("widen {name} to a boulevard"),
            Remedy::UpgradeAvenue => format!("widen {name} to an avenue"),
        }
    }

    /// What it is, once done: "new bridge", "widened to an avenue".
    pub fn label(&self) -> &'static str {
        match self.action {
            Remedy::NewRoad if self.road.is_bridge() => "new bridge",
            Remedy::NewRoad => "new link",
            Remedy::UpgradeAvenue => "widened to an avenue",
            Remedy::UpgradeBoulevard => "widened to a boulevard",
        }
    }

    /// The engine's own diagnosis.
    pub fn diagnosis(&self) -> String {
        let (before, after) = (self.metrics_before, self.metrics_predicted);
        let index = match (before.traffic_index, after.traffic_index) {
            (from, to) if from == to => String::new(),
            (from, to) => format!(", and the Traffic Index from {from} to {to}"),
        };
        let remedy = match self.action {
            Remedy::NewRoad if self.road.is_bridge() => "Building",
            Remedy::NewRoad => "Joining up",
            _ => "Widening",
        };
        let (jam, name) = (self.jam_name(), self.name());
        let name = if name == jam { "it" } else { &name };
        format!(
            "{jam} carries {} times its capacity. {remedy} {name} takes that to {}{index}.",
            before.ratio, after.ratio
        )
    }

    /// The engine's own headline.
    pub fn blurb(&self) -> String {
        let (jam, name) = (self.jam_name(), self.name());
        match self.action {
            Remedy::NewRoad if name == jam => format!("A gap in {name} is closed at last."),
            Remedy::NewRoad => format!("{name} opens, and takes the strain off {jam}."),
            _ if name == jam => format!("{name} gets new lanes, and room to breathe."),
            _ => format!("New lanes on {name} take the strain off {jam}."),
        }
    }
}

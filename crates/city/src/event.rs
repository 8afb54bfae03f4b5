//! The log's entries. An event records an outcome, down to the cell, and holds no words.

use serde::{Deserialize, Serialize};

use crate::{
    Cell, EventId, Fix, Kind, Neighbourhood, PetitionId, Rect, Side, Style, land::is_water,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub petition_id: PetitionId,
    #[serde(flatten)]
    pub action: Action,
    /// Decides whatever the action leaves open, such as the colour of a door.
    pub seed: u32,
    /// Unix seconds.
    pub t: f64,
}

/// Every way in which the city can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tool", content = "args", rename_all = "snake_case")]
pub enum Action {
    PlaceBuilding(Building),
    LayRoad(Road),
    ApplyFix(Fix),
    FoundNeighbourhood(Neighbourhood),
    /// An announcement.
    Note {
        kind: NoteKind,
    },
    /// The building that `event` placed is gone.
    Demolish {
        event: EventId,
    },
    /// The words of `event` have changed.
    Rename {
        event: EventId,
    },
    /// The words of `event` are gone.
    Erase {
        event: EventId,
    },
}

impl Action {
    /// The earlier event that it amends.
    pub fn target(&self) -> Option<EventId> {
        match *self {
            Self::Demolish { event } | Self::Rename { event } | Self::Erase { event } => {
                Some(event)
            }
            _ => None,
        }
    }

    /// The road that it lays or improves.
    pub fn road(&self) -> Option<&Road> {
        match self {
            Self::LayRoad(road) | Self::ApplyFix(Fix { road, .. }) => Some(road),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Building {
    pub kind: Kind,
    #[serde(flatten)]
    pub lot: Rect,
    /// The side with the door, which faces a road.
    pub front: Side,
    pub floors: u8,
    /// Degrees on the colour wheel; none leaves the colour to the seed.
    pub hue: Option<u16>,
    #[serde(default)]
    pub style: Style,
    /// A home that the engine added by itself, which a petition may replace.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub infill: bool,
}

impl Building {
    /// The road cell before the middle of its front.
    pub const fn kerb(&self) -> Cell {
        self.lot.border(self.front).middle()
    }
}

/// A run of cells along one street. Those over water are a bridge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Road {
    pub cells: Vec<Cell>,
    #[serde(rename = "klass")]
    pub class: RoadClass,
}

impl Road {
    pub fn over(cells: Rect, class: RoadClass) -> Self {
        Self { cells: cells.cells().collect(), class }
    }

    /// The smallest rectangle round it.
    pub fn bounds(&self) -> Rect {
        let cells = self.cells.iter().map(|&cell| Rect::from(cell));
        cells.reduce(Rect::union).unwrap_or(Cell::CENTRE.into())
    }

    pub fn is_bridge(&self) -> bool {
        self.cells.iter().copied().any(is_water)
    }
}

/// Where two roads share a cell, the higher class wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoadClass {
    Street,
    Avenue,
    Boulevard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Milestone,
    Infill,
}

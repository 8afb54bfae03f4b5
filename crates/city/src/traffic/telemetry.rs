//! An assignment in a few figures, with the roads by name.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Assignment, Junction, LinkId, Ratio};
use crate::{Rect, land::Line};

const FULLEST_ROADS: usize = 5;

/// A link or a junction, and how full it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub name: String,
    pub ratio: Ratio,
    #[serde(flatten)]
    pub cells: Rect,
}

/// What everyone is told of the traffic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub index: u32,
    /// None only where there are no roads.
    pub worst: Option<Spot>,
}

impl Conditions {
    /// Whether the City Engineer would take a look.
    pub fn is_busy(&self) -> bool {
        self.worst.as_ref().is_some_and(|worst| worst.ratio >= Ratio::BUSY)
    }
}

/// What the City Engineer is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Telemetry {
    pub index: u32,
    /// The fullest link of each of the fullest roads, worst first.
    pub roads: Vec<Spot>,
    /// The one whose arms are fullest on average.
    pub junction: Option<Spot>,
}

impl Assignment {
    pub fn conditions(&self) -> Conditions {
        let worst = self.worst().map(|(link, _)| self.spot(link));
        Conditions { index: self.rounded_index(), worst }
    }

    pub fn telemetry(&self) -> Telemetry {
        let roads = self.fullest_roads().into_iter().map(|link| self.spot(link)).collect();
        let crossings = self.network().junctions().iter().filter_map(|it| self.crowding(it));
        let junction = crossings.min_by_key(|&(ratio, _)| Reverse(ratio)).map(|(ratio, cells)| {
            let [one, other] = [false, true].map(|east| Line::through(cells.first(), east).name());
            Spot { name: format!("{one} and {other}"), ratio, cells }
        });
        Telemetry { index: self.rounded_index(), roads, junction }
    }

    pub(super) fn rounded_index(&self) -> u32 {
        (self.index() + 0.5) as u32
    }

    /// One link for each name, so that a long jam does not fill the list.
    pub(super) fn fullest_roads(&self) -> Vec<LinkId> {
        let mut links: Vec<_> = self.ratios().collect();
        links.sort_by_key(|&(_, ratio)| Reverse(ratio));
        let mut seen = Vec::new();
        let firsts = links.into_iter().map(|(link, _)| link).filter(|&link| {
            let road = (self.network()[link].line(), self.network()[link].is_bridge);
            let is_new = !seen.contains(&road);
            seen.extend(is_new.then_some(road));
            is_new
        });
        firsts.take(FULLEST_ROADS).collect()
    }

    fn spot(&self, id: LinkId) -> Spot {
        let link = &self.network()[id];
        Spot { name: link.name(), ratio: self.ratio(id), cells: link.cells }
    }

    /// None where fewer than three links meet.
    fn crowding(&self, junction: &Junction) -> Option<(Ratio, Rect)> {
        let arms = junction.exits.iter().flatten().map(|&(link, _)| self.ratio(link).0);
        let count = arms.clone().count() as u32;
        (count >= 3).then(|| (Ratio(arms.sum::<u32>() / count), junction.cell.into()))
    }
}

//! What could be done about the worst road, and exactly what would come of it.

use serde::{Deserialize, Serialize};

use super::{
    Assignment, Ratio, Survey, Telemetry,
    schemes::{Draughtsman, Scheme},
};
use crate::{City, Fix, Metrics, Road, RoadClass};

const MOST_CANDIDATES: usize = 4;
/// The percentage by which a fix must cut its jam, and by which it must cut Old Bridge's.
const LEAST_CUT: u32 = 10;
const LEAST_CUT_OF_OLD_BRIDGE: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub telemetry: Telemetry,
    /// All for one jam, and none if nothing helps. The best is first: of those that clear the jam,
    /// the one with the lowest predicted index.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// From `F1`.
    pub id: String,
    #[serde(flatten)]
    pub fix: Fix,
    /// Laid with the fix, and counted in its prediction.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub approaches: Vec<Road>,
}

impl Study {
    /// It is of the worst road, or of the next worst if nothing helps that one. While any road is
    /// jammed, one that is only busy must wait.
    pub fn of(city: &City) -> Self {
        let traffic = Assignment::of(city.log());
        let jams = traffic.fullest_roads().into_iter();
        let is_jammed = traffic.worst().is_some_and(|(_, ratio)| ratio >= Ratio::JAMMED);
        let least = if is_jammed { Ratio::JAMMED } else { Ratio::BUSY };
        let candidates = jams
            .take_while(|&jam| traffic.ratio(jam) >= least)
            .map(|jam| candidates(&Draughtsman { city, traffic: &traffic, jam }))
            .find(|candidates| !candidates.is_empty());
        Self { telemetry: traffic.telemetry(), candidates: candidates.unwrap_or_default() }
    }

    pub fn is_busy(&self) -> bool {
        self.telemetry.roads.first().is_some_and(|worst| worst.ratio >= Ratio::BUSY)
    }

    pub fn candidate(&self, id: &str) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.id == id)
    }
}

fn candidates(board: &Draughtsman) -> Vec<Candidate> {
    let link = &board.traffic.network()[board.jam];
    let is_old_bridge = link.is_bridge && link.class == RoadClass::Street;
    let cut = if is_old_bridge { LEAST_CUT_OF_OLD_BRIDGE } else { LEAST_CUT };
    let helpful = |scheme| predict(board, scheme, cut);

    let new_roads = board.bridges().into_iter().chain(board.missing_link());
    let mut found: Vec<_> = new_roads.chain(board.relief_roads()).filter_map(helpful).collect();
    // Widening Old Bridge would always win, and the city would never get a second crossing.
    if !is_old_bridge || found.is_empty() {
        found.extend(board.widening().and_then(helpful));
    }
    let stays_jammed = |it: &Candidate| it.fix.metrics_predicted.ratio >= Ratio::JAMMED;
    found.sort_by(|a, b| stays_jammed(&a.1).cmp(&stays_jammed(&b.1)).then(a.0.total_cmp(&b.0)));
    let numbered = found.into_iter().take(MOST_CANDIDATES).zip(1..);
    numbered.map(|((_, it), n): (_, u32)| Candidate { id: format!("F{n}"), ..it }).collect()
}

/// A scheme with its exact index, if it cuts the jam by `cut` per cent and leaves the index no
/// worse. A new road can draw more traffic than its neighbours can take: Braess's paradox.
fn predict(board: &Draughtsman, scheme: Scheme, cut: u32) -> Option<(f64, Candidate)> {
    let (Draughtsman { city, traffic, .. }, Scheme { action, road, approaches }) = (board, scheme);
    let after = Survey::new(city.log(), approaches.iter().chain([&road])).finish();
    let jam = traffic.network()[board.jam].cells;
    let metrics = |traffic: &Assignment| {
        let ratio = traffic.ratio(traffic.network().link_along(jam)?);
        Some(Metrics { traffic_index: traffic.rounded_index(), ratio })
    };
    let (metrics_before, metrics_predicted) = (metrics(traffic)?, metrics(&after)?);
    let helps = 100 * metrics_predicted.ratio.0 <= (100 - cut) * metrics_before.ratio.0
        && after.index() <= traffic.index();
    let fix = Fix { action, road, jam, metrics_before, metrics_predicted };
    helps.then(|| (after.index(), Candidate { id: String::new(), fix, approaches }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Building, Event, EventId, Kind, PetitionId, Rect, Remedy, Side, Style};

    /// ```text
    /// few   gap   many ====== work
    ///  ‖                       ‖
    ///  +------- a street ------+
    /// ```
    fn braess_town() -> City {
        let roads = [
            (Rect::new(-10, 0, 11, 1), RoadClass::Avenue),
            (Rect::new(-15, 0, 1, 6), RoadClass::Avenue),
            (Rect::new(-15, 5, 16, 1), RoadClass::Street),
            (Rect::new(0, 0, 1, 6), RoadClass::Avenue),
            // Like every city, it has a road on the east bank for a bridge to lead to.
            (Rect::new(13, 0, 1, 6), RoadClass::Street),
        ];
        let few = [
            (-16, 0, Side::East),
            (-16, 1, Side::East),
            (-16, 2, Side::East),
            (-14, 1, Side::West),
            (-14, 2, Side::West),
        ];
        let many = (-10..=-7).flat_map(|x| [(x, -1, Side::South), (x, 1, Side::North)]);
        let homes = few.into_iter().chain(many).map(|lot| (Kind::House, lot));
        let buildings =
            homes.chain([(Kind::Office, (0, -1, Side::South))]).map(|(kind, (x, z, front))| {
                let (lot, style) = (Rect::new(x, z, 1, 1), Style::default());
                Action::PlaceBuilding(Building {
                    kind,
                    lot,
                    front,
                    floors: 1,
                    hue: None,
                    style,
                    infill: false,
                })
            });
        let actions = roads.map(|(run, class)| Action::LayRoad(Road::over(run, class)));
        let petition_id = PetitionId::GENESIS;
        let event = |(action, id)| Event { id: EventId(id), petition_id, action, seed: 0, t: 0.0 };
        City::fold(actions.into_iter().chain(buildings).zip(1..).map(event)).unwrap()
    }

    #[test]
    fn a_short_cut_that_clears_the_jam_and_slows_the_town_is_not_offered() {
        let city = &braess_town();
        let traffic = &Assignment::of(city.log());
        let (jam, ratio) = traffic.worst().unwrap();
        assert!(ratio >= Ratio::JAMMED, "{ratio}");

        let short_cut = Draughtsman { city, traffic, jam }.missing_link().unwrap().road;
        assert_eq!(short_cut.bounds(), Rect::new(-15, 0, 6, 1));
        let after = Assignment::with(city.log(), &short_cut);
        let street = after.network().link_along(traffic.network()[jam].cells).unwrap();
        assert_eq!(after.ratio(street), Ratio(0));
        assert!(after.index() > traffic.index());

        let offered = Study::of(city).candidates.into_iter().map(|it| it.fix.action);
        assert_eq!(Vec::from_iter(offered), [Remedy::UpgradeAvenue]);
    }
}

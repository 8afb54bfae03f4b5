//! The few events of a log that make a difference to its boats, aircraft and trains.

use city::{Action, Event, EventId, Fix, Rect, Standing, land::is_water, news::Milestone};

use super::ease;
use crate::{height, scenery::Railway};

/// Nothing flies as if the roofs were lower than this, in metres.
const TREETOPS: f32 = 22.0;
/// The seconds in which aircraft climb clear of a new record, well before it is topped out.
const CLIMB: f32 = 8.0;

#[derive(Default)]
pub struct Annals {
    /// How many events have been read.
    read: usize,
    bounds: Option<Rect>,
    /// Each building that was the tallest yet, with its height.
    records: Vec<(EventId, f32)>,
    /// With the row of cells that it lies in.
    bridges: Vec<(EventId, i32)>,
    /// Each course that the railway has had.
    railways: Vec<(EventId, Railway)>,
}

impl Annals {
    pub fn catch_up(&mut self, log: &[Event]) {
        for event in log.iter().skip(self.read) {
            self.read += 1;
            match &event.action {
                Action::PlaceBuilding(building) => {
                    self.measure(Standing { event, building });
                    self.enclose(event.id, building.lot);
                }
                Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. }) => {
                    let span = road.cells.iter().find(|&&cell| is_water(cell));
                    self.bridges.extend(span.map(|cell| (event.id, cell.z)));
                    self.enclose(event.id, road.bounds());
                }
                _ => {}
            }
        }
    }

    fn measure(&mut self, standing: Standing) {
        let record = self.records.last().map_or(TREETOPS, |it| it.1);
        // Finding a height takes a whole recipe, and few buildings come near the record.
        let at_most = 45.0 + 5.0 * f32::from(standing.building.floors);
        let height = (at_most > record).then(|| height(&standing));
        self.records.extend(height.filter(|&it| it > record).map(|it| (standing.event.id, it)));
    }

    fn enclose(&mut self, id: EventId, area: Rect) {
        let bounds = self.bounds.map_or(area, |it| it.union(area));
        if self.bounds.replace(bounds) != Some(bounds) {
            let railway = Railway::round(bounds);
            if self.railways.last().is_none_or(|it| it.1 != railway) {
                self.railways.push((id, railway));
            }
        }
    }
}

/// The annals at one time. Events that are later, or that `log` lacks, count for nothing.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub annals: &'a Annals,
    pub log: &'a [Event],
    pub milestones: &'a [Milestone],
    pub now: f64,
}

impl Moment<'_> {
    /// Seconds since the city's founding.
    pub fn clock(self) -> f64 {
        self.now - self.log.first().map_or(0.0, |event| event.t)
    }

    pub fn earlier(self, seconds: f32) -> Self {
        Self { now: self.now - f64::from(seconds), ..self }
    }

    /// A height that no roof is above.
    pub fn roofs(self) -> f32 {
        let (mut roofs, mut beaten) = (TREETOPS, TREETOPS);
        for &(id, record) in &self.annals.records {
            roofs += (record - beaten) * ease(self.since(id) / CLIMB);
            beaten = record;
        }
        roofs
    }

    /// The railway, with a weight of 1. For a second after a move, it shares that with the old one.
    pub fn railways(self) -> impl Iterator<Item = (Railway, f32)> {
        let mut taken = 0.0;
        self.annals.railways.iter().rev().filter_map(move |&(id, railway)| {
            let laid = ease(self.since(id));
            let weight = laid - std::mem::replace(&mut taken, laid);
            (weight > 0.0).then_some((railway, weight))
        })
    }

    /// The row of each bridge, with a weight that rises to 1 in its first second.
    pub fn bridges(self) -> impl Iterator<Item = (i32, f32)> {
        let roads = self.annals.bridges.iter().map(move |&(id, row)| (row, ease(self.since(id))));
        roads.chain(self.railways().flat_map(|(it, weight)| it.rows().map(|row| (row, weight))))
    }

    /// Whether the city has passed a milestone in the last `seconds`.
    pub fn is_celebrating(self, seconds: f32) -> bool {
        let mut passed = self.milestones.iter().filter(|it| self.since(it.event) >= 0.0);
        passed.any(|it| (0.0..seconds).contains(&((self.now - it.t) as f32)))
    }

    fn since(self, id: EventId) -> f32 {
        self.log.get(id.0 as usize - 1).map_or(-1.0, |event| (self.now - event.t) as f32)
    }
}

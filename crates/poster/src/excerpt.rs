//! The part of a log that shaped one area, as a log of its own. Everything in a diorama is seeded
//! by an event or a place, never by an id, so the area looks the same in the smaller city.

use city::{Action, Cell, City, Event, EventId, Fix, Rect, Violation};

pub struct Excerpt {
    /// What each event was called in the whole log.
    ids: Vec<EventId>,
    events: Vec<Event>,
}

impl Excerpt {
    pub fn of(log: &[Event], area: Rect) -> Self {
        let mut excerpt = Self { ids: Vec::new(), events: Vec::new() };
        let is_near = |cells: Rect| area.distance(cells) == 0;
        // The railway's course follows the bounds of the whole city, so the excerpt keeps them.
        let mut bounds = Rect::from(Cell::CENTRE);
        let mut enlarges = |cells: Rect| {
            let before = bounds;
            bounds = before.union(cells);
            bounds != before
        };
        for event in log {
            let action = match &event.action {
                Action::PlaceBuilding(it) if enlarges(it.lot) || is_near(it.lot) => {
                    event.action.clone()
                }
                Action::FoundNeighbourhood(it) if is_near(it.area) => event.action.clone(),
                Action::LayRoad(road) | Action::ApplyFix(Fix { road, .. })
                    if enlarges(road.bounds())
                        || road.cells.iter().any(|&cell| area.contains(cell)) =>
                {
                    event.action.clone()
                }
                &Action::Demolish { event } => {
                    let Some(event) = excerpt.renumbered(event) else { continue };
                    Action::Demolish { event }
                }
                _ => continue,
            };
            excerpt.ids.push(event.id);
            let id = EventId(excerpt.ids.len() as u32);
            excerpt.events.push(Event { id, action, ..*event });
        }
        excerpt
    }

    /// What an event of the whole log is called here.
    pub fn renumbered(&self, id: EventId) -> Option<EventId> {
        self.ids.binary_search(&id).ok().map(|index| EventId(index as u32 + 1))
    }

    /// The area as it was when the whole log had `version` events.
    pub fn fold(&self, version: usize) -> Result<City, Violation> {
        let count = self.ids.partition_point(|id| id.0 as usize <= version);
        City::fold(self.events[..count].iter().cloned())
    }
}

#[cfg(test)]
mod tests {
    use city::{Planner, sample::Samples};
    use diorama::{Chunk, Detail, Square};

    use super::*;

    #[test]
    fn any_square_has_the_same_parts_in_an_excerpt_as_in_the_whole_city() {
        for seed in 0..3 {
            let mut planner = Planner::founded(0.0);
            let mut samples = Samples::new(seed, &planner);
            (0..400).for_each(|_| samples.advance(&mut planner));
            let whole = planner.city();
            for (x, z) in [(0, 0), (-2, 1), (1, -2), (2, 2), (-3, -1)] {
                let area = Rect::new(x * 12, z * 12, 12, 12).grown(12);
                let excerpt = Excerpt::of(whole.log(), area).fold(usize::MAX).unwrap();
                let parts =
                    |city| Chunk::build(city, Square { x, z }, Detail::Near, f64::MAX).parts;
                assert!(excerpt.version() < whole.version());
                assert!(parts(&excerpt) == parts(whole), "seed {seed}, square {x}, {z}");
            }
        }
    }
}

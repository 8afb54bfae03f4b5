//! What a picture is of, and all that it depends on.

use city::{Action, Cell, City, EventId, Fix, Names, Rect, Tile};

/// A building this many cells from the subject has its name on its sign, and a change so near
/// calls for a new picture. Anything farther is out of focus.
const VICINITY: i32 = 8;
/// Buildings stand together if each is within this many cells of those before it,
const TOGETHER: i32 = 2;
/// and the row is no longer than this.
const LONGEST_ROW: i32 = 9;
/// A fix and the jam that it relieves share a picture if they fit in this many cells.
const WIDEST_WORKS: i32 = 40;
/// Of a long road, no more cells are shown than this to either side of the one nearest the jam.
const STRETCH: i32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The first of these, and any others that stand with it.
    Buildings(Vec<EventId>),
    /// The jam behind a fix, just before it or just after, and its road too if that is near.
    Jam { fix: EventId, is_fixed: bool },
    /// The road that a fix made, when it was new, and its jam too if that is near.
    Road { fix: EventId },
    /// The view on which the city opens.
    City { version: u32 },
}

/// Equal briefs give the same words and the same foreground, so a brief can key a cache.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    pub(crate) subject: Subject,
    /// The cells that it covers.
    pub(crate) site: Rect,
    /// The buildings in the vicinity, with what their signs say.
    pub(crate) signs: Vec<(EventId, Option<String>)>,
    /// The newest road in the vicinity.
    paved: Option<EventId>,
}

impl Brief {
    /// None if the city has no such thing.
    pub fn new(subject: Subject, city: &City, names: &Names) -> Option<Self> {
        let bare = |subject, site| Self { subject, site, signs: Vec::new(), paved: None };
        match subject {
            Subject::Buildings(events) => Self::of_buildings(&events, city, names),
            Subject::Jam { fix: event, .. } | Subject::Road { fix: event } => {
                let fix = fix(city, event)?;
                let (road, both) = (stretch(fix), stretch(fix).union(fix.jam));
                let alone = if matches!(subject, Subject::Road { .. }) { road } else { fix.jam };
                Some(bare(subject, if both.w.max(both.d) <= WIDEST_WORKS { both } else { alone }))
            }
            Subject::City { .. } => {
                let first = city.neighbourhoods().first().map(|(_, it)| it.area);
                Some(bare(subject, first.unwrap_or(Cell::CENTRE.into())))
            }
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    fn of_buildings(events: &[EventId], city: &City, names: &Names) -> Option<Self> {
        let mut lots = events.iter().filter_map(|&id| Some((id, city.placed(id)?.building.lot)));
        let (first, mut site) = lots.next()?;
        let mut group = vec![first];
        for (id, lot) in lots {
            let row = site.union(lot);
            if site.distance(lot) <= TOGETHER && row.w.max(row.d) <= LONGEST_ROW {
                group.push(id);
                site = row;
            }
        }
        let vicinity = site.grown(VICINITY);
        let others = city.buildings_in(vicinity).map(|it| it.event.id);
        let signs = group.iter().copied().chain(others.filter(|id| !group.contains(id)));
        let signs = signs.map(|id| (id, names.get(&id).cloned())).collect();
        let roads = vicinity.cells().filter_map(|cell| match city.tile(cell) {
            Tile::Road { laid, .. } => Some(laid),
            _ => None,
        });
        Some(Self { paved: roads.max(), subject: Subject::Buildings(group), site, signs })
    }
}

pub(crate) fn fix(city: &City, event: EventId) -> Option<&Fix> {
    if let Action::ApplyFix(fix) = &city.event(event)?.action { Some(fix) } else { None }
}

/// The part of a fix's road that is nearest its jam.
pub(crate) fn stretch(fix: &Fix) -> Rect {
    let cells = || fix.road.cells.iter().map(|&cell| Rect::from(cell));
    let nearest = cells().min_by_key(|it| it.tenths_to(fix.jam)).unwrap_or(fix.jam);
    cells().filter(|it| it.distance(nearest) <= STRETCH).fold(nearest, Rect::union)
}

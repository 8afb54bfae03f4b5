//! Where a hint points: at some places, or at a part of town.

use crate::{Cell, EventId, Kind, Rect, Side, land::VALLEY};

/// A hint is met by a lot within this many cells,
pub(super) const NEAR_ENOUGH: i32 = 10;
/// and within this many the two are neighbours.
pub(super) const BESIDE: i32 = 2;
/// What a lot on the wrong side of "north of the park" counts as, in tenths of a cell.
const WRONG_SIDE: i32 = 40;
/// How many cells outside a region still pass for inside it.
const SLACK: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Region {
    Anywhere,
    Outskirts,
    /// A side of town, or with two sides a corner.
    Compass(Side, Option<Side>),
    /// A side of the river.
    Bank(Side),
}

impl Region {
    /// `radius` is the city's, in cells.
    pub fn holds(self, place: Rect, radius: i32) -> bool {
        let Cell { x, z } = place.middle();
        let towards = |side: Side| x * side.offset().0 + z * side.offset().1;
        match self {
            Self::Anywhere => true,
            Self::Outskirts => place.tenths_out() >= 10 * radius,
            Self::Compass(side, None) => towards(side) >= x.abs().max(z.abs()).max(radius / 2),
            Self::Compass(one, Some(other)) => towards(one).min(towards(other)) >= radius / 3,
            Self::Bank(Side::West) => x < *VALLEY.start(),
            Self::Bank(_) => x > *VALLEY.end(),
        }
    }

    /// Whether a visitor would agree that `lot` is there. Zoning goes by whole blocks, and a
    /// petition's later buildings by its first.
    pub fn roughly_holds(self, lot: Rect, radius: i32) -> bool {
        lot.grown(SLACK).cells().any(|cell| self.holds(cell.into(), radius))
    }

    /// A cell that is typical of it.
    pub fn landmark(self, radius: i32) -> Cell {
        let (x, z) = match self {
            Self::Anywhere => (0, 0),
            Self::Outskirts => Side::South.offset(),
            Self::Compass(side, corner) => {
                let ((x, z), (dx, dz)) = (side.offset(), corner.map_or((0, 0), Side::offset));
                (x + dx, z + dz)
            }
            Self::Bank(side) => side.offset(),
        };
        Cell::new(x * radius, z * radius)
    }
}

/// One or more places, any of which would meet a hint.
pub(super) struct Anchor {
    pub places: Vec<Place>,
    /// The side of them that was asked for.
    pub side: Option<Side>,
    /// Set if the hint named no place, and these only share its kind.
    pub guess: Option<Kind>,
}

pub(super) struct Place {
    pub rect: Rect,
    pub building: Option<EventId>,
}

impl Place {
    /// Nothing else is wider both ways than any lot.
    fn is_neighbourhood(&self) -> bool {
        self.rect.w.min(self.rect.d) > 4
    }
}

impl Anchor {
    pub fn at(rect: Rect) -> Self {
        Self::on([rect])
    }

    pub fn on(rects: impl IntoIterator<Item = Rect>) -> Self {
        Self {
            places: rects.into_iter().map(|rect| Place { rect, building: None }).collect(),
            side: None,
            guess: None,
        }
    }

    pub fn tenths_to(&self, lot: Rect) -> i32 {
        let cost = |place @ Place { rect, .. }: &Place| {
            let on_the_wrong_side = self.side.is_some_and(|side| match side {
                Side::North => lot.z >= rect.z,
                Side::East => lot.last().x <= rect.last().x,
                Side::South => lot.last().z <= rect.last().z,
                Side::West => lot.x >= rect.x,
            });
            let left_out = place.is_neighbourhood() && rect.distance(lot) > 0;
            rect.tenths_to(lot) + WRONG_SIDE * i32::from(on_the_wrong_side || left_out)
        };
        self.places.iter().map(cost).min().unwrap_or(0)
    }

    /// The distance in cells from `lot` to the nearest place, and the building there if it is one.
    pub fn nearest(&self, lot: Rect) -> (i32, Option<EventId>) {
        self.places
            .iter()
            .map(|place| (place.rect.distance(lot), place.building))
            .min()
            .unwrap_or_default()
    }

    /// Next to a neighbourhood is not in it.
    pub fn is_met_by(&self, lot: Rect) -> bool {
        let reach = |place: &Place| if place.is_neighbourhood() { 0 } else { NEAR_ENOUGH };
        self.places.iter().any(|place| place.rect.distance(lot) <= reach(place))
    }

    /// The ground within `reach` cells of each place.
    pub fn windows(&self, reach: i32) -> impl Iterator<Item = Rect> {
        self.places.iter().map(move |place| place.rect.grown(reach))
    }
}

//! Laying a road: a roller follows the asphalt along it, and a bridge is lowered on to its piers.

use city::{
    Action, CELL_METRES, Cell, City, EventId, Rect, Remedy, RoadClass, Side, land::is_water,
};
use glam::Affine3A;

use crate::{Motion, Part, Shape, Surface, kit::Kit, metres::towards, pad::Pad, palette::*};

/// The seconds that a road takes to lay, however long it is.
const PAINTING: f64 = 4.0;
/// The seconds from the rising of a bridge's piers to the lowering of its deck.
const PIERS_AHEAD: f64 = 0.8;

/// The work on one straight run, which goes from one end to the other.
pub struct Works {
    pub start: f64,
    /// The cell that the roller is filed under.
    pub first: Cell,
    pub heading: Side,
    pub is_bridge: bool,
    /// The class of the road that it repaints, which stays open meanwhile.
    pub widens: Option<RoadClass>,
    from: Cell,
    /// From end to end, with any junctions that were there already.
    cells: i32,
}

impl Works {
    pub fn of(city: &City, laid: EventId) -> Option<Self> {
        let event = city.event(laid)?;
        let road = event.action.road()?;
        let widens = match &event.action {
            Action::ApplyFix(fix) if fix.action == Remedy::UpgradeAvenue => Some(RoadClass::Street),
            Action::ApplyFix(fix) if fix.action == Remedy::UpgradeBoulevard => {
                Some(RoadClass::Avenue)
            }
            _ => None,
        };
        let first = *road.cells.first()?;
        let run = road.cells.iter().map(|&it| Rect::from(it)).reduce(Rect::union)?;
        let onwards = if run.w >= run.d { Side::East } else { Side::South };
        let (from, heading) =
            if first == run.last() { (first, onwards.opposite()) } else { (run.first(), onwards) };
        let is_bridge = road.cells.iter().copied().any(is_water);
        Some(Self {
            start: event.t,
            first,
            heading,
            is_bridge,
            widens,
            from,
            cells: run.w.max(run.d),
        })
    }

    /// When the asphalt reaches a cell.
    pub fn reaches(&self, cell: Cell) -> f64 {
        let along = (cell.x - self.from.x).abs().max((cell.z - self.from.z).abs());
        self.start + PAINTING * f64::from(along) / f64::from(self.cells)
    }

    /// Times a part of a bridge.
    pub fn span(&self, part: &mut Part) {
        if part.motion == Motion::Rise {
            part.born = self.start;
        } else {
            part.born += PIERS_AHEAD;
            part.motion = if part.shape == Shape::Halo { Motion::Pop } else { Motion::Drop };
        }
    }

    /// Larger than life, as a toy one is. It keeps a little behind the asphalt's edge.
    pub fn roller(&self, kit: &mut Kit) {
        let first = kit.parts.len();
        kit.frame = Kit::facing(self.heading, Pad::covering(self.from.into()).centre);
        let body = Pad::new(2.6, 3.8).shift(0.0, -2.0);
        for (z, width, size) in [(1.35, 3.6, 2.2), (-0.6, 3.1, 1.8)] {
            let axle = body.at(0.0, z).up(size / 2.0);
            let ends = [-0.5, 0.5].map(|x| axle.shift(x * width, 0.0).centre);
            for end in ends {
                kit.beam(axle.centre, end, size, STEEL).shape = Shape::Cylinder;
            }
        }
        kit.block(body.up(0.8), 1.4, GOLD);
        kit.block(body.ahead(1.0).wide(3.9).shift(0.0, 0.1).up(0.9), 0.5, GOLD);
        let cab = body.back(2.2).up(2.2);
        kit.block(cab.inset(0.15), 1.3, SLATE);
        kit.block(cab.up(1.3), 0.25, GOLD);
        kit.block(cab.square(0.5).up(1.55), 0.45, ORANGE.finish(Surface::Lamp));
        kit.block(body.at(0.5, 0.6).square(0.3).up(2.2), 1.4, CHARCOAL);

        let journey = towards(self.heading) * CELL_METRES * (self.cells as f32 - 0.6);
        for part in &mut kit.parts[first..] {
            part.moving(Motion::Drive).essential().pivot = journey;
            (part.born, part.gone) = (self.start + 0.5, self.start + PAINTING + 0.6);
        }
        kit.frame = Affine3A::IDENTITY;
    }
}

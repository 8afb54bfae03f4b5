//! What the fold leaves unchecked, because zoning never gets it wrong. The planner searches outwards
//! for a road and the recipes count on their lots, so either could hang or crash on anything else.

use city::{
    Action, Building, Cell, City, Fix, Neighbourhood, Rect, Road, land::Block, traffic::Study,
};

use super::flaw::{Flaw, ensure};

/// In cells. Zoning goes a neighbourhood or two past the last building at most.
pub const STRIDE: u64 = 256;

#[derive(Default)]
pub struct Ground {
    /// How far from the centre the farthest building lies.
    reach: u64,
}

impl Ground {
    /// `city` is as it was before the action.
    pub fn check(&mut self, city: &City, action: &Action) -> Result<(), Flaw> {
        match action {
            Action::PlaceBuilding(building) => self.building(city, building),
            Action::LayRoad(road) => self.road(road),
            Action::ApplyFix(fix) => self.fix(fix),
            &Action::FoundNeighbourhood(Neighbourhood { area, .. }) => {
                self.near("the neighbourhood", area.first())?;
                let misshapen = |how| Flaw::Misshapen("the neighbourhood", how);
                let is_whole = area == Neighbourhood::area_of(area.first());
                ensure(is_whole, misshapen("is not one of the map’s areas"))?;
                let is_new = city.neighbourhood_at(area.first()).is_none();
                ensure(is_new, misshapen("has been founded already"))
            }
            Action::Note { .. }
            | Action::Demolish { .. }
            | Action::Rename { .. }
            | Action::Erase { .. } => Ok(()),
        }
    }

    /// Its page names each candidate's roads by walking them.
    pub fn study(&self, Study { telemetry, candidates }: &Study) -> Result<(), Flaw> {
        for spot in telemetry.roads.iter().chain(&telemetry.junction) {
            self.run("a road of the study", spot.cells)?;
        }
        candidates.iter().try_for_each(|candidate| {
            self.fix(&candidate.fix)?;
            candidate.approaches.iter().try_for_each(|road| self.road(road))
        })
    }

    fn building(&mut self, city: &City, building: &Building) -> Result<(), Flaw> {
        let Building { kind, lot, floors, hue, style, .. } = building;
        let misshapen = |how| Flaw::Misshapen("the building", how);
        self.near("the building", lot.first())?;
        let is_its_size = [(lot.w, lot.d), (lot.d, lot.w)].contains(&kind.spec().footprint);
        ensure(is_its_size, misshapen("is not the size of its kind"))?;
        // The fold has a better name for an overlap.
        if lot.cells().any(|cell| city.building_at(cell).is_some()) {
            return Ok(());
        }
        let is_in_a_block = Block::at(lot.first()).is_some_and(|it| it.rect.contains(lot.last()));
        ensure(is_in_a_block, misshapen("stands on the river or on the line of a street"))?;
        ensure(city.road(building.kerb()).is_some(), misshapen("has no road at its front"))?;
        let has_its_floors = kind.spec().floors.contains(floors);
        ensure(has_its_floors, misshapen("has more or fewer floors than its kind may"))?;
        let is_clamped = hue.is_none_or(|hue| hue < 360) && *style == style.clone().clamped();
        ensure(is_clamped, misshapen("has a hue past 359, or a prop twice or too many"))?;
        self.reach = self.reach.max(distance(lot.first()));
        Ok(())
    }

    fn fix(&self, Fix { road, jam, .. }: &Fix) -> Result<(), Flaw> {
        self.road(road)?;
        self.run("the jam", *jam)
    }

    fn road(&self, road: &Road) -> Result<(), Flaw> {
        ensure(!road.cells.is_empty(), Flaw::Misshapen("the road", "has no cells"))?;
        road.cells.iter().try_for_each(|&cell| self.near("the road", cell))?;
        let is_on_a_line = road.cells.iter().all(|&cell| Block::at(cell).is_none());
        ensure(is_on_a_line, Flaw::Misshapen("the road", "runs through a block"))?;
        self.run("the road", road.bounds())
    }

    fn run(&self, what: &'static str, run: Rect) -> Result<(), Flaw> {
        ensure(run.w.min(run.d) == 1, Flaw::Misshapen(what, "is not a straight run of cells"))?;
        self.near(what, run.first())?;
        self.near(what, Cell::new(run.x.saturating_add(run.w), run.z.saturating_add(run.d)))
    }

    fn near(&self, what: &'static str, cell: Cell) -> Result<(), Flaw> {
        ensure(distance(cell) <= self.reach + STRIDE, Flaw::TooFar(what))
    }
}

/// From the centre. Unlike [`Rect::tenths_out`], it cannot overflow.
fn distance(Cell { x, z }: Cell) -> u64 {
    [x, z].map(|n| u64::from(n.unsigned_abs()).pow(2)).iter().sum::<u64>().isqrt()
}

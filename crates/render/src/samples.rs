//! Cities for tests.

use city::{City, PetitionId, Planner, sample::Samples};

pub fn grown(buildings: u32) -> City {
    let mut planner = Planner::founded(0.0);
    let mut samples = Samples::new(1, &planner);
    while planner.city().census().buildings < buildings {
        let (_, permit) = samples.next(&planner);
        planner.grant(PetitionId(planner.city().version()), &permit, &[], 0.0);
    }
    planner.city().clone()
}

//! Shortlisting blocks round the place that a visitor asked for. Costs are in tenths of a cell.

use super::{
    anchor::{Anchor, BESIDE, NEAR_ENOUGH},
    plot::Claim,
    score::{Candidate, Choice},
    search::{SHORTLIST, Search},
};
use crate::{
    Character, Neighbourhood, Rect,
    land::{Block, VALLEY},
};

/// How many times as much a cell counts when it is a cell away from what was asked for.
pub(super) const HINT_WEIGHT: i32 = 5;
/// How much farther from its hint a building goes to avoid a block that no street has reached,
const UNOPENED: i32 = 30;
/// and to leave the commons whole for one that needs a block to itself.
const COMMONS: i32 = 100;
/// A footprint of this many cells may need that.
const LARGE: i32 = 9;

impl<'a> Search<'a> {
    /// The best lot close to an anchor. It looks ever farther over a map with no edge, and so it
    /// always finds one.
    pub fn near(&self, anchor: &'a Anchor) -> Choice {
        let mut reach = BESIDE;
        loop {
            if let Some(choice) = self.best(self.within(anchor, reach)) {
                return choice;
            }
            reach = if reach < NEAR_ENOUGH { NEAR_ENOUGH } else { 2 * reach };
        }
    }

    fn within(&self, anchor: &'a Anchor, reach: i32) -> Vec<Candidate<'a>> {
        let (plat, footprint) = (&self.planner.plat, self.kind.spec().footprint);
        let windows = anchor.windows(reach).map(|window| {
            let banks = Rect::new(*VALLEY.start(), window.z, VALLEY.count() as i32, window.d);
            if self.kind.needs_water() { banks } else { window }
        });
        let mut blocks: Vec<(i32, Block)> = (windows.flat_map(Block::overlapping))
            .filter(|&block| {
                plat.may_fit(block, footprint) && (reach > BESIDE || !self.spoils(block, anchor))
            })
            .map(|block| {
                (HINT_WEIGHT * anchor.tenths_to(block.rect) + self.drawbacks(block, anchor), block)
            })
            .collect();
        blocks.sort_unstable();
        blocks.dedup();
        let candidates = blocks.into_iter().map(|(_, block)| Candidate {
            plot: plat.plot(block),
            claim: Claim::Hinted,
            cost: self.drawbacks(block, anchor),
            character: match self.would_found(Neighbourhood::area_of(block.rect.first())) {
                // One tower that was sent to the edge does not make a downtown.
                Character::Centre => Character::Shopping,
                character => character,
            },
            anchor: Some((anchor, reach)),
        });
        candidates.filter(|it| self.lots(it).next().is_some()).take(SHORTLIST).collect()
    }

    fn spoils(&self, block: Block, anchor: &Anchor) -> bool {
        let (w, d) = self.kind.spec().footprint;
        let holds_the_landmark = || matches!(anchor.nearest(block.rect), (0, Some(_)));
        w * d < LARGE && block.is_commons() && !holds_the_landmark()
    }

    /// Of two blocks that are otherwise alike, the one nearer the centre is better.
    fn drawbacks(&self, block: Block, anchor: &Anchor) -> i32 {
        let unopened = UNOPENED * i32::from(!self.planner.plat.is_open(block));
        HINT_WEIGHT * (unopened + COMMONS * i32::from(self.spoils(block, anchor)))
            + block.rect.tenths_out() / 10
    }
}

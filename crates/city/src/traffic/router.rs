//! The cheapest way from every junction to one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{JunctionId, Link, LinkId, Network, Ratio};
use crate::{RoadClass, Side};

/// By junction, which way to leave it: none at the goal, and wherever no road leads there.
#[derive(Clone, Debug)]
pub(super) struct Signposts(Vec<Option<Side>>);

impl Signposts {
    /// Each link on the way from a junction, with the junction that it leads to.
    pub fn follow<'a>(
        &'a self,
        network: &'a Network,
        mut at: JunctionId,
    ) -> impl Iterator<Item = (LinkId, JunctionId)> + 'a {
        std::iter::from_fn(move || {
            let step = network[at].exits[self.0[at.0 as usize]? as usize]?;
            at = step.1;
            Some(step)
        })
    }
}

/// The time that a link takes, which is three times as long when it is just jammed.
fn cost(link: &Link, ratio: Ratio) -> u32 {
    let pace = match link.class {
        RoadClass::Street => 16,
        RoadClass::Avenue => 10,
        RoadClass::Boulevard => 8,
    };
    (u64::from(link.length() * pace) * u64::from(1000 + 2 * ratio.0) / 1000) as u32
}

/// The network with its costs, as they stand for one batch.
#[derive(Default)]
pub(super) struct Router {
    /// By junction and side: the next junction and the cost of reaching it.
    exits: Vec<[(u32, u32); 4]>,
}

impl Router {
    pub fn new(network: &Network, ratios: &[Ratio]) -> Self {
        let priced = |exit: Option<(LinkId, JunctionId)>| {
            exit.map_or((0, u32::MAX), |(id, to)| (to.0, cost(&network[id], ratios[id.0 as usize])))
        };
        Self { exits: network.junctions().iter().map(|it| it.exits.map(priced)).collect() }
    }

    pub fn towards(&self, goal: JunctionId) -> Signposts {
        let mut costs = vec![u32::MAX; self.exits.len()];
        let mut signposts = vec![None; self.exits.len()];
        // A cost and a junction in one word, which compares twice as quickly as a pair.
        let mut open = BinaryHeap::from([Reverse(u64::from(goal.0))]);
        costs[goal.0 as usize] = 0;
        while let Some(Reverse(entry)) = open.pop() {
            let (so_far, at) = ((entry >> 32) as u32, entry as u32 as usize);
            if so_far > costs[at] {
                continue;
            }
            for (side, (next, cost)) in Side::ALL.into_iter().zip(self.exits[at]) {
                let total = so_far.saturating_add(cost);
                if total < costs[next as usize] {
                    costs[next as usize] = total;
                    signposts[next as usize] = Some(side.opposite());
                    open.push(Reverse(u64::from(total) << 32 | u64::from(next)));
                }
            }
        }
        Signposts(signposts)
    }
}

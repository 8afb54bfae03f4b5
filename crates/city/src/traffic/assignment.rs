//! Routing every commuter, in batches, each of which avoids the roads that those before it filled.

use std::{collections::BTreeMap, ops::Range};

use super::{
    Address, Commuter, JunctionId, LinkId, Network, Ratio,
    demand::{BATCHES, Demand},
    ratio::Gauge,
    router::{Router, Signposts},
};
use crate::{Event, Road};

/// How many of a jammed link's commuters are remembered, at most.
const WITNESSES: usize = 23;

#[derive(Clone, Debug)]
pub struct Assignment {
    network: Network,
    commuters: Vec<Commuter>,
    workplaces: Vec<Workplace>,
    /// By link, like `ratios`.
    loads: Vec<u32>,
    ratios: Vec<Ratio>,
    /// The sum, over commuters, of the worst ratio on their route.
    misery: u64,
    /// For each jammed link, some indexes into `commuters`.
    witnesses: BTreeMap<LinkId, [Option<u32>; WITNESSES]>,
}

/// A building as one batch knows it.
#[derive(Clone, Debug)]
struct Workplace {
    address: Address,
    signposts: Signposts,
    staff: Range<usize>,
}

impl Assignment {
    pub fn of(log: &[Event]) -> Self {
        Survey::new(log, None).finish()
    }

    /// As it would be if `road` were laid next.
    pub fn with(log: &[Event], road: &Road) -> Self {
        Survey::new(log, Some(road)).finish()
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn commuters(&self) -> &[Commuter] {
        &self.commuters
    }

    pub fn workplace(&self, commuter: &Commuter) -> Address {
        self.workplaces[commuter.workplace as usize].address
    }

    /// Each link on the way to work, with the junction that it leads to.
    pub fn route(&self, commuter: &Commuter) -> impl Iterator<Item = (LinkId, JunctionId)> {
        let signposts = &self.workplaces[commuter.workplace as usize].signposts;
        signposts.follow(&self.network, commuter.home.junction)
    }

    /// The commuters who use a link, whichever way.
    pub fn load(&self, link: LinkId) -> u32 {
        self.loads[link.0 as usize]
    }

    pub fn ratio(&self, link: LinkId) -> Ratio {
        self.ratios[link.0 as usize]
    }

    pub fn ratios(&self) -> impl Iterator<Item = (LinkId, Ratio)> {
        (0..).map(LinkId).zip(self.ratios.iter().copied())
    }

    /// The first of the fullest links.
    pub fn worst(&self) -> Option<(LinkId, Ratio)> {
        self.ratios().min_by_key(|&(_, ratio)| std::cmp::Reverse(ratio))
    }

    /// The Traffic Index: 100 times the mean, over commuters, of the worst ratio on their route.
    pub fn index(&self) -> f64 {
        self.misery as f64 / 10.0 / self.commuters.len().max(1) as f64
    }

    /// Each jammed link, with a few of the commuters who use it.
    pub fn jams(&self) -> impl Iterator<Item = (LinkId, impl Iterator<Item = &Commuter>)> {
        self.witnesses.iter().map(|(&link, witnesses)| {
            (link, witnesses.iter().flatten().map(|&index| &self.commuters[index as usize]))
        })
    }
}

/// An assignment in the making. A browser has only a moment to spare in each frame, so the work
/// comes in steps.
pub struct Survey {
    draft: Assignment,
    demand: Demand,
    gauge: Gauge,
    router: Router,
    /// The batches that have been begun, and what is left of the last.
    batches: usize,
    waiting: Vec<(Address, Vec<Commuter>)>,
    /// The workplaces whose staff have been counted into the index.
    tallied: usize,
}

impl Survey {
    /// Of the city as it would be with the `extra` roads.
    pub fn new<'a>(log: &'a [Event], extra: impl IntoIterator<Item = &'a Road>) -> Self {
        let network = Network::of(log.iter().filter_map(|it| it.action.road()).chain(extra));
        let (demand, links) = (Demand::of(log, &network), network.links().len());
        let draft = Assignment {
            network,
            commuters: Vec::with_capacity(demand.population() as usize),
            workplaces: Vec::new(),
            loads: vec![0; links],
            ratios: vec![Ratio::default(); links],
            misery: 0,
            witnesses: BTreeMap::new(),
        };
        let (gauge, router) = (Gauge::new(demand.population()), Router::default());
        Self { draft, demand, gauge, router, batches: 0, waiting: Vec::new(), tallied: 0 }
    }

    /// Does a little of the work, and says whether there is more.
    pub fn step(&mut self) -> bool {
        if let Some((address, staff)) = self.waiting.pop() {
            self.route(address, staff);
            if self.waiting.is_empty() {
                self.measure();
            }
        } else if self.batches < BATCHES {
            self.router = Router::new(&self.draft.network, &self.draft.ratios);
            self.waiting = self.demand.choose(self.batches);
            self.batches += 1;
        } else if self.tallied < self.draft.workplaces.len() {
            self.tally(self.tallied);
            self.tallied += 1;
        } else {
            return false;
        }
        true
    }

    pub fn finish(mut self) -> Assignment {
        while self.step() {}
        self.draft
    }

    fn route(&mut self, address: Address, staff: Vec<Commuter>) {
        let Assignment { network, commuters, workplaces, loads, .. } = &mut self.draft;
        let (signposts, first) = (self.router.towards(address.junction), commuters.len());
        for commuter in staff {
            for (link, _) in signposts.follow(network, commuter.home.junction) {
                loads[link.0 as usize] += 1;
            }
            commuters.push(Commuter { workplace: workplaces.len() as u32, ..commuter });
        }
        workplaces.push(Workplace { address, signposts, staff: first..commuters.len() });
    }

    fn measure(&mut self) {
        let Assignment { network, loads, ratios, .. } = &mut self.draft;
        for ((link, &load), ratio) in network.links().iter().zip(&*loads).zip(ratios) {
            *ratio = self.gauge.ratio(load, link.capacity());
        }
    }

    fn tally(&mut self, workplace: usize) {
        let Assignment { network, commuters, workplaces, ratios, misery, witnesses, .. } =
            &mut self.draft;
        let Workplace { signposts, staff, .. } = &workplaces[workplace];
        for index in staff.clone() {
            let (commuter, mut worst) = (&commuters[index], Ratio::default());
            for (link, _) in signposts.follow(network, commuter.home.junction) {
                let ratio = ratios[link.0 as usize];
                worst = worst.max(ratio);
                if ratio >= Ratio::JAMMED {
                    witnesses.entry(link).or_default()[commuter.number as usize % WITNESSES] =
                        Some(index as u32);
                }
            }
            *misery += u64::from(worst.0);
        }
    }
}

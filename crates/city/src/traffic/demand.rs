//! Who works where. Every resident commutes: each fourth across the river, the rest on their own
//! bank, and gravity picks the workplace.
//!
//! Routing costs one search for each workplace in each batch. So that a large city stays quick, a
//! batch draws a few dozen of a bank's workplaces, the weightier the likelier, and chooses among those.

use std::collections::BTreeSet;

use super::{JunctionId, Network};
use crate::{Action, Cell, Dice, Event, EventId, land};

pub(super) const BATCHES: usize = 8;
/// How many workplaces a batch draws on one bank, in a village and at most.
const DRAWN: (usize, usize) = (8, 32);
/// Gravity is the same beyond this many cells.
const FARTHEST: u64 = 2047;

/// Where a building meets the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub building: EventId,
    /// The road cell before its front.
    pub kerb: Cell,
    /// The nearest, from which its routes are counted.
    pub junction: JunctionId,
}

#[derive(Clone, Copy, Debug)]
pub struct Commuter {
    pub home: Address,
    /// Their place among all who have ever lived in the city, which never changes.
    pub number: u32,
    /// An index into the assignment's workplaces.
    pub(super) workplace: u32,
}

struct Workplace {
    address: Address,
    weight: u64,
}

pub(super) struct Demand {
    /// By batch, with their workplaces still to be chosen.
    residents: [Vec<Commuter>; BATCHES],
    /// West of the river, and east.
    workplaces: [Vec<Workplace>; 2],
    /// By distance: `1 / (1 + d^1.5)`, scaled up.
    gravity: Vec<u64>,
}

impl Demand {
    pub fn of(log: &[Event], network: &Network) -> Self {
        let target = |event: &Event| match event.action {
            Action::Demolish { event } => Some(event),
            _ => None,
        };
        let demolished: BTreeSet<EventId> = log.iter().filter_map(target).collect();
        let gravity = (0..=FARTHEST).map(|d| (1 << 28) / (16 + (256 * d.pow(3)).isqrt())).collect();
        let (residents, workplaces) = Default::default();
        let (mut demand, mut born) = (Self { residents, workplaces, gravity }, 0);
        for event in log {
            let Action::PlaceBuilding(building) = &event.action else { continue };
            let (spec, kerb) = (building.kind.spec(), building.kerb());
            let numbers = born..born + spec.residents;
            born = numbers.end;
            let Some(junction) =
                network.nearest_junction(kerb).filter(|_| !demolished.contains(&event.id))
            else {
                continue;
            };
            let address = Address { building: event.id, kerb, junction };
            for number in numbers {
                let commuter = Commuter { home: address, number, workplace: 0 };
                demand.residents[number as usize / 4 % BATCHES].push(commuter);
            }
            if let weight @ 1.. = u64::from(spec.jobs + 2 * spec.attraction) {
                demand.workplaces[bank(kerb)].push(Workplace { address, weight });
            }
        }
        demand
    }

    pub fn population(&self) -> u32 {
        self.residents.iter().map(|batch| batch.len() as u32).sum()
    }

    /// One batch's commuters, gathered by workplace.
    pub fn choose(&mut self, batch: usize) -> Vec<(Address, Vec<Commuter>)> {
        let dice = Dice::new(batch as u32);
        let mut banks = self.workplaces.each_ref().map(|bank| draw(bank, &dice));
        let mut pulls = Vec::new();
        for commuter in std::mem::take(&mut self.residents[batch]) {
            let (home, crosses) = (commuter.home.kerb, commuter.number % 4 == 3);
            let wanted = bank(home) ^ usize::from(crosses);
            let options = &mut banks[wanted ^ usize::from(self.workplaces[wanted].is_empty())];
            let mut total = 0;
            pulls.clear();
            pulls.extend(options.iter().map(|(it, _)| {
                let distance = u64::from(home.steps_to(it.address.kerb)).min(FARTHEST);
                total += it.weight * self.gravity[distance as usize];
                total
            }));
            let spin = Dice::new(commuter.number).below(1 << 16);
            let mark = (total * u64::from(spin)) >> 16;
            if let Some((_, staff)) = options.get_mut(pulls.partition_point(|&sum| sum <= mark)) {
                staff.push(commuter);
            }
        }
        let staffed = banks.into_iter().flatten().filter(|(_, staff)| !staff.is_empty());
        staffed.map(|(workplace, staff)| (workplace.address, staff)).collect()
    }
}

/// Priority sampling (Duffield, Lund and Thorup, 2007): those that are drawn stand for the rest,
/// and a new building changes a draw by one at most.
fn draw(workplaces: &[Workplace], dice: &Dice) -> Vec<(Workplace, Vec<Commuter>)> {
    let count = (DRAWN.0 + workplaces.len().isqrt() / 3).min(DRAWN.1);
    let priority = |it: &Workplace| {
        let luck = dice.with(it.address.building.0.cast_signed()).below(1 << 16);
        (it.weight << 16) / u64::from(luck + 1)
    };
    let mut ranked: Vec<_> = workplaces.iter().map(priority).zip(0..).collect();
    let mut threshold = 0;
    if ranked.len() > count {
        threshold = ranked.select_nth_unstable_by(count, |a, b| b.cmp(a)).1.0;
        ranked.truncate(count);
    }
    ranked.sort_unstable_by_key(|&(_, index)| index);
    let drawn = ranked.into_iter().map(|(_, index): (_, usize)| &workplaces[index]);
    drawn.map(|it| (Workplace { weight: it.weight.max(threshold), ..*it }, Vec::new())).collect()
}

fn bank(cell: Cell) -> usize {
    usize::from(cell.x > *land::river(cell.z).end())
}

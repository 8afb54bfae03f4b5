//! Made-up permits and fixes, for growing a sample city and for measuring zoning.

use crate::{
    Character, Dice, EventId, Family, Kind, Order, Permit, PetitionId, Planner,
    traffic::{Ratio, Study},
    words::nth_name,
};

/// How many petitions in a hundred ask for a second building, if the two go together,
const PAIRS: u32 = 30;
/// and how many name a landmark.
const NEAR_A_BUILDING: u32 = 25;
/// How many more name a part of town.
const VAGUE: u32 = 6;

/// How many fixes a sample city may get each time it has grown by a tenth,
const FIXES_A_ROUND: u32 = 5;
/// and the ratio under which its jams are left for visitors to ask about.
const TOLERATED: Ratio = Ratio(1250);

const SHOP_SIGNS: &str = "Sunrise Moonlight Starlight Harvest Lucky Golden Cosy Merry Gentle Bright Tiny \
    Saffron Pepperpot Honeypot Bluebird Copper Velvet Marmalade Nutmeg Cinnamon Clover Firefly Maple \
    Poppy Tulip Magpie Acorn Biscuit Cobblestone Dandelion Fig Ginger Hazelnut Lemon Mulberry Plum Rosy";

/// For everything else.
const NAMESAKES: &str = "Jubilee Kingfisher Lantern Meadowbank Northgate Oakleigh Pennywell Queensway \
    Riverlight Silverbirch Tidewater Union Victory Westwind Ashgrove Beacon Clearwater Daybreak \
    Evergreen Fairview Goldcrest Hearthstone Ironbridge Juniper Kestrel Larkfield Millstream \
    Nightingale Orchard Pioneer Quayside Redwood Summerhill Thornbury Valley Wildflower Yewtree";
const BLURBS: [&str; 8] = [
    "The ribbon is cut at #, and the whole street has come to look.",
    "# takes its place on the map.",
    "The paint is barely dry on #.",
    "City hall has found just the spot for #.",
    "The neighbours have been peering over the fence at #.",
    "After a busy morning with the cranes, # is ready.",
    "There is a new landmark to give directions by: #.",
    "The post round now takes in #.",
];

/// How often people ask for a kind, against the others.
fn popularity(kind: Kind) -> u32 {
    match (kind, kind.family()) {
        (Kind::House, _) => 40,
        (Kind::Cafe | Kind::Shop | Kind::Restaurant, _) => 24,
        (Kind::Cottage | Kind::Townhouse | Kind::Tower | Kind::Office, _) => 14,
        (Kind::Park | Kind::Apartments, _) => 10,
        (Kind::Pub | Kind::Factory | Kind::Warehouse | Kind::Workshop | Kind::Hotel, _) => 7,
        (_, Family::Homes | Family::Shops | Family::Work) => 3,
        (_, Family::Venues | Family::Civic | Family::Leisure) => 2,
        (_, Family::Worship | Family::Landmarks) => 1,
    }
}

/// An endless run of permits that a seed decides.
pub struct Samples {
    dice: Dice,
    kinds: Vec<Kind>,
    /// How many of each kind have been named.
    named: Vec<usize>,
    /// The number of buildings at the last round of fixes, and the fixes that it has left.
    round: (u32, u32),
}

impl Samples {
    pub fn new(seed: u32, planner: &Planner) -> Self {
        let kinds =
            Kind::ALL.iter().flat_map(|&kind| std::iter::repeat_n(kind, popularity(kind) as usize));
        let mut named = vec![seed as usize % 37; Kind::ALL.len()];
        planner.city().buildings().for_each(|it| named[it.building.kind as usize] += 1);
        Self {
            dice: Dice::new(seed).with(planner.city().version() as i32),
            kinds: kinds.collect(),
            named,
            round: (planner.city().census().buildings, 0),
        }
    }

    /// The next permit for this city, and a petition that it answers.
    pub fn next(&mut self, planner: &Planner) -> (String, Permit) {
        let first = self.dice.pick(&self.kinds);
        let near = match self.dice.below(100) {
            // People mostly ask for a building where it would look at home.
            roll if roll < NEAR_A_BUILDING => {
                self.landmark(planner, |host| first.spec().haunts.contains(&host))
            }
            roll if roll < NEAR_A_BUILDING + VAGUE => Some(self.part_of_town(first).to_owned()),
            _ => None,
        };
        let second = self.dice.pick(&self.kinds);
        let paired = self.dice.below(100) < PAIRS && first.character() == second.character();
        let kinds = [first, second].into_iter().take(1 + usize::from(paired));
        let buildings: Vec<Order> = kinds.map(|kind| self.order(kind, near.clone())).collect();

        let wanted: Vec<String> = buildings.iter().map(|order| with_article(&order.what)).collect();
        let place = match near.as_deref() {
            Some(place @ ("downtown" | "across the river")) => format!(" {place}"),
            Some(place @ ("the outskirts" | "the north side" | "the south side")) => {
                format!(" on {place}")
            }
            Some(place) => format!(" near {place}"),
            None => String::new(),
        };
        let blurb = self.dice.pick(&BLURBS).replace('#', &buildings[0].name);
        (wanted.join(" and ") + &place, Permit { blurb, buildings })
    }

    /// A study with a candidate in it, if a fix is due before the next permit.
    pub fn next_fix(&mut self, planner: &Planner) -> Option<Study> {
        let buildings = planner.city().census().buildings;
        if 10 * buildings >= 11 * self.round.0 {
            self.round = (buildings, FIXES_A_ROUND);
        }
        let left = std::mem::take(&mut self.round.1).checked_sub(1)?;
        let study = Study::of(planner.city());
        let is_due = study.candidates.first()?.fix.metrics_before.ratio >= TOLERATED;
        is_due.then(|| {
            self.round.1 = left;
            study
        })
    }

    /// Makes the next fix or grant, where no ledger is kept.
    pub fn advance(&mut self, planner: &mut Planner) {
        let (petition, t) = (PetitionId(planner.city().version()), planner.city().founded());
        match self.next_fix(planner).and_then(|study| study.candidates.into_iter().next()) {
            Some(best) => _ = planner.fix(petition, &best, &best.fix.diagnosis(), t),
            None => _ = planner.grant(petition, &self.next(planner).1, &[], t),
        }
    }

    /// The name of a building, old or new alike, in a sort of neighbourhood that `suits`.
    pub fn landmark(
        &mut self,
        planner: &Planner,
        suits: impl Fn(Character) -> bool,
    ) -> Option<String> {
        let city = planner.city();
        (0..100).find_map(|_| {
            let id = EventId(1 + self.dice.below(city.version()));
            let (name, lot) = (planner.names().get(&id)?, city.building(id)?.building.lot);
            suits(city.neighbourhood_at(lot.first())?.1.character).then(|| name.clone())
        })
    }

    fn part_of_town(&mut self, kind: Kind) -> &'static str {
        self.dice.pick(match kind.character() {
            Character::Centre => &["downtown"][..],
            Character::Shopping => &["the river", "downtown", "the park", "the north side"],
            Character::Riverside => &["the river"],
            _ => &["across the river", "the outskirts", "the north side", "the south side"],
        })
    }

    fn order(&mut self, kind: Kind, near: Option<String>) -> Order {
        let title = |word: &str| word[..1].to_uppercase() + &word[1..];
        let label = kind.label().split(' ').map(title).collect::<Vec<_>>().join(" ");
        let stems = if matches!(kind.family(), Family::Shops | Family::Venues) {
            SHOP_SIGNS
        } else {
            NAMESAKES
        };
        let count = &mut self.named[kind as usize];
        *count += 1;
        let name = nth_name(*count, stems, &[&label]);
        let hue = (self.dice.below(8) == 0).then(|| self.dice.below(360) as u16);
        Order { near, hue, ..Order::plain(kind, &name) }
    }
}

/// A sample city whose City Engineer stopped after one fix, which is much quicker to grow.
pub fn neglected(buildings: u32, seed: u32, founded: f64) -> Planner {
    let mut planner = Planner::founded(founded);
    let mut samples = Samples::new(seed, &planner);
    while planner.city().census().buildings < buildings {
        if planner.is_relieved() {
            let permit = samples.next(&planner).1;
            planner.grant(PetitionId(planner.city().version()), &permit, &[], founded);
        } else {
            samples.advance(&mut planner);
        }
    }
    planner
}

fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
    format!("{article} {noun}")
}

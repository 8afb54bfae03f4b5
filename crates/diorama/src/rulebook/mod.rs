//! The rulebook: small rules that decide whatever a permit left open.
//!
//! A [`Design`] answers one question at a time, from the permit if it can and otherwise from the
//! first rule that applies. A rule is recorded only when its answer is asked for, so a park is
//! never told why it has the windows that it lacks.

mod charter;
mod site;
mod table;

use std::cell::RefCell;

pub use charter::charter;
use city::{
    Building, Character, Dice, Family, Kind, Roof, Standing,
    style::{AwningShape, Figure, Icon, Prop, Roofing, SignStyle, Windows},
};
use table::RULES;

use crate::{Colour, Glazing, Surface, palette::*};

/// A rule that shaped a building, as a visitor reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reason {
    /// Permanent: `R-ROOF-03`.
    pub id: &'static str,
    pub text: &'static str,
}

/// Every rule, in the order in which they are tried.
pub fn rules() -> impl Iterator<Item = Reason> {
    RULES.iter().map(|rule| rule.reason)
}

struct Rule {
    reason: Reason,
    /// All of these must hold.
    when: &'static [When],
    then: Then,
}

/// Only facts that are settled when a building is placed, so that its look never changes.
#[derive(Clone, Copy)]
enum When {
    Is(&'static [Kind]),
    Of(&'static [Family]),
    In(Character),
    /// At least this many floors.
    Floors(u8),
    Corner,
    Avenue,
    Waterside,
    /// The permit asks for no windows, which are what give a front its character.
    Plain,
    /// For this many seeds in a hundred.
    Odds(u32),
}

/// Where there is a list, the seed picks from it.
#[derive(Clone, Copy)]
enum Then {
    Roofs(&'static [Roof]),
    Tiles(&'static [Colour]),
    Walls(&'static [Surface]),
    /// One of the colours that the kind's recipe offers.
    Usual,
    /// Mixes that colour towards another, by a percentage.
    Wash(&'static [(Colour, u8)]),
    Glaze(&'static [Glazing]),
    Paint(&'static [Colour]),
    Canvas(&'static [AwningShape]),
    Signs(&'static [Board]),
    Neon(&'static [Colour]),
    Icons(&'static [Icon]),
    /// The one kind of rule that overrules a permit.
    Withhold(&'static [Icon]),
    Props(&'static [Prop]),
    Figures(&'static [Figure]),
    Add(Feature),
}

/// What a name is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Fascia,
    Hanging,
    Vertical,
    Rooftop,
    /// On two posts by the way in.
    Gate,
}

/// Something that a building may have or lack, and that no permit speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Porch,
    Dormer,
    BayWindow,
    WaterTower,
    FireEscape,
    WindowBoxes,
    Quoins,
    SolarPanels,
}

/// Picks from the list of the first rule that applies and has this effect.
macro_rules! decide {
    ($design:expr, $effect:ident) => {
        $design.first(|then| if let Then::$effect(list) = then { Some(list) } else { None })
    };
}

/// One building's permit, completed by the rules.
pub struct Design<'a> {
    building: &'a Building,
    /// Of the neighbourhood that was there first.
    character: Option<Character>,
    dice: Dice,
    fired: RefCell<Vec<Reason>>,
}

impl<'a> Design<'a> {
    pub fn new(Standing { event, building }: Standing<'a>, character: Option<Character>) -> Self {
        Self { building, character, dice: Dice::new(event.seed), fired: RefCell::default() }
    }

    /// The rules that have answered so far, in the book's order.
    pub fn reasons(&self) -> Vec<Reason> {
        rules().filter(|reason| self.fired.borrow().contains(reason)).collect()
    }

    pub fn roof(&self) -> Option<Roof> {
        self.building.style.roof.or_else(|| decide!(self, Roofs))
    }

    /// The covering that the permit asks for.
    pub fn roofing(&self) -> Option<Colour> {
        self.building.style.roofing.map(|roofing| match roofing {
            Roofing::Clay => CLAY,
            Roofing::Slate => SLATE,
            Roofing::Charcoal => CHARCOAL,
            Roofing::Gravel => GRAVEL,
            Roofing::Copper => COPPER,
        })
    }

    pub fn tiles(&self) -> Colour {
        self.roofing().or_else(|| decide!(self, Tiles)).unwrap_or(CLAY)
    }

    /// For a building that chose its tiles and then had no slope to lay them on.
    pub fn forget_tiles(&self) {
        self.fired.borrow_mut().retain(|reason| !reason.id.starts_with("R-TILE"));
    }

    /// The permit's hue, or else the recipe's `usual` colour as the neighbourhood has it.
    pub fn colour(&self, usual: Colour) -> Colour {
        if let Some(hue) = self.building.hue {
            return Colour::of_hue(hue);
        }
        let (usual, wash) = (self.usual(usual), decide!(self, Wash));
        wash.map_or(usual, |(wash, percent)| usual.mix(wash, f32::from(percent) / 100.0))
    }

    /// A colour of the recipe's own choosing, with the rule that lets it choose.
    pub fn usual(&self, colour: Colour) -> Colour {
        self.fires(|then| matches!(then, Then::Usual));
        colour
    }

    pub fn walls(&self) -> Option<Surface> {
        decide!(self, Walls)
    }

    pub fn glazing(&self) -> Option<Glazing> {
        let asked = self.building.style.windows.map(|windows| match windows {
            Windows::Grid => Glazing::Grid,
            Windows::Tall => Glazing::Tall,
            Windows::Arched => Glazing::Arched,
            Windows::Round => Glazing::Round,
            Windows::Shoji => Glazing::Shoji,
        });
        asked.or_else(|| decide!(self, Glaze))
    }

    /// The trim that the permit asks for.
    pub fn trim(&self) -> Option<Colour> {
        self.building
            .style
            .trim_hue
            .map(|hue| Colour::vivid(hue).mix(Colour::of_hue(hue), 0.5).times(0.86))
    }

    /// For doors, shutters and boards.
    pub fn gloss(&self) -> Colour {
        self.trim().or_else(|| decide!(self, Paint)).unwrap_or(NAVY)
    }

    /// The two stripes of an awning, and its edge.
    pub fn awning(&self) -> Option<([Colour; 2], AwningShape)> {
        let asked = self.building.style.awning.map(|awning| {
            let [first, second] = awning.hues.map(Colour::of_hue);
            // The paler second stripe keeps two near hues apart.
            ([first, second.mix(WHITE, 0.45)], awning.shape)
        });
        asked.or_else(|| decide!(self, Canvas).map(|shape| ([self.gloss(), WHITE], shape)))
    }

    pub fn board(&self) -> Option<Board> {
        let asked = self.building.style.sign.map(|sign| match sign.style {
            SignStyle::Hanging => Board::Hanging,
            SignStyle::Vertical => Board::Vertical,
            SignStyle::Rooftop => Board::Rooftop,
            SignStyle::Window => Board::Fascia,
        });
        asked.or_else(|| decide!(self, Signs))
    }

    pub fn neon(&self) -> Option<Colour> {
        match self.building.style.sign {
            Some(sign) => sign.neon_hue.map(Colour::vivid),
            None => decide!(self, Neon),
        }
    }

    pub fn icon(&self) -> Option<Icon> {
        let Some(sign) = self.building.style.sign else { return decide!(self, Icons) };
        let icon = sign.icon?;
        let withholds = |then| matches!(then, Then::Withhold(list) if list.contains(&icon));
        (!self.fires(withholds)).then_some(icon)
    }

    pub fn figure(&self) -> Figure {
        self.building.style.figure.or_else(|| decide!(self, Figures)).unwrap_or(Figure::Obelisk)
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.fires(|then| matches!(then, Then::Add(it) if it == feature))
    }

    /// Offers the permit's props to `place`, or if it lists none, one from each rule that applies.
    /// `place` is told whether the permit asked, and says whether it found room.
    pub fn props(&self, mut place: impl FnMut(Prop, bool) -> bool) {
        let asked = &self.building.style.props;
        if !asked.is_empty() {
            return asked.iter().for_each(|&prop| _ = place(prop, true));
        }
        let mut placed = Vec::new();
        for rule in RULES {
            let Then::Props(list) = rule.then else { continue };
            let Some(prop) = self.applies(rule).map(|mut dice| dice.pick(list)) else { continue };
            if placed.len() < city::Style::MAX_PROPS
                && !placed.contains(&prop)
                && place(prop, false)
            {
                placed.push(prop);
                self.fired.borrow_mut().push(rule.reason);
            }
        }
    }

    /// Whether a rule with such an effect applies.
    fn fires(&self, is_wanted: impl Fn(Then) -> bool) -> bool {
        self.first(|then| is_wanted(then).then_some(&[()][..])).is_some()
    }

    fn first<T: Copy + 'static>(&self, list: impl Fn(Then) -> Option<&'static [T]>) -> Option<T> {
        RULES.iter().find_map(|rule| {
            let (list, mut dice) = (list(rule.then)?, self.applies(rule)?);
            self.fired.borrow_mut().push(rule.reason);
            Some(dice.pick(list))
        })
    }

    /// The rule's dice, if it applies. They are salted with its id, so that a new rule changes
    /// nothing that another decides.
    fn applies(&self, rule: &Rule) -> Option<Dice> {
        let salt = |sum: i32, byte| sum.wrapping_mul(31).wrapping_add(i32::from(byte));
        let mut dice = self.dice.with(rule.reason.id.bytes().fold(0, salt));
        let building = self.building;
        let holds = rule.when.iter().all(|&when| match when {
            When::Is(kinds) => kinds.contains(&building.kind),
            When::Of(families) => families.contains(&building.kind.family()),
            When::In(character) => self.character == Some(character),
            When::Floors(least) => building.floors >= least,
            When::Corner => site::is_on_a_corner(building),
            When::Avenue => site::faces_an_avenue(building),
            When::Waterside => site::is_by_the_river(building),
            When::Plain => building.style.windows.is_none(),
            When::Odds(percent) => dice.below(100) < percent,
        });
        holds.then_some(dice)
    }
}

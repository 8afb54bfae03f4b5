//! What code can read from a petition with no model: how many buildings it asks for, the details of
//! each, and the kind of any that it names outright.
//!
//! A small model cannot count, builds the landmark in a hint, and makes a bank of "a cafe called
//! The Bank". So it is shown only the [`Petition::gist`], from which all of that has been lifted.

mod clause;
mod details;
mod district;
mod foreign;
mod list;
mod noun;
mod number;
mod pictures;
mod place;
mod spelling;
mod token;
mod whereabouts;
mod words;

use city::{Author, Permit, text};

pub use self::details::Details;
use self::{
    clause::Clause,
    list::{Item, items},
    noun::Noun,
    spelling::Dictionary,
    token::{Token, spell, tokenise},
    words::{ARTICLES, CONJUNCTIONS, COURTESIES, FILLERS, OPINIONS, THANKS, USES, WISHES},
};
use crate::lexicon::{self, Term};

#[derive(Clone, Debug)]
pub struct Petition {
    /// Its words in lower case, without names, hints, heights, or what it does not want.
    pub gist: String,
    /// One for each building that a permit would hold. Empty if there is nothing to read.
    pub asks: Vec<Ask>,
    /// How many buildings it asks for, which may be more.
    pub wanted: u32,
    /// It also asks for a road or a bridge, which no permit can hold.
    pub wants_road: bool,
    /// Whether it says what to keep away from, which zoning cannot do.
    pub wants_distance: bool,
}

/// One building that is, or may be, asked for.
#[derive(Clone, Debug)]
pub struct Ask {
    pub what: String,
    /// The petitioner, unless those words were translated, respelt or chosen for a district.
    pub by: Author,
    pub form: Form,
    pub details: Details,
}

/// How plainly a building is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// "A ramen shop": by a term of the kinds table.
    Named(&'static Term),
    /// "A ziggurat": by some other noun.
    Thing,
    /// "A giant teapot".
    Giant,
    /// The nth building of "a wizard quarter", whose theme is not one that code knows.
    District(usize),
    /// "Somewhere to see a play".
    Wish,
    /// "Who won the match?" or "The bank is ugly."
    Talk,
    /// Anything else: a complaint, a bare word, another language, or nonsense.
    Unclear,
}

impl Ask {
    /// Its words, with `vote` shared out. "A field of solar panels" says more than its noun does.
    pub fn texts(&self, vote: f32) -> Vec<(&str, f32)> {
        match self.form {
            Form::Thing => vec![(&self.what, 0.4 * vote), (&self.details.description, 0.6 * vote)],
            _ => vec![(&self.what, vote)],
        }
    }

    /// The first building that its words mention.
    pub fn mentioned(&self) -> Option<&'static Term> {
        lexicon::within(&tokenise(&self.what))
    }
}

impl Petition {
    pub fn parse(petition: &str, is_word: Dictionary) -> Self {
        let tidy = text::tidy(petition);
        let typed = text::truncate(&tidy, text::MAX_PETITION);
        let is_wordless = is_idle(&clause::split(typed, &tokenise(typed)));
        let petition = &pictures::as_words(typed, is_wordless);
        let tokens = tokenise(petition);
        let mut clauses = clause::split(petition, &tokens);
        let is_road =
            |clause: &Clause| Noun::find(&clause.words).is_some_and(|noun| noun.is_road());
        let wants_road = clauses.iter().any(is_road);
        clauses.retain(|clause| !clause.rejected && !is_road(clause));

        let mut english = Vec::new();
        for clause in &mut clauses {
            english.extend(foreign::translate(clause, is_word).unwrap_or_else(|| {
                spelling::mend(&mut clause.words, is_word);
                vec![clause.clone()]
            }));
        }
        let gist =
            spell(clauses.iter().flat_map(|clause| clause.joint.iter().chain(&clause.words)));
        let items = if is_idle(&english) { Vec::new() } else { items(english, &gist) };
        let wanted = items.iter().fold(0_u32, |sum, item| sum.saturating_add(item.count));
        let wants_distance = whereabouts::FARNESS.within(&tokens);
        let (mut asks, typed) = (ration(&items), text::fold(typed));
        for ask in &mut asks {
            if !text::fold(&ask.what).split(' ').all(|word| typed.contains(word)) {
                ask.by = Author::Clerk;
            }
        }
        Self { gist, asks, wanted, wants_road, wants_distance }
    }
}

fn unclear_form(clauses: &[Clause]) -> Form {
    let any = |test: fn(&[Token]) -> bool| clauses.iter().any(|clause| test(&clause.words));
    if any(|words| THANKS.within(words)) {
        Form::Talk
    } else if any(|words| USES.within(words)) {
        Form::Wish
    } else if any(noun::is_question) {
        Form::Talk
    } else if any(|words| WISHES.within(words)) {
        Form::Wish
    } else if any(|words| OPINIONS.within(words) && lexicon::within(words).is_some()) {
        Form::Talk
    } else {
        Form::Unclear
    }
}

/// Shares out a permit's few buildings, so that "five houses and a school" keeps its school.
fn ration(items: &[Item]) -> Vec<Ask> {
    let rounds = 0..Permit::MAX_BUILDINGS;
    let turns = rounds.flat_map(|nth| (0..items.len()).map(move |item| (item, nth)));
    let wanted = turns.filter(|&(item, nth)| (nth as u32) < items[item].count);
    let mut granted: Vec<(usize, usize)> = wanted.take(Permit::MAX_BUILDINGS).collect();
    granted.sort_unstable();
    granted.into_iter().map(|(item, nth)| items[item].nth(nth)).collect()
}

/// Whether their words are all figures or small ones, which ask for nothing.
fn is_idle(clauses: &[Clause]) -> bool {
    let small = [COURTESIES, WISHES, ARTICLES, CONJUNCTIONS, FILLERS];
    let mut words = clauses.iter().flat_map(|clause| &clause.words);
    let is_figure = |key: &str| key.chars().all(char::is_numeric);
    words.all(|word| {
        is_figure(&word.key)
            || number::times(word).is_some()
            || small.iter().any(|phrases| phrases.has(&word.key))
    })
}

//! The small words that give a petition its shape. The words for buildings are in the kinds table.
//!
//! Articles, numbers and prepositions include a few from Spanish, French and German: the model can
//! translate a noun, but it cannot count, and it would build the landmark in a hint.

use super::token::Token;

/// Folded phrases, with a comma after each but the last.
#[derive(Clone, Copy)]
pub struct Phrases(pub &'static str);

impl Phrases {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split(", ")
    }

    pub fn has(self, word: &str) -> bool {
        self.iter().any(|phrase| phrase == word)
    }

    /// The length of the longest phrase with which `tokens` begin.
    pub fn starting(self, tokens: &[Token]) -> Option<usize> {
        let length = |phrase: &str| {
            let mut keys = tokens.iter().map(|token| token.key.as_str());
            let fits = phrase.split(' ').all(|word| keys.next() == Some(word));
            fits.then(|| phrase.split(' ').count())
        };
        self.iter().filter_map(length).max()
    }

    pub fn start(self, tokens: &[Token]) -> bool {
        self.starting(tokens).is_some()
    }

    pub fn within(self, tokens: &[Token]) -> bool {
        (0..tokens.len()).any(|at| self.start(&tokens[at..]))
    }
}

pub const ABBREVIATIONS: Phrases = Phrases("st, mr, mrs, ms, dr, mt, prof, jr");

pub const ARTICLES: Phrases =
    Phrases("a, an, another, some, more, un, una, une, uno, um, uma, ein, eine, einen, een");

pub const CONJUNCTIONS: Phrases = Phrases(
    "and, and also, and then, plus, as well as, along with, together with, but, but also, also, then, \
     followed by, n, y, et, und",
);

/// What is asked for comes after one of these,
pub const WISHES: Phrases = Phrases(
    "build, make, add, create, construct, erect, put, put up, open, plant, give, get, want, \
     wants, need, needs, would like, id like, wed like, would love, id love, wed love, use, \
     can i have, can we have, could i have, could we have, may i have, may we have, lets have, \
     should have, to have, deserve, deserves, request, demand, lacks, should be, must be, \
     there be, how about, what about, why not, ask for, wish for, petition for, time for, \
     is there, is no, are no, theres no, have no, has no, dont have, not have, not enough, wanna, gimme, \
     rather have, lack is, you do, isnt, arent, say no to, prefer, we had, trouble you for",
);

/// and after any number of these.
pub const COURTESIES: Phrases = Phrases(
    "please, pls, plz, pleez, hi, hello, hey, ok, so, can, could, would, will, may, should, you, we, i, \
     id, wed, me, us, lets, let, to, really, just, only, also, maybe, kindly, now, there, no, any, \
     u, first, then, finally, both, not just, not only, actually, sorry, it, definitely",
);

/// A bare word after one of these is a verb.
pub const BEFORE_VERBS: Phrases = Phrases("to, can, i, we, you");

/// Words that may follow the name of a building without changing what it is.
pub const AFTERTHOUGHTS: Phrases = Phrases(
    "please, pls, plz, pleez, thanks, thank, building, buildings, block, blocks, complex, too, now, here, \
     instead, asap, today, somewhere, anywhere, nearby, again, as well, be, yes, go, wow, yay, tbh, lol, then, first, second, third, each, next, last, obviously, is fine, is ok, \
     is better, is enough, is needed, is missing",
);

/// Words that end the name of a thing and begin to say more about it.
pub const TAILS: Phrases = Phrases(
    "the size, w, with, for, that, thats, which, where, who, to, of, in, on, at, by, from, so, because, like, as, or, \
     and, made, full, shaped, selling, serving, painted, named, would, could, i, we, you, my, than, if, fit for",
);

/// Parts of a building, which are no buildings of their own.
pub const PARTS: Phrases = Phrases(
    "bedroom, bedrooms, bathroom, bathrooms, rooms, balcony, porch, chimney, door, doors, \
     window, windows, roof, sign, staircase, lift, elevator, basement, attic",
);

/// These name a kind only by themselves: a "techno club" is no social club.
pub const VAGUE: Phrases = Phrases("club, station");

/// After one of these, "a bank" is spoken of and not asked for: "I work at a bank".
pub const ASIDES: Phrases = Phrases(
    "am, im, is, was, hes, shes, as, have, has, had, ive, got, own, saw, at, in, into, to, of, from, \
     with, without, for, on, by, not, or, than, under, above, visit, visited, built, rob",
);

pub const THANKS: Phrases = Phrases("thanks for, thank you for, thank you so much for, thx for");

/// These describe a thing, although they hold one of those words.
pub const EPITHETS: Phrases = Phrases(
    "side by side, five a side, hands on, walk in, drop in, dine in, state of the art, pay as you go, all you can eat",
);

/// After the name of a thing, these make a remark about it and not a request for it.
pub const REMARKS: Phrases = Phrases("is, are, was, were, isnt, arent, has, looks, needs");

/// Beside the name of a building, these give a view of one that stands.
pub const OPINIONS: Phrases = Phrases("is, are, was, were, looks, like, love, nice");

pub const QUESTIONS: Phrases =
    Phrases("who, what, whats, when, where, wheres, why, how, which, is, are, do, does, did");

/// Openings that are questions only in form.
pub const SUGGESTIONS: Phrases = Phrases(
    "how come, how about, what about, why not, why dont, do you think, is there, do a, what we lack, what we need, \
     what i want",
);

/// Openings that ask for a building by its use.
pub const USES: Phrases = Phrases(
    "somewhere, someplace, anywhere, nowhere, place, spot, something, where can, where do, where a, \
     where to",
);

/// Nouns that point back at something already asked for.
pub const PRONOUNS: Phrases = Phrases(
    "one, ones, place, spot, thing, things, building, base, space, kind, lot, bit, favor, favour",
);

/// One more of what was just asked for: "a cafe by the park and another by the river".
pub const OTHERS: Phrases = Phrases(
    "one, one more, another, another one, the other, the other one, a second, a second one, \
     a third, a third one",
);

/// Only the City Engineer builds these.
pub const ROADS: Phrases =
    Phrases("road, roads, street, streets, avenue, highway, motorway, bridge, bridges, tunnel");

pub const GIANTS: Phrases = Phrases(
    "giant, gigantic, enormous, colossal, huge, massive, oversized, towering, biggest, largest, giga, mega",
);

pub const NAMINGS: Phrases = Phrases(
    "called, named, titled, known as, with the name, by the name of, call it, name it, its called, \
     and call it, and name it, that is called, thats called, llamado, llamada, appele, appelee, \
     namens",
);

/// "Named after my cat" gives no name.
pub const NOT_NAMINGS: Phrases =
    Phrases("named after, named for, named in, name it after, and name it after, called after");

/// Words that end a name or a hint.
pub const INTERRUPTIONS: Phrases = Phrases(
    "please, pls, plz, thanks, thank you, where, which, that, because, so that, so we, so i, \
     would be, selling, serving, painted, with a, with an, instead, rather than",
);

/// What follows one of these is not wanted,
pub const REJECTIONS: Phrases = Phrases(
    "no, not, dont, do not, never, without, instead of, in place of, rather than, than another, \
     anything but, anything except, except, neither, nor, forget, enough, too many, plenty of, \
     skip, cancel, ditch, scrap, quit, stop, sick of, tired of, the last thing, nothing like, doesnt have to be, less, fewer, \
     stop building, stop making, demolish, destroy, remove, delete, tear down, knock down, \
     burn down, get rid of, hate, 0, zero",
);

/// unless it is part of one of these.
pub const LACKS: Phrases = Phrases(
    "is no, are no, theres no, have no, has no, dont have, do not have, not enough, have enough, \
     say no to, why not, why dont, not just, not only, run without, live without, complete without, \
     non stop, one stop, scrap metal",
);

/// What came before one of these is taken back,
pub const CORRECTIONS: Phrases = Phrases(
    "actually no, hmm no, um no, or rather, no wait, wait no, i meant, i mean, scratch that, on second thought",
);

/// and what ends with one of these is not wanted: "windmill yes, power plant no".
pub const REFUSALS: Phrases = Phrases("no, no thanks, no thank you");

/// Besides courtesies, these ask for nothing by themselves.
pub const FILLERS: Phrases = Phrases(
    "for, the, my, our, of, with, one, go, big, little, new, nice, somewhere, place, here, thanks, this, that, have, like, love, do, \
     yay, wow, lol, x",
);

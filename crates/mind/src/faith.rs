//! Keeps faiths apart. Small models and embeddings both mix them up: a mosque gets a cross.

use city::{Family, Kind, text};

use crate::lexicon::{self, Term};

struct Faith {
    /// What its place of worship is called, as a word of the kinds table.
    house: &'static str,
    /// Its people. These say whose a building is, whatever else it is called.
    people: &'static str,
    /// Its buildings, and what belongs to them.
    signs: &'static str,
}

const FAITHS: [Faith; 7] = [
    Faith {
        house: "church",
        people: "christian catholic anglican baptist methodist lutheran protestant",
        signs: "church chapel cathedral abbey basilica minster priory convent cross steeple bible \
                hymn saint st christ jesus trinity gospel pew vicar pastor",
    },
    Faith {
        house: "mosque",
        people: "muslim islam islamic",
        signs: "mosque masjid minaret imam muezzin quran allah ramadan",
    },
    Faith {
        house: "synagogue",
        people: "jew jewish judaism",
        signs: "synagogue shul yeshiva rabbi torah menorah shabbat shalom",
    },
    Faith { house: "temple", people: "buddhist buddha zen tibetan", signs: "stupa vihara" },
    Faith {
        house: "temple",
        people: "hindu",
        signs: "mandir ashram shiva vishnu krishna ganesh ganesha diwali",
    },
    Faith { house: "gurdwara", people: "sikh", signs: "gurdwara langar khalsa" },
    Faith { house: "shrine", people: "shinto", signs: "torii kami" },
];

/// Other places where whimsy would hurt.
const GRAVE: &str = "memorial cenotaph mausoleum cemetery graveyard funeral hospice pray worship \
    hospital infirmary cancer rehab homeless refugee orphanage prison jail";

/// `term`, unless it is a place of worship and `asked` is for the people of another faith: a
/// "jewish temple" is a synagogue.
pub fn settle(term: &'static Term, asked: &str) -> &'static Term {
    let mut named = FAITHS.iter().filter(|faith| speaks_of(asked, faith.people));
    match (named.next().and_then(Faith::term), named.next()) {
        (Some(own), None) if term.kind.family() == Family::Worship && own.kind != term.kind => own,
        _ => term,
    }
}

/// Whether `written` speaks of a faith that is foreign to buildings of these `kinds`, which were
/// described as `what`. A bakery has no faith, so none is foreign to it.
pub fn is_foreign(written: &str, what: &str, kinds: &[Kind]) -> bool {
    let is_named = |faith: &Faith| faith.is_in(what);
    let is_housed = |faith: &Faith| faith.term().is_some_and(|term| kinds.contains(&term.kind));
    // A temple may be of several faiths, until the petitioner says which.
    let is_own = |faith: &Faith| {
        let has_rival = FAITHS.iter().any(|it| it.kind() == faith.kind() && is_named(it));
        is_named(faith) || is_housed(faith) && !has_rival
    };
    FAITHS.iter().any(is_own) && FAITHS.iter().any(|faith| faith.is_in(written) && !is_own(faith))
}

/// Whether `what` is for worship, for the people of a faith, for the dead, or for people in trouble.
pub fn is_solemn(what: &str) -> bool {
    let term = lexicon::ending(&Vec::from_iter(text::fold(what).split(' ')));
    term.is_some_and(|term| term.kind.family() == Family::Worship)
        || speaks_of(what, GRAVE)
        || FAITHS.iter().any(|faith| speaks_of(what, faith.people))
}

impl Faith {
    fn term(&self) -> Option<&'static Term> {
        lexicon::term(self.house)
    }

    fn kind(&self) -> Option<Kind> {
        self.term().map(|term| term.kind)
    }

    fn is_in(&self, text: &str) -> bool {
        speaks_of(text, self.people) || speaks_of(text, self.signs)
    }
}

fn speaks_of(text: &str, list: &str) -> bool {
    let listed = |word: &str| list.split(' ').any(|it| it == word);
    text::fold(text)
        .split(' ')
        .any(|word| listed(word) || word.strip_suffix('s').is_some_and(listed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_faith_keeps_its_own_signs() {
        for (kind, what, written, foreign) in [
            (Kind::Mosque, "mosque", "A slim minaret", false),
            (Kind::Mosque, "prayer hall", "Holy Cross", true),
            (Kind::Synagogue, "shul", "St Anne's", true),
            (Kind::Church, "kirk", "The rabbis' corner", true),
            (Kind::Temple, "temple", "Golden Buddha", false),
            (Kind::Temple, "temple", "St Mary's Temple", true),
            (Kind::Temple, "hindu temple", "Golden Buddha", true),
            (Kind::Temple, "gurdwara", "The langar is open", false),
            (Kind::School, "islamic school", "Trinity School", true),
            (Kind::Cafe, "bakery", "Hot Cross Buns", false),
        ] {
            assert_eq!(is_foreign(written, what, &[kind]), foreign, "{written} for a {what}");
        }
    }
}

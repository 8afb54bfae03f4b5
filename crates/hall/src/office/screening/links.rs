//! Links and e-mail addresses, however their dots are written.
//!
//! A link finder takes “a cafe.Near the park” for a host and misses “example dot com”, so here the
//! ending decides: the stranger the dot, the plainer the ending must be.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Contact, Objection, characters, glyphs::Word, lists};

/// A host has no more labels than this, which keeps the search linear.
const MAX_LABELS: usize = 12;

static TABLE: LazyLock<FxHashSet<(&str, &str)>> = LazyLock::new(|| {
    let rows = lists::rows(include_str!("lists/links.txt"));
    rows.flat_map(|(row, words)| words.split(' ').map(move |word| (row, word))).collect()
});

pub fn find(words: &[Word]) -> impl Iterator<Item = Contact> {
    (1..words.len()).filter_map(|at| {
        let label = label_before(words, at)?;
        let first = start_of_name(words, label);
        let (objection, rule, first) = match mailbox(words, first) {
            Some(owner) => (Objection::Email, "An e-mail address", start_of_name(words, owner)),
            None if first < label && is("prefix", &words[first]) => {
                (Objection::Link, "A link", first + 1)
            }
            None => (Objection::Link, "A link", first),
        };
        Some(Contact { objection, rule, span: words[first].span.start..words[at].span.end })
    })
}

/// A pasted address without its scheme and its “www.”, which [`find`] leaves out too.
pub fn without_prefix(address: &str) -> &str {
    let host = address.split_once("://").map_or(address, |parts| parts.1).trim();
    host.split_once('.').filter(|parts| parts.0.eq_ignore_ascii_case("www")).map_or(host, |it| it.1)
}

/// If the word at `at` ends a host, where the label before it is.
fn label_before(words: &[Word], at: usize) -> Option<usize> {
    let (before, word) = (&words[at - 1], &words[at]);
    let dot = before.gap.trim_matches(|c| " ()[]{}<>".contains(c));
    if before.gap.ends_with("://") && !matches!(word.gap, "." | "-") {
        Some(at)
    } else if before.gap == "." {
        ends_dotted_host(words, at).then_some(at - 1)
    } else if matches!(dot, "." | "。" | "·" | "•" | "・") {
        let may_end_a_sentence = before.gap == ". ";
        let is_host = is("plainest", word) || (!may_end_a_sentence && is("plain", word));
        (is_host && !(may_end_a_sentence && is_capitalised(word))).then_some(at - 1)
    } else if at > 1 && is("dot", before) {
        (is("plain", word) && !is("no-label", &words[at - 2])).then_some(at - 2)
    } else if before.gap == "@" && is("mail", word) && word.gap != "." {
        Some(at)
    } else {
        (is("invite", before) && is("plain", word) && word.gap.contains('/')).then_some(at - 1)
    }
}

fn ends_dotted_host(words: &[Word], at: usize) -> bool {
    let (label, ending) = (&words[at - 1], &words[at]);
    if ending.text.starts_with(|c: char| c.is_ascii_digit()) {
        return at >= 3 && is_ip_address(&words[at - 3..=at]);
    }
    let first = start_of_name(words, at - 1);
    let is_announced = is("prefix", &words[first]) && first < at - 1
        || first > 0 && (words[first - 1].gap.ends_with("://") || words[first - 1].gap == "@");
    let is_registered = tld::exist(&latin(ending.text));
    let is_prose = is_capitalised(ending)
        || is("prose", ending)
        || is("no-label", label)
        || label.text.chars().count() < 3
        || label.text.chars().all(char::is_numeric);
    is("plain", ending)
        || (is_announced && !matches!(ending.gap, "." | "-"))
        || (is_registered && (ending.gap == "/" || !is_prose))
}

fn is_ip_address(words: &[Word]) -> bool {
    words.iter().all(|word| word.text.parse::<u8>().is_ok())
        && words[..3].iter().all(|word| word.gap == ".")
        && words[0].text.len() > 1
}

/// Where a dotted or hyphenated name starts, given its last word.
fn start_of_name(words: &[Word], last: usize) -> usize {
    let joined =
        words[..last].iter().rev().take_while(|it| matches!(it.gap, "." | "-" | "_" | "+"));
    last - joined.take(MAX_LABELS).count()
}

/// If the host that starts at `host` is an e-mail address's, the last word of its owner.
fn mailbox(words: &[Word], host: usize) -> Option<usize> {
    let before = &words[host.checked_sub(1)?];
    // “A shop at example.com” is a link.
    let is_spelled = before.gap != " " || words[host].gap != "." || is("mail", &words[host]);
    if before.gap.contains('@') {
        Some(host - 1)
    } else {
        host.checked_sub(2).filter(|_| is("at", before) && is_spelled)
    }
}

fn is(row: &str, word: &Word) -> bool {
    [word.text.to_lowercase(), latin(word.text)]
        .iter()
        .any(|it| TABLE.contains(&(row, it.as_str())))
}

/// In lower case, and if it mixes Latin with look-alikes, all in Latin.
fn latin(word: &str) -> String {
    if word.is_ascii() || !word.contains(|c: char| c.is_ascii_alphabetic()) {
        return word.to_lowercase();
    }
    word.chars().map(|c| characters::likeness(c).unwrap_or(c)).collect()
}

fn is_capitalised(word: &Word) -> bool {
    word.text.starts_with(char::is_uppercase) && word.text.ends_with(char::is_lowercase)
}

//! Cuts a petition into words and marks. Case, accents, emoji and spacing end here, so nothing
//! later can depend on them.

use std::ops::Range;

use city::text;

use super::words::ABBREVIATIONS;

/// The key of any punctuation that ends a phrase.
pub const PAUSE: &str = ",";
/// The key of any quotation mark.
pub const QUOTE: &str = "\"";

const QUOTES: &str = "\"“”„«»「」";
const PAUSES: &str = ",;:!?()[]{}\n—–…、。，！？";

#[derive(Clone, Debug)]
pub struct Token {
    /// Folded, for comparing.
    pub key: String,
    /// In lower case, for a model or a visitor to read.
    pub plain: String,
    /// Where it is in the petition.
    pub span: Range<usize>,
}

impl AsRef<str> for Token {
    fn as_ref(&self) -> &str {
        &self.key
    }
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.key != PAUSE && self.key != QUOTE
    }

    fn word(petition: &str, span: Range<usize>) -> Self {
        let typed = &petition[span.clone()];
        let key = text::fold(typed).replace(' ', "");
        // Marks are accents in the Latin alphabet, but letters in their own right elsewhere.
        let plain = match key.is_ascii() {
            true => Vec::from_iter(typed.split(is_apostrophe).map(text::fold)).join("'"),
            false => typed.to_lowercase(),
        };
        Self { key, plain, span }
    }
}

pub fn tokenise(petition: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut in_single_quotes, mut in_double_quotes) = (0, false, false);
    while let Some(c) = petition[at..].chars().next() {
        let word = c.is_alphanumeric().then(|| word_length(&petition[at..]));
        if let Some(length) = word.or_else(|| clipped_and(&petition[at..])) {
            let end = at + length;
            tokens.push(Token::word(petition, at..end));
            at = end;
            continue;
        }
        let span = at..at + c.len_utf8();
        let after_word = tokens.last().is_some_and(|last| last.is_word() && last.span.end == at);
        let before_word = petition[span.end..].starts_with(char::is_alphanumeric);
        let key = match c {
            '&' | '+' => Some("and"),
            '.' if tokens.last().is_some_and(is_abbreviation) => None,
            '.' => Some(PAUSE),
            '-' => (!after_word && !before_word).then_some(PAUSE),
            _ if is_apostrophe(c) && in_double_quotes => None,
            _ if is_apostrophe(c) && (in_single_quotes || !after_word) => {
                in_single_quotes = !in_single_quotes;
                Some(QUOTE)
            }
            _ if QUOTES.contains(c) => {
                in_double_quotes = !in_double_quotes;
                Some(QUOTE)
            }
            _ => PAUSES.contains(c).then_some(PAUSE),
        };
        at = span.end;
        tokens.extend(key.map(|key| Token { key: key.into(), plain: key.into(), span }));
    }
    tokens.retain(|token| !token.key.is_empty());
    // "X 2" is "x2".
    tokens.dedup_by(|figure, x| {
        let joins = x.key == "x" && figure.key.starts_with(char::is_numeric);
        if joins {
            x.key.push_str(&figure.key);
            (x.plain, x.span.end) = (x.key.clone(), figure.span.end);
        }
        joins
    });
    unnumber(&mut tokens);
    tokens
}

/// The figures of "1. a bank 2. a park" count nothing.
fn unnumber(tokens: &mut [Token]) {
    let mut marks = Vec::new();
    for (at, pair) in tokens.windows(2).enumerate() {
        if pair[1].key == PAUSE && pair[0].key == (marks.len() + 1).to_string() {
            marks.push(at);
        }
    }
    for &at in marks.iter().filter(|_| marks.len() > 1) {
        (tokens[at].key, tokens[at].plain) = (PAUSE.into(), PAUSE.into());
    }
}

/// The start of `tokens` from one quotation mark to the next, with both.
pub fn quotation(tokens: &[Token]) -> Option<&[Token]> {
    let (first, rest) = tokens.split_first()?;
    let close = rest.iter().position(|token| token.key == QUOTE).filter(|_| first.key == QUOTE)?;
    Some(&tokens[..close + 2])
}

/// Tokens as running text.
pub fn spell<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> String {
    let words: Vec<&str> = tokens.into_iter().map(|token| token.plain.as_str()).collect();
    let text = words.join(" ");
    let phrases = text.split(PAUSE).map(str::trim).filter(|phrase| !phrase.is_empty());
    Vec::from_iter(phrases).join(", ")
}

/// A word runs on through its accents, its inner apostrophes and the commas of a large number.
fn word_length(text: &str) -> usize {
    let goes_on = |at: usize, c: char| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match c {
            _ if is_apostrophe(c) => at == 0 || after.starts_with(char::is_alphanumeric),
            ',' => before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric),
            _ => c.is_alphanumeric() || text::fold(&format!("a{c}b")) == "ab",
        }
    };
    text.char_indices().find(|&(at, c)| !goes_on(at, c)).map_or(text.len(), |(at, _)| at)
}

/// The length of the middle word of "rock 'n' roll", if `text` begins with it.
fn clipped_and(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(is_apostrophe)?.strip_prefix(['n', 'N'])?;
    Some(text.len() - rest.strip_prefix(is_apostrophe)?.len())
}

fn is_apostrophe(c: char) -> bool {
    text::APOSTROPHES.contains(&c)
}

fn is_abbreviation(token: &Token) -> bool {
    let initial = token.key.len() == 1 && token.key.starts_with(char::is_alphabetic);
    initial || ABBREVIATIONS.has(&token.key)
}

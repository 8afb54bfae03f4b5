//! Phone numbers: seven digits or more, unless they are years, a date, hours or an amount.

use std::ops::Range;

use super::{Contact, Objection};

const MIN_DIGITS: usize = 7;
/// With fewer, digits that touch a letter are a part number or a hash.
const FULL_NUMBER: usize = 10;
const SEPARATORS: &str = " -‐‑‒–—−ー.·•()/_*~";
/// As in “) - ”.
const MAX_SEPARATOR: usize = 4;
const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const HAN: &str = "零一二三四五六七八九";

/// Groups of digits with only separators between them.
struct Number {
    /// In ASCII.
    groups: Vec<String>,
    span: Range<usize>,
}

pub fn find(text: &str) -> impl Iterator<Item = Contact> {
    numbers(text).into_iter().filter(|number| number.is_phone(text)).map(|number| Contact {
        objection: Objection::Phone,
        rule: "A phone number",
        span: number.span,
    })
}

fn numbers(text: &str) -> Vec<Number> {
    let mut numbers = Vec::<Number>::new();
    for (at, c) in text.char_indices() {
        let Some((digit, length)) =
            digit(c).map(|it| (it, c.len_utf8())).or_else(|| named(text, at))
        else {
            continue;
        };
        let is_separator = |gap: &str| {
            gap.chars().enumerate().all(|(n, c)| n < MAX_SEPARATOR && SEPARATORS.contains(c))
        };
        match numbers.last_mut().filter(|last| is_separator(&text[last.span.end..at])) {
            Some(number) => {
                match number.groups.last_mut().filter(|_| number.span.end == at) {
                    Some(group) => group.push(digit),
                    None => number.groups.push(digit.into()),
                }
                number.span.end = at + length;
            }
            None => numbers.push(Number { groups: vec![digit.into()], span: at..at + length }),
        }
    }
    numbers
}

/// Unicode keeps each script's digits together, from zero up.
fn digit(c: char) -> Option<char> {
    let value = match c {
        '0'..='9' => return Some(c),
        _ if c.is_ascii() => return None,
        _ if c.is_numeric() => ('\0'..c).rev().take_while(|it| it.is_numeric()).count() % 10,
        _ => HAN.chars().position(|it| it == c)?,
    };
    char::from_digit(value as u32, 10)
}

/// The digit whose English name is the word at `at`, and the length of that name.
fn named(text: &str, at: usize) -> Option<(char, usize)> {
    if text[..at].ends_with(char::is_alphabetic) {
        return None;
    }
    let word = text[at..].split(|c: char| !c.is_alphabetic()).next()?;
    let value = NAMES.iter().position(|name| name.eq_ignore_ascii_case(word))?;
    Some((char::from_digit(value as u32, 10)?, word.len()))
}

impl Number {
    fn is_phone(&self, text: &str) -> bool {
        let digits = self.groups.concat();
        let (before, after) = (&text[..self.span.start], &text[self.span.end..]);
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_code = before.ends_with(is_letter) || after.starts_with(is_letter);
        let is_dialled = before.ends_with('+');
        let is_decimal = self.groups.len() == 2
            && self.groups[0].len() <= 2
            && !(self.groups[0].len() == 2 && self.groups[0].starts_with('0'))
            && text[self.span.clone()].contains('.');
        let groups = Vec::from_iter(self.groups.iter().map(String::as_str));
        let is_other = || self.is_amount(&digits) || self.is_a_count() || is_time(&groups);
        digits.len() >= if is_code { FULL_NUMBER } else { MIN_DIGITS }
            && (is_dialled || !(is_decimal || is_other()))
    }

    fn is_amount(&self, digits: &str) -> bool {
        let is_round = |group: &String| group.ends_with("00") && !group.starts_with('0');
        let in_thousands =
            self.groups[0].len() <= 3 && self.groups[1..].iter().all(|group| group.len() == 3);
        let is_modest = digits.len() <= 8 || digits.ends_with("000");
        let is_whole = self.groups.len() == 1;
        !digits.starts_with('0')
            && ((in_thousands && is_modest)
                || (is_whole && digits.trim_end_matches('0').len() <= 4)
                || (is_whole && "123456789".contains(digits))
                || (is_whole && digits.bytes().all(|digit| digit == digits.as_bytes()[0]))
                || (!is_whole && self.groups.iter().all(is_round)))
    }

    /// Counting up or down.
    fn is_a_count(&self) -> bool {
        let values =
            Vec::from_iter(self.groups.iter().filter_map(|group| group.parse::<u8>().ok()));
        values.len() == self.groups.len()
            && values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    }
}

/// Years, dates, or opening hours.
fn is_time(groups: &[&str]) -> bool {
    let within = |group: &str, digits: usize, range: Range<u32>| {
        group.len() <= digits && group.parse().is_ok_and(|value| range.contains(&value))
    };
    let year = |group: &str| within(group, 4, 1000..2200);
    let day = |group: &str| within(group, 2, 0..32);
    let minute = |group: &str| within(group, 2, 0..60) && group.ends_with(['0', '5']);
    let hour = |group: &str| within(group, 4, 0..2401) && group.ends_with(['0', '5']);
    let date = |a, b, c| day(b) && ((year(a) && day(c)) || (day(a) && year(c)));
    let is_rising = || groups.is_sorted_by_key(|group| group.parse::<u8>().ok());
    match *groups {
        _ if groups.iter().all(|group| year(group)) => true,
        [date] if date.len() == 8 => year(&date[..4]) && day(&date[4..6]) && day(&date[6..]),
        [opens, closes] => hour(opens) && hour(closes),
        [a, b, c, d, e, f] if date(a, b, c) && date(d, e, f) => true,
        // With a time of day, or none.
        [a, b, c, ref time @ ..] if date(a, b, c) => {
            time.len() <= 2 && time.iter().all(|group| within(group, 2, 0..60))
        }
        [a, b, c, d] if year(a) => year(c) && b.len() == 2 && d.len() == 2,
        [first, a, b, c] if date(a, b, c) => day(first),
        [_, _, _, last]
            if within(last, 2, 0..25) && groups.iter().all(|it| day(it)) && is_rising() =>
        {
            true
        }
        _ => groups.chunks(2).all(|time| matches!(*time, [h, m] if day(h) && minute(m))),
    }
}

//! Reads the word tables that are too long to live among code.

/// Each line is `heading: entry, entry`, with `separator` between its entries, or a `#` comment.
pub fn entries(
    table: &'static str,
    separator: &'static str,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = table.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(": "));
    rows.flat_map(move |(heading, entries)| entries.split(separator).map(move |it| (heading, it)))
}

//! The instances of one shape, kept without gaps while chunks come and go.
//!
//! Uploading a whole ring whenever one chunk leaves it costs megabytes. Here the last instances
//! move into the gap, and only they are uploaded again.

use std::ops::Range;

/// Sending this many unchanged items costs about as much as one more upload.
const WORTH_A_CALL: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Shelf<T> {
    items: Vec<T>,
    /// The owner and the length of each run of items, in order.
    runs: Vec<(usize, usize)>,
    changed: Vec<Range<usize>>,
    /// The runs that removals have split since the last tidying.
    splits: usize,
}

impl<T: Copy> Shelf<T> {
    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn push(&mut self, owner: usize, item: T) {
        let index = self.items.len();
        self.items.push(item);
        match self.runs.last_mut() {
            Some((last, length)) if *last == owner => *length += 1,
            _ => self.runs.push((owner, 1)),
        }
        self.mark(index..index + 1);
    }

    /// Removes the items of `owners`, which is sorted.
    pub fn remove(&mut self, owners: &[usize]) {
        let leaves = |owner: usize| owners.binary_search(&owner).is_ok();
        let (mut index, mut start) = (0, 0);
        while let Some(&(owner, gap)) = self.runs.get(index) {
            if !leaves(owner) {
                (index, start) = (index + 1, start + gap);
                continue;
            }
            let Some((last, length)) = self.runs.pop() else { break };
            let moved = if leaves(last) { length } else { length.min(gap) };
            let end = self.items.len() - moved;
            if !leaves(last) {
                self.items.copy_within(end.., start);
                self.mark(start..start + moved);
                self.runs[index] = (last, moved);
                if moved < gap {
                    self.runs.insert(index + 1, (owner, gap - moved));
                } else if moved < length {
                    self.runs.push((last, length - moved));
                    self.splits += 1;
                }
            }
            self.items.truncate(end);
        }
    }

    /// Whether runs have been split so often that each removal is many small uploads.
    pub fn is_untidy(&self) -> bool {
        self.splits > 200 && self.splits > self.runs.len()
    }

    /// Brings each owner's items together again.
    pub fn tidy(&mut self) {
        let mut end = 0;
        let runs = self.runs.drain(..).map(|(owner, length)| {
            end += length;
            (owner, end - length..end)
        });
        let mut runs: Vec<_> = runs.collect();
        runs.sort_unstable_by_key(|it| it.0);
        let mut items = Vec::with_capacity(self.items.len());
        for (owner, range) in runs {
            match self.runs.last_mut() {
                Some((last, length)) if *last == owner => *length += range.len(),
                _ => self.runs.push((owner, range.len())),
            }
            items.extend_from_slice(&self.items[range]);
        }
        (self.items, self.splits) = (items, 0);
        self.changed.clear();
        self.mark(0..end);
    }

    /// Ranges that cover the items that differ from the last time that this was asked.
    pub fn take_changes(&mut self) -> Vec<Range<usize>> {
        let (mut ranges, length) = (std::mem::take(&mut self.changed), self.items.len());
        ranges.iter_mut().for_each(|it| it.end = it.end.min(length));
        ranges.retain(|it| !it.is_empty());
        ranges.sort_unstable_by_key(|it| it.start);
        ranges.dedup_by(|next, last| {
            let is_close = next.start <= last.end + WORTH_A_CALL;
            last.end = last.end.max(if is_close { next.end } else { 0 });
            is_close
        });
        ranges
    }

    fn mark(&mut self, range: Range<usize>) {
        match self.changed.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => self.changed.push(range),
        }
    }
}

#[cfg(test)]
mod tests {
    use city::Dice;

    use super::*;

    #[test]
    fn a_copy_that_takes_only_the_changes_holds_what_was_added_and_not_removed() {
        let (mut shelf, mut dice) = (Shelf::default(), Dice::new(5));
        let (mut expected, mut copy) = (Vec::<(usize, usize)>::new(), Vec::new());
        let (mut copied, mut held, mut tidied) = (0, 0, 0);
        for owner in 0..1500_usize {
            let gone: Vec<_> =
                (owner.saturating_sub(200)..owner).filter(|_| dice.unit() < 0.03).collect();
            shelf.remove(&gone);
            expected.retain(|it| !gone.contains(&it.0));
            for item in 0..(dice.unit() * 200.0) as usize {
                shelf.push(owner, (owner, item));
                expected.push((owner, item));
            }
            if shelf.is_untidy() {
                shelf.tidy();
                tidied += 1;
            }
            copy.resize(shelf.items().len(), (0, 0));
            for range in shelf.take_changes() {
                copied += range.len();
                copy[range.clone()].copy_from_slice(&shelf.items()[range]);
            }
            held += copy.len();
            let mut sorted = copy.clone();
            sorted.sort_unstable();
            assert_eq!(sorted, expected);
        }
        assert!(tidied > 0 && copied * 10 < held, "{tidied} tidyings, {copied} of {held} copied");
    }
}

//! Who holds each piece of road, tick by tick, through one day.

use std::ops::{BitAnd, Range};

use city::{Cell, Grid, Side, clock::DAY_SECONDS};

/// The seconds in which a car covers one [`Quarter`] at full speed.
pub const TICK: f64 = 0.5;
pub const TICKS_A_DAY: u32 = (DAY_SECONDS / TICK) as u32;

/// A corner of a cell, 5 m square: a car's length of one lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quarter {
    cell: Cell,
    corner: usize,
}

impl Quarter {
    /// The `nth` that a car covers in `cell`, having come in on the right towards `heading`. It
    /// covers one to turn right, two to go straight on and three to turn left.
    pub fn nth(cell: Cell, heading: Side, nth: u8) -> Self {
        Self { cell, corner: (heading as usize + 4 - usize::from(nth)) % 4 }
    }
}

/// Some of the next [`Ticks::SPAN`] ticks. The soonest is the highest bit, so that the carry of an
/// addition runs back in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticks(u128);

impl Ticks {
    pub const SPAN: u32 = u128::BITS;
    pub const ALL: Self = Self(u128::MAX);

    pub fn of(range: Range<u32>) -> Self {
        Self(u128::MAX.unbounded_shr(range.start) & !u128::MAX.unbounded_shr(range.end))
    }

    /// The first `length` ticks of every 32, when the cycle is `phase` ticks old now.
    pub fn recurring(length: u32, phase: u32) -> Self {
        let cycle = (!(u32::MAX >> length)).rotate_left(phase);
        Self(u128::from(cycle) * 0x1_0000_0001_0000_0001_0000_0001)
    }

    /// Each of these, that many ticks sooner.
    pub fn sooner(self, ticks: u32) -> Self {
        Self(self.0 << ticks)
    }

    /// Those that begin a run of `length`.
    pub fn lasting(self, length: u32) -> Self {
        (1..length).fold(self, |all, ticks| all & self.sooner(ticks))
    }

    /// Those from which an unbroken run leads to one of `ends`.
    pub fn leading_to(self, ends: Self) -> Self {
        let ends = ends.0 & self.0;
        Self((ends.wrapping_add(self.0) ^ self.0) & self.0 | ends)
    }

    pub fn has(self, tick: u32) -> bool {
        self.first_from(tick) == Some(tick)
    }

    pub fn first_from(self, tick: u32) -> Option<u32> {
        Some((self & Self::of(tick..Self::SPAN)).0.leading_zeros()).filter(|&it| it < Self::SPAN)
    }
}

impl BitAnd for Ticks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// One quarter's bookings, with room to look a whole span past the end of the day.
type Diary = [u128; (TICKS_A_DAY / Ticks::SPAN) as usize + 2];

#[derive(Default)]
pub struct Timetable {
    /// For each cell with a booking, its place in `diaries`.
    places: Grid<Option<u32>>,
    diaries: Vec<[Diary; 4]>,
}

impl Timetable {
    /// When a quarter is free, counted from the day's tick `from`.
    pub fn free(&self, quarter: Quarter, from: u32) -> Ticks {
        let Some(place) = self.places.get(quarter.cell) else { return Ticks::ALL };
        let (diary, (word, bit)) = (&self.diaries[place as usize][quarter.corner], split(from));
        Ticks(!(diary[word] << bit | diary[word + 1].unbounded_shr(Ticks::SPAN - bit)))
    }

    pub fn book(&mut self, quarter: Quarter, from: u32, Ticks(held): Ticks) {
        let place = *self.places.get_mut(quarter.cell).get_or_insert_with(|| {
            self.diaries.push(Default::default());
            self.diaries.len() as u32 - 1
        });
        let (diary, (word, bit)) = (&mut self.diaries[place as usize][quarter.corner], split(from));
        diary[word] |= held >> bit;
        diary[word + 1] |= held.unbounded_shl(Ticks::SPAN - bit);
    }
}

fn split(tick: u32) -> (usize, u32) {
    ((tick / Ticks::SPAN) as usize, tick % Ticks::SPAN)
}

#[cfg(test)]
mod tests {
    use city::Dice;

    use super::*;

    #[test]
    fn a_booking_is_seen_from_any_tick() {
        let (mut timetable, mut dice) = (Timetable::default(), Dice::new(1));
        let (quarter, mut taken) = (Quarter::nth(Cell::CENTRE, Side::East, 1), Vec::new());
        for _ in 0..20 {
            let (from, start) = (dice.below(TICKS_A_DAY), dice.below(120));
            timetable.book(quarter, from, Ticks::of(start..start + 7));
            taken.extend(from + start..from + start + 7);
        }
        for (from, ahead) in (0..TICKS_A_DAY).flat_map(|it| (0..128).map(move |to| (it, to))) {
            assert_eq!(timetable.free(quarter, from).has(ahead), !taken.contains(&(from + ahead)));
        }
    }

    #[test]
    fn a_wait_reaches_back_only_through_free_ticks() {
        let mut dice = Dice::new(2);
        let mut random = || (0..8).fold(0, |all, _| all << 16 | u128::from(dice.below(1 << 16)));
        for _ in 0..200 {
            let (free, ends) = (Ticks(random() | random()), Ticks(random() & random()));
            for tick in 0..Ticks::SPAN {
                let mut run = (tick..Ticks::SPAN).take_while(|&it| free.has(it));
                assert_eq!(free.leading_to(ends).has(tick), run.any(|it| ends.has(it)));
            }
        }
    }
}

//! From a triangle to the samples that it covers.

use std::ops::Range;

use glam::Vec2;
use wide::f32x4;

/// Samples are kept and filled in groups of this many.
pub const LANES: usize = 4;

/// The first sample at or after `x`, of `count` that lie at whole numbers from 0.
#[inline]
pub fn first_from(x: f32, count: usize) -> usize {
    let x = x.max(0.0).min(count as f32);
    let whole = x as i32;
    (whole + i32::from((whole as f32) < x)) as usize
}

/// The nearest whole number to `x`, which must be under four million. Adding so large a number
/// leaves no bits for a fraction, and is quicker than a cast, which has to saturate.
#[inline]
pub fn nearest(x: f32) -> i32 {
    const LARGE: f32 = (3 << 22) as f32;
    (x + LARGE).to_bits().wrapping_sub(LARGE.to_bits()).cast_signed()
}

/// Takes the samples between two x in a row of `width`, a few at a time. `fill` is given the first
/// one's place, their x, and a mask of those that are in the span.
#[inline]
pub fn fill(from: f32, to: f32, width: usize, mut fill: impl FnMut(usize, f32x4, f32x4)) {
    let limit = width as i32 as f32;
    let ends = f32x4::from([from, to, 0.0, 0.0]).fast_max(f32x4::ZERO).fast_min(limit.into());
    let [from, to, ..] = ends.to_array();
    // Whole groups, so that a load never straddles the last store.
    let mut first = nearest(from) & !(LANES as i32 - 1);
    while (first as f32) < to {
        let x = f32x4::from([0.0, 1.0, 2.0, 3.0]) + first as f32;
        fill(first as usize, x, x.simd_ge(f32x4::splat(from)) & x.simd_lt(f32x4::splat(to)));
        first += LANES as i32;
    }
}

/// Puts corners in order from the top.
#[inline]
pub fn sort<T: Copy>(corners: [T; 3], y: impl Fn(T) -> f32) -> [T; 3] {
    let order = |a: T, b: T| if y(b) < y(a) { (b, a) } else { (a, b) };
    let (a, b) = order(corners[0], corners[1]);
    let (b, c) = order(b, corners[2]);
    let (a, b) = order(a, b);
    [a, b, c]
}

/// Gives each of `rows` that crosses a sorted triangle, with the x of its left and right ends.
/// An edge is worked out from its upper end alone, so triangles that share one leave no crack.
#[inline]
pub fn scan([a, b, c]: [Vec2; 3], rows: Range<usize>, mut span: impl FnMut(usize, f32, f32)) {
    let row = |corner: Vec2| first_from(corner.y, rows.end).max(rows.start);
    let slope = |from: Vec2, to: Vec2| (to.x - from.x) / (to.y - from.y);
    let long = slope(a, c);
    for (from, to) in [(a, b), (b, c)] {
        let short = slope(from, to);
        for row in row(from)..row(to) {
            let y = row as i32 as f32;
            let (one, other) = (a.x + (y - a.y) * long, from.x + (y - from.y) * short);
            span(row, if one < other { one } else { other }, if one > other { one } else { other });
        }
    }
}

#[cfg(test)]
mod tests {
    use city::Dice;
    use glam::vec2;

    use super::*;

    #[test]
    fn a_fan_of_triangles_covers_every_sample_exactly_once() {
        const SIDE: usize = 24;
        let mut dice = Dice::new(3);
        for round in 0..500 {
            // Every other hub lies on a sample, where ties have to be broken.
            let hub = vec2(dice.unit(), dice.unit()) * SIDE as f32;
            let hub = if round % 2 == 0 { hub.floor() } else { hub };
            let rim = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|way| hub + Vec2::from(way) * (30.0 + (dice.unit() * 900.0).floor()));
            let mut hits = [[0; SIDE]; SIDE];
            for i in 0..4 {
                scan(sort([hub, rim[i], rim[(i + 1) % 4]], |it| it.y), 0..SIDE, |row, from, to| {
                    fill(from, to, SIDE, |first, _, mask| {
                        (0..LANES)
                            .for_each(|it| hits[row][first + it] += mask.to_bitmask() >> it & 1);
                    });
                });
            }
            assert_eq!(hits, [[1; SIDE]; SIDE], "round {round}");
        }
    }
}

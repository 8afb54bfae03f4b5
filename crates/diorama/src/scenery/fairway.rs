//! The two lanes that boats keep to, and that nothing is moored in.

use glam::Vec3;

use crate::life::ease;

/// A z, and the x of each lane there. They go through the two arches of a bridge, and merge at the
/// river's bends, where it is narrow and one arch is dry.
const COURSE: [(f32, [f32; 2]); 8] = [
    (-86.0, [76.6, 83.4]),
    (-56.0, [84.4, 84.4]),
    (-36.0, [84.4, 84.4]),
    (-5.0, [86.6, 93.4]),
    (15.0, [86.6, 93.4]),
    (38.0, [95.5, 95.5]),
    (64.0, [95.5, 95.5]),
    (95.0, [96.6, 103.4]),
];

/// The x of the southbound lane and of the northbound one.
pub fn lanes(z: f32) -> [f32; 2] {
    let next = COURSE.partition_point(|it| it.0 <= z).clamp(1, COURSE.len() - 1);
    let ((start, from), (end, to)) = (COURSE[next - 1], COURSE[next]);
    let along = ease((z - start) / (end - start));
    [0, 1].map(|lane| from[lane] + (to[lane] - from[lane]) * along)
}

/// Whether passing boats stay clear of everything within `half_width` of a berth's middle, which
/// is no longer than a boat.
pub fn is_clear(middle: Vec3, half_width: f32) -> bool {
    let mut passing = [-7.0, 0.0, 7.0].into_iter().flat_map(|along| lanes(middle.z + along));
    passing.all(|x| (x - middle.x).abs() > half_width + 1.3)
}

//! Where the camera is, as a link and as a map need it.

use std::{f32::consts::TAU, fmt};

use glam::{Vec3Swizzles, vec3};

use crate::camera::{Orbit, View};

/// No figure in a link is larger, in metres or degrees.
const LIMIT: f32 = 1e6;

/// Exactly where the camera stands. As text it is the point that it looks at (metres east, up and
/// south), its yaw and its pitch in degrees, and its distance: `12.5,0,-40,341,32,260`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance(pub(crate) Orbit);

impl Stance {
    pub fn read(text: &str) -> Option<Self> {
        let figure = |text: &str| text.trim().parse().ok().filter(|it: &f32| it.abs() < LIMIT);
        let figures: Vec<f32> = text.split(',').map(figure).collect::<Option<_>>()?;
        let [x, y, z, yaw, pitch, distance] = figures.try_into().ok()?;
        let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
        (distance > 0.0).then_some(Self(Orbit { target: vec3(x, y, z), yaw, pitch, distance }))
    }
}

impl fmt::Display for Stance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Orbit { target, yaw, pitch, distance } = self.0;
        let (yaw, pitch) = (yaw.rem_euclid(TAU).to_degrees(), pitch.to_degrees());
        let figures = [target.x, target.y, target.z, yaw, pitch, distance];
        out.write_str(
            &figures.map(|it| ((f64::from(it) * 100.0).round() / 100.0).to_string()).join(","),
        )
    }
}

/// The camera on a map, in metres east and south.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearings {
    /// Where a walker stands, or else the ground that the camera circles.
    pub position: [f32; 2],
    /// Which way it looks, in radians clockwise from north.
    pub heading: f32,
    /// The ground in the picture as far as the haze, clockwise from the top left corner.
    pub footprint: [[f32; 2]; 4],
}

impl Bearings {
    pub(crate) fn of(view: &View) -> Self {
        let eye = view.eye.xz();
        let seen = view.corners().map(|it| eye + (it - eye).clamp_length_max(view.reach()));
        Self {
            position: view.orbit.target.xz().lerp(eye, view.afoot).into(),
            heading: (-view.orbit.yaw).rem_euclid(TAU),
            footprint: seen.map(Into::into),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_stance_is_written_as_it_was_read() {
        let text = Stance::read(" 12.5, 0,-40.25,-19,32,260").map(|it| it.to_string());
        assert_eq!(text.as_deref(), Some("12.5,0,-40.25,341,32,260"));
    }

    #[test]
    fn anything_but_six_modest_figures_is_no_stance() {
        let short = ["", "1,2,3", "1,2,3,4,5,6,7", "1,2,3,4,5,", "1,2,3,4,5,0"];
        for text in short.into_iter().chain(["nan,2,3,4,5,6", "1,2,inf,4,5,6", "1e9,2,3,4,5,6"]) {
            assert_eq!(Stance::read(text), None, "{text}");
        }
    }

    #[test]
    fn a_camera_in_the_west_heads_east_with_its_footprint_before_it() {
        let orbit = Stance::read("100,0,50,270,40,200").unwrap().0;
        let bearings = Bearings::of(&View::new(orbit, vec2(800.0, 600.0)));
        let [far_left, far_right, near_right, _] = bearings.footprint;
        assert_eq!(
            (bearings.position, bearings.heading.to_degrees().round()),
            ([100.0, 50.0], 90.0)
        );
        assert!(far_left[0] > 100.0 && near_right[0] < 100.0);
        assert!(far_left[1] < 50.0 && far_right[1] > 50.0);
    }
}

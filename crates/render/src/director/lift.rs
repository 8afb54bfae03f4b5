//! Carries the rig's camera over towers. Their sides are too steep to ride on, so it looks ahead
//! and starts to rise early, and holds the rig back whenever it has not risen enough.

use city::City;
use diorama::Roofs;

use crate::{camera::Orbit, rig::Rig};

/// The moments to come, in seconds, for which it makes ready.
const FORESIGHT: [f32; 5] = [0.08, 0.25, 0.5, 0.8, 1.1];
/// Each of its two stages closes by a factor of e this many times a second, rising and sinking.
const RATE: (f32, f32) = (3.0, 2.5);
/// Within this many metres of a building, the rig slows.
const CUSHION: f32 = 5.0;

/// Metres above where the rig would have the eye. The second stage follows the first, so that the
/// climb starts as gently as it ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lift([f32; 2]);

impl Lift {
    /// As it would be had the rig long been where it is.
    pub fn settled(rig: &Rig, city: &City, roofs: &mut Roofs) -> Self {
        Self([needed(rig.orbit(), city, roofs); 2])
    }

    pub fn metres(self) -> f32 {
        self.0[1]
    }

    pub fn carry(&mut self, rig: &mut Rig, city: &City, roofs: &mut Roofs, dt: f32) {
        let (eye, now) = (rig.orbit().eye(), needed(rig.orbit(), city, roofs));
        let ahead = FORESIGHT.map(|seconds| rig.foresee(seconds));
        let ahead = ahead.into_iter().filter(|it| it.eye().distance(eye) > 1.0);
        let mut wanted = ahead.map(|it| needed(it, city, roofs)).fold(now, f32::max);
        for stage in &mut self.0 {
            let rate = if wanted > *stage { RATE.0 } else { RATE.1 };
            *stage += (wanted - *stage) * (1.0 - (-rate * dt).exp());
            wanted = *stage;
        }
        let risen = ((eye.y + self.metres()) / (eye.y + now)).min(1.0);
        // A hand that keeps on would overcome that alone, so the last metres to a wall are slower still.
        let room = roofs.room(city, rig.orbit().raised_to(eye.y + self.metres()).eye());
        rig.advance(dt * risen.powi(6) * (room / CUSHION).min(1.0).powi(2));
    }
}

fn needed(orbit: Orbit, city: &City, roofs: &mut Roofs) -> f32 {
    (roofs.berth(city, orbit.eye()) - orbit.eye().y).max(0.0)
}

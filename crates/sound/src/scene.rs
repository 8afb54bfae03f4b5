//! What there is to hear at one moment, and how much of it reaches the visitor.

use city::{CELL_METRES, Rect};

/// Places are in metres east and south.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub ear: Ear,
    /// Unix seconds.
    pub now: f64,
    pub hour: f32,
    /// From 0 to 1.
    pub rain: f32,
    pub is_snowing: bool,
    pub cars: Vec<Car>,
    pub works: Vec<Works>,
    /// How many petitions have been granted.
    pub granted: u32,
    /// The worst road, if it is jammed.
    pub jam: Option<Rect>,
}

#[derive(Clone, Copy, Debug)]
pub struct Car {
    pub place: [f32; 2],
    /// Metres a second.
    pub speed: f32,
}

/// A building that is going up.
#[derive(Clone, Debug)]
pub struct Works {
    pub lot: Rect,
    /// When each of its levels is put in place, in Unix seconds, from the lowest.
    pub levels: Vec<f64>,
}

/// It listens where the camera looks. From farther back it takes in more, and all of it more softly.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ear {
    pub place: [f32; 2],
    /// The way that it faces, of any length.
    pub ahead: [f32; 2],
    /// To the camera. It is 0 on foot.
    pub distance: f32,
}

impl Ear {
    /// What is left of a sound that is all around, from 0 to 1.
    pub(crate) fn closeness(self) -> f32 {
        1.0 / (1.0 + self.distance / 600.0)
    }

    /// What is left of a sound at `place` that on foot is halved in `carry` metres, and its pan.
    pub(crate) fn hears(self, place: [f32; 2], carry: f32) -> (f32, f32) {
        let ([x, z], [ahead_x, ahead_z]) =
            ([0, 1].map(|it| place[it] - self.place[it]), self.ahead);
        let (squared, reach) = (x * x + z * z, carry + 0.3 * self.distance);
        let fading = 1.0 / (1.0 + squared / (reach * reach));
        let rightward =
            (z * ahead_x - x * ahead_z) / (ahead_x * ahead_x + ahead_z * ahead_z + 1e-6).sqrt();
        let pan = 0.8 * rightward / (squared + reach * reach / 4.0).sqrt();
        ((fading - 0.02).max(0.0) * self.closeness(), pan)
    }
}

pub(crate) fn middle(Rect { x, z, w, d }: Rect) -> [f32; 2] {
    [(x, w), (z, d)].map(|(first, cells)| (first as f32 + cells as f32 / 2.0) * CELL_METRES)
}

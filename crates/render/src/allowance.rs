//! The time that a frame may spend on building chunks and painting signs.

/// In milliseconds. A frame at 60 a second gets the least, and no frame is a long task.
const LIMITS: (f64, f64) = (1.0, 20.0);

pub struct Allowance {
    until: f64,
}

impl Allowance {
    /// A small share of a frame's length, so that a slow device still fills the picture in seconds.
    pub fn share_of(milliseconds: f64) -> Self {
        Self { until: clock() + (milliseconds / 12.0).clamp(LIMITS.0, LIMITS.1) }
    }

    pub fn remains(&self) -> bool {
        clock() < self.until
    }
}

pub fn clock() -> f64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0.0, |it| it.now())
}

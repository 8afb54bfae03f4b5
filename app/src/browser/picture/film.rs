//! The timelapse: the whole log dated afresh, so that all of it is built in twenty seconds.
//!
//! The film's city is folded a little ahead of its time. Chunks are then built before anything in
//! them is born, and the shaders raise each building as they would a live one.

use city::{CELL_METRES, City, Event, chronicle::Stop, clock::GOLDEN_HOUR};
use render::Survey;

/// The seconds of building in a second of film.
const PACE: f64 = 18.0;
/// In seconds of film, like the rest: when the village is begun, and when the first petition is.
const VILLAGE: (f64, f64) = (0.2, 2.2);
/// From the first petition to the last, and the most for each where there are few.
const GROWTH: (f64, f64) = (14.3, 3.0);
/// For the last buildings to be finished and looked at.
const FINALE: f64 = 3.5;
/// How far ahead the city is folded, at least and at most.
const LEAD: (f64, f64) = (0.15, 0.35);
/// How far behind it may fall while a slow device builds its chunks.
const PATIENCE: f64 = 0.8;
/// The light crosses a single day, since a city's own days would strobe.
const FIRST_HOUR: f32 = 8.5;
/// The radians that the camera turns, and the views that steer it.
const TURN: f32 = 0.9;
const VIEWS: u32 = 12;
/// The film is dated this long before the founding, so that no chunk of the real city that stands
/// in for one of the film's has anything born in it.
const PREHISTORY: f64 = 1e5;

pub struct Film {
    pub city: City,
    pub seconds: f64,
    /// It waits on its first frame until that is whole.
    pub is_rolling: bool,
    /// The second at which each event happens.
    cues: Vec<f64>,
    epoch: f64,
    /// The second up to which `city` is folded.
    folded: f64,
    views: Vec<[f32; 3]>,
}

impl Film {
    /// Of the city so far, wound on to the stop numbered `from`.
    pub fn new(live: &City, stops: &[Stop], from: u32) -> Self {
        let cues = cues(stops);
        let start = stops.get(from as usize).filter(|_| from > 0);
        let seconds = start.and_then(|stop| cues.get(stop.version as usize - 1)).copied();
        let mut film = Self {
            city: City::default(),
            seconds: seconds.unwrap_or_default(),
            is_rolling: false,
            cues,
            epoch: live.founded() - PREHISTORY,
            folded: f64::NEG_INFINITY,
            views: Vec::new(),
        };
        let versions = (0..=VIEWS).map(|view| {
            let seconds = film.length() * f64::from(view) / f64::from(VIEWS);
            film.version_at(seconds.max(VILLAGE.1))
        });
        film.views = extents(live, versions);
        film.fold(live, true);
        film
    }

    /// `is_whole` says that the last frame had every chunk that it wanted.
    pub fn advance(&mut self, live: &City, dt: f64, is_whole: bool) {
        self.is_rolling |= is_whole;
        if self.is_rolling {
            self.seconds += dt;
            self.fold(live, is_whole);
        }
    }

    /// The nearest chunks are built first, so folding on before the picture is whole would starve
    /// the farthest. A slow device is waited for, up to a point.
    fn fold(&mut self, live: &City, is_whole: bool) {
        let lead = self.folded - self.seconds;
        if lead < if is_whole { LEAD.0 } else { -PATIENCE } {
            self.folded = self.seconds + LEAD.1;
            let date = |event: &Event| self.epoch + PACE * self.cues[event.id.0 as usize - 1];
            let version = self.version_at(self.folded);
            self.city.retell(live, version, date);
        }
    }

    fn length(&self) -> f64 {
        self.cues.last().map_or(0.0, |last| last + FINALE)
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= self.length()
    }

    fn version_at(&self, seconds: f64) -> u32 {
        self.cues.partition_point(|&cue| cue <= seconds) as u32
    }

    /// How many events have happened in it.
    pub fn version(&self) -> u32 {
        self.version_at(self.seconds).min(self.city.version())
    }

    pub fn now(&self) -> f64 {
        self.epoch + PACE * self.seconds
    }

    fn gone(&self) -> f32 {
        (self.seconds / self.length()).min(1.0) as f32
    }

    pub fn hour(&self) -> f32 {
        FIRST_HOUR + (GOLDEN_HOUR - FIRST_HOUR) * self.gone()
    }

    /// A Bézier curve among its views, which follows the city's growth and none of its lurches.
    pub fn survey(&self) -> Survey {
        let (mut views, gone) = (self.views.clone(), self.gone());
        while views.len() > 1 {
            let between = |[from, to]: &[[f32; 3]; 2]| {
                std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * gone)
            };
            views = views.array_windows().map(between).collect();
        }
        let [x, z, scale] = views.pop().unwrap_or_default();
        Survey { centre: [x, z], radius: scale.exp(), turned: TURN * (gone - 0.6) }
    }
}

/// Petitions come faster and faster, so that the first can be told apart and the last are a flood.
fn cues(stops: &[Stop]) -> Vec<f64> {
    let Some((village, petitions)) = stops.split_first() else { return Vec::new() };
    let founding = (0..village.version).map(|event| {
        VILLAGE.0 + 0.6 * (VILLAGE.1 - VILLAGE.0) * f64::from(event) / f64::from(village.version)
    });
    let mut cues: Vec<_> = founding.collect();
    let intervals = petitions.len().saturating_sub(1) as f64;
    let size = |petitions: f64| (petitions + 8.0).cbrt() - 2.0;
    let seconds_a_size = GROWTH.0.min(GROWTH.1 * intervals) / size(intervals.max(1.0));
    for (before, stop) in (0..).zip(petitions) {
        cues.resize(stop.version as usize, VILLAGE.1 + seconds_a_size * size(f64::from(before)));
    }
    cues
}

/// The middle of the buildings at each version, in metres, and the logarithm of their radius. It
/// goes by their spread, since a lone farm can double a city's bounds.
fn extents(live: &City, versions: impl Iterator<Item = u32>) -> Vec<[f32; 3]> {
    let (mut buildings, mut sums) = (live.buildings().peekable(), [0.0; 4]);
    let extent = |version| {
        while let Some(it) = buildings.next_if(|it| it.event.id.0 <= version) {
            let cell = it.building.lot.middle();
            let [x, z] = [cell.x, cell.z].map(|cells| f64::from(cells) * f64::from(CELL_METRES));
            sums.iter_mut().zip([1.0, x, z, x * x + z * z]).for_each(|(sum, term)| *sum += term);
        }
        let [_, x, z, squares] = sums.map(|sum| sum / f64::max(sums[0], 1.0));
        let radius = (2.0 * (squares - x * x - z * z)).max(0.0).sqrt() + 20.0;
        [x, z, radius.ln()].map(|it| it as f32)
    };
    versions.map(extent).collect()
}

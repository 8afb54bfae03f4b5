//! Which moment the picture shows. It is the live city, except as the page opens and after `seek`.

use city::{City, Event, EventId, PetitionId, clock};

/// The light that the page opens in, whatever the city's hour.
const GOLDEN_HOUR: f32 = 17.6;
/// Seconds from opening until the light starts for the live hour, and until it is there.
const BLEND: (f64, f64) = (7.0, 15.0);
/// Seconds from opening until a replay starts, as the landing flight ends.
const REPLAY_DELAY: f64 = 6.0;

#[derive(Default)]
pub struct Timeline {
    /// Holds the light still.
    hour: Option<f32>,
    /// When the golden opening began.
    opened: Option<f64>,
    /// A time that the picture is held at, and the city as it was then.
    held: Option<(f64, City)>,
    /// The city with its latest building dated afresh, and that building.
    replay: Option<(City, EventId)>,
}

impl Timeline {
    pub fn at(hour: Option<f32>) -> Self {
        Self { hour, ..Self::default() }
    }

    /// Opens in golden light, and replays the latest real build unless it is still going on.
    pub fn open(&mut self, live: &City, now: f64) {
        self.opened = Some(now);
        let latest = live.buildings().rev().find(|it| !it.building.infill);
        let Some(latest) = latest
            .filter(|it| it.event.petition_id != PetitionId::GENESIS && it.progress(now) >= 1.0)
        else {
            return;
        };
        let again = |event: &Event| {
            let is_replayed = event.id == latest.event.id;
            Event { t: if is_replayed { now + REPLAY_DELAY } else { event.t }, ..event.clone() }
        };
        self.replay =
            City::fold(live.log().iter().map(again)).ok().map(|city| (city, latest.event.id));
    }

    /// Holds the picture at `t`, or with none lets it go live again.
    pub fn seek(&mut self, live: &City, t: Option<f64>) {
        let then = |t: f64| {
            let t = t.max(live.founded());
            Some((t, City::fold(live.log().iter().take_while(|event| event.t <= t).cloned()).ok()?))
        };
        *self = Self { held: t.and_then(then), ..Self::at(self.hour) };
    }

    /// Ends a replay that is over, or that real news has overtaken.
    pub fn advance(&mut self, live: &City, now: f64) {
        self.replay.take_if(|(city, id)| {
            city.version() != live.version()
                || city.building(*id).is_none_or(|it| it.progress(now) >= 1.0)
        });
    }

    pub fn replaying(&self) -> Option<EventId> {
        self.replay.as_ref().map(|&(_, id)| id)
    }

    /// The city and the time to draw, given the live ones.
    pub fn moment<'a>(&'a self, live: &'a City, now: f64) -> (&'a City, f64) {
        match (&self.held, &self.replay) {
            (Some((t, city)), _) => (city, *t),
            (_, Some((city, _))) => (city, now),
            _ => (live, now),
        }
    }

    pub fn light(&self, founded: f64, now: f64) -> f32 {
        match (self.hour, self.opened) {
            (Some(hour), _) => hour,
            (_, Some(opened)) if now < opened + BLEND.1 => {
                let way = (clock::hour(founded, opened + BLEND.1) - GOLDEN_HOUR + 12.0)
                    .rem_euclid(24.0)
                    - 12.0;
                let gone = ((now - opened - BLEND.0) / (BLEND.1 - BLEND.0)).max(0.0) as f32;
                (GOLDEN_HOUR + way * gone * gone * (3.0 - 2.0 * gone)).rem_euclid(24.0)
            }
            _ => clock::hour(founded, now),
        }
    }
}

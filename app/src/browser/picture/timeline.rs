//! Which moment the picture shows, and in what light.

use city::{
    City, EventId, PetitionId,
    clock::{self, GOLDEN_HOUR},
};
use diorama::Diorama;

use super::{film::Film, replay::Replay};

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
    pub showing: Showing,
}

#[derive(Default)]
pub enum Showing {
    #[default]
    Live,
    /// The live city, with its latest building going up again.
    Replay(Replay),
    /// A time, and the city as it was then.
    Held(f64, City),
    Film(Film),
}

impl Timeline {
    pub fn at(hour: Option<f32>) -> Self {
        Self { hour, ..Self::default() }
    }

    /// Opens in golden light, and replays the latest real build unless it is still going on.
    pub fn open(&mut self, live: &City, now: f64) {
        self.opened = Some(now);
        let latest = live.buildings().rev().find(|it| !it.building.infill);
        self.showing = latest
            .filter(|it| it.event.petition_id != PetitionId::GENESIS && it.progress(now) >= 1.0)
            .and_then(|it| Replay::of_building(live, it.event.id, now + REPLAY_DELAY))
            .map_or(Showing::Live, Showing::Replay);
    }

    /// Holds the picture at `t`, with the events up to then and no more than `version` of them.
    pub fn hold(&mut self, live: &City, t: f64, version: Option<u32>, diorama: &mut Diorama) {
        let t = t.max(live.founded());
        let version =
            (clock::version_at(live.log(), t) as u32).min(version.unwrap_or(u32::MAX)).max(1);
        let mut city = match self.show(Showing::Live, diorama) {
            Showing::Held(_, city) if city.version() <= version => city,
            _ => City::default(),
        };
        city.retell(live, version, |event| event.t);
        diorama.rewind(live, version);
        self.showing = Showing::Held(t, city);
    }

    /// Cuts to something else, and returns what was showing.
    pub fn show(&mut self, showing: Showing, diorama: &mut Diorama) -> Showing {
        if let Showing::Replay(replay) = &self.showing {
            replay.unsettle(diorama);
        }
        self.opened = None;
        std::mem::replace(&mut self.showing, showing)
    }

    /// Ends a replay that is over or that real news has overtaken, and a film that has run out.
    pub fn advance(&mut self, live: &City, now: f64, diorama: &mut Diorama) {
        match &self.showing {
            Showing::Replay(it) if it.city.version() != live.version() || now >= *it.span.end() => {
                it.unsettle(diorama);
                self.showing = Showing::Live;
            }
            // It ends in golden light, which turns to the live hour as an opening's does.
            Showing::Film(film) if film.is_over() => {
                (self.showing, self.opened) = (Showing::Live, Some(now - BLEND.0));
            }
            _ => {}
        }
    }

    pub fn replaying(&self) -> Option<EventId> {
        if let Showing::Replay(replay) = &self.showing { Some(replay.sight) } else { None }
    }

    pub fn film(&self) -> Option<&Film> {
        if let Showing::Film(film) = &self.showing { Some(film) } else { None }
    }

    /// The city and the time to draw, given the live ones.
    pub fn moment<'a>(&'a self, live: &'a City, now: f64) -> (&'a City, f64) {
        match &self.showing {
            Showing::Live => (live, now),
            Showing::Replay(replay) => (&replay.city, now),
            Showing::Held(t, city) => (city, *t),
            Showing::Film(film) => (&film.city, film.now()),
        }
    }

    /// The hour, where it is not the one that goes with the time.
    pub fn hour(&self) -> Option<f32> {
        self.hour.or(self.film().map(Film::hour))
    }

    pub fn light(&self, founded: f64, now: f64) -> f32 {
        match (self.hour(), self.opened) {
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

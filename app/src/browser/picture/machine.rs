//! The time machine's works: what its controls do to the stage, and what it says of the moment.

use city::{Census, City, Standing, clock};
use js_sys::{Date, JSON};
use leptos::prelude::*;

use super::{film::Film, recorder::Recorder, stage::Stage, timeline::Showing, view_link};
use crate::{
    browser::world::census,
    hud::{Moment, Reel, Travel},
    links,
};

const DATE_STYLE: &str = r#"{"day": "numeric", "month": "short", "year": "numeric",
    "hour": "2-digit", "minute": "2-digit", "timeZoneName": "short"}"#;

impl Stage {
    pub(super) fn travel(&mut self, live: &City, travel: Travel) {
        self.recorder = None;
        match travel {
            // A browser takes longer over its first date than over a whole step.
            Travel::Prepare => _ = date(0.0),
            Travel::To(stop) => self.stop_at(live, stop),
            Travel::Play => self.play(live, self.stop().unwrap_or_default()),
            Travel::Pause => self.stop().into_iter().for_each(|stop| self.stop_at(live, stop)),
            Travel::Record => {
                self.recorder = Recorder::of(&self.canvas).ok();
                self.world.live.no_video.set(self.recorder.is_none());
                if self.recorder.is_some() {
                    self.play(live, 0);
                }
            }
            Travel::Home => {
                self.world.live.machine_open.set(false);
                _ = view_link::forget_the_moment();
                if self.stop().is_some() {
                    self.seek(live, None, None);
                    self.selected = None;
                }
            }
        }
    }

    /// Holds the picture at a time, or with none lets it go live again.
    pub(super) fn seek(&mut self, live: &City, t: Option<f64>, version: Option<u32>) {
        match t {
            Some(t) => self.timeline.hold(live, t, version, &mut self.diorama),
            None => _ = self.timeline.show(Showing::Live, &mut self.diorama),
        }
        self.recorder = None;
        self.viewer.cut();
    }

    /// Each stop is shown finished, on the first golden afternoon after it. At their own hours, a
    /// drag along them would strobe.
    pub(super) fn stop_at(&mut self, live: &City, number: u32) {
        let stop = self.chronicle.stops().get(number as usize).copied();
        let stop = stop.filter(|_| number < self.chronicle.present());
        let t = stop.map(|it| clock::opening_day(live.founded(), it.t));
        self.seek(live, t, stop.map(|it| it.version));
        let newest = |it: &Standing| !it.building.infill;
        let city = self.timeline.moment(live, 0.0).0;
        self.selected = city.buildings().rev().find(newest).map(|it| it.event.id);
        self.selected.take_if(|_| number == 0);
    }

    fn play(&mut self, live: &City, from: u32) {
        let from = if from < self.chronicle.present() { from } else { 0 };
        let film = Film::new(live, self.chronicle.stops(), from);
        self.viewer.survey(film.survey());
        self.timeline.show(Showing::Film(film), &mut self.diorama);
        self.overlay.carded.set(None);
        self.selected = None;
    }

    /// Moves the film on, if one is showing. It must come before a new one's first frame.
    pub(super) fn roll(&mut self, live: &City, dt: f32) {
        let Showing::Film(film) = &mut self.timeline.showing else { return };
        film.advance(live, f64::from(dt), self.viewer.stats().pending_chunks == 0);
        if self.viewer.is_surveying() {
            self.viewer.survey(film.survey());
        }
        self.viewer.cut();
        if let Some(recorder) = self.recorder.take_if(|_| film.is_over()) {
            recorder.save();
        }
    }

    /// Adds the frame that has just been drawn to the video, if one is being made.
    pub(super) fn record(&mut self, moment: &Moment) {
        let is_rolling = self.timeline.film().is_some_and(|film| film.is_rolling);
        if self
            .recorder
            .take_if(|it| is_rolling && it.shoot(&self.canvas, moment).is_err())
            .is_some()
        {
            self.world.live.no_video.set(true);
        }
    }

    /// The number of the stop that is showing; none in the present.
    fn stop(&self) -> Option<u32> {
        let version = match &self.timeline.showing {
            Showing::Live | Showing::Replay(_) => return None,
            Showing::Held(_, city) => city.version(),
            Showing::Film(film) => film.version(),
        };
        Some(self.chronicle.stop_of(version))
    }

    pub(super) fn reel(&self) -> Reel {
        match (self.timeline.film(), &self.recorder) {
            (None, _) => Reel::Still,
            (_, None) => Reel::Playing,
            (_, Some(_)) => Reel::Recording,
        }
    }

    /// What the placards must say instead of the present, if anything.
    pub(super) fn moment(&self, live: &City) -> Option<Moment> {
        let (stop, (city, now)) = (self.stop()?, self.timeline.moment(live, 0.0));
        let (mut census, mut t, mut link) = (census(city, now), now, None);
        if self.timeline.film().is_some() {
            let to_come = city.buildings().rev().take_while(|it| it.event.t > now).count();
            census = Census { buildings: census.buildings - to_come as u32, ..census };
            t = self.chronicle.stops().get(stop as usize)?.t;
        } else {
            link = Some(links::moment(t, city.version()));
        }
        let traffic_index = self.viewer.stats().traffic_index;
        Some(Moment { t, date: date(t), stop, census, traffic_index, link })
    }
}

/// "4 Jan 2027, 14:05 CET". The zone tells it from the city's own clock.
fn date(t: f64) -> String {
    let style = JSON::parse(DATE_STYLE).unwrap_or_default();
    Date::new(&(t * 1000.0).into()).to_locale_string("en-GB", &style).into()
}

//! What the pickers and a view link do to the picture, and the link that leads back to it.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use city::{City, EventId, clock};
use diorama::{Air, Lens, Outlook, Stain, Theme, Weather};
use leptos::{prelude::*, task::spawn_local};
use web_sys::Storage;

use super::{
    frames::update,
    stage::Stage,
    timeline::{Showing, Timeline},
    view_link::ViewLink,
};
use crate::{
    browser::{RETRY_SECONDS, World, fetch, sleep},
    hud::{Errand, Preferences},
};

/// The seconds of a golden opening, after which the weather starts to come in.
const OPENING: f32 = 15.0;
/// Where the browser keeps the visitor's theme.
const THEME: &str = "theme";

#[derive(Default)]
pub struct Optics {
    outlook: Outlook,
    /// The city's version and the number of the visitor's buildings when the stain was made.
    stained: (u32, usize),
    mine: Rc<RefCell<BTreeSet<EventId>>>,
    /// While a lens needs them: whether a petition was in the queue when they were last sent for.
    asked: Option<bool>,
    /// The seconds until the live weather has wholly come in, after a spell of being kept fair.
    respite: f32,
    hour: Option<f32>,
}

impl Optics {
    pub fn outlook(
        &mut self,
        world: &World,
        timeline: &Timeline,
        live: &City,
        dt: f32,
    ) -> &Outlook {
        let (preferences, (city, now)) = (world.live.outlook, timeline.moment(live, world.now()));
        let shared = self.shared_weather(&timeline.showing, live.founded(), now, dt);
        self.outlook.weather = preferences.weather.get().map_or(shared, Weather::air);
        let theme = preferences.theme.get();
        if std::mem::replace(&mut self.outlook.theme, theme) != theme {
            _ = storage().map(|storage| storage.set_item(THEME, theme.id));
        }
        let lens = preferences.lens.get();
        self.ask_for_mine(world, lens);
        self.stain(city, lens, preferences);
        update(preferences.rain, self.outlook.air().rain);
        &self.outlook
    }

    /// That of the last frame.
    pub fn shown(&self) -> &Outlook {
        &self.outlook
    }

    /// An opening is kept fair, and so are the timelapse and its stops, which would flicker.
    fn shared_weather(&mut self, showing: &Showing, founded: f64, now: f64, dt: f32) -> Air {
        let air = Air::at(founded, now);
        self.respite = (self.respite - dt).max(0.0);
        match showing {
            Showing::Live | Showing::Replay(_) => Air::CLEAR.turning(air, Air::TURN - self.respite),
            Showing::Held(..) if now != clock::next(clock::GOLDEN_HOUR, founded, now).floor() => {
                air
            }
            Showing::Held(..) | Showing::Film(_) => {
                self.respite = Air::TURN;
                Air::CLEAR
            }
        }
    }

    fn stain(&mut self, city: &City, lens: Option<&'static Lens>, preferences: Preferences) {
        let mine = self.mine.borrow();
        let sources = (city.version(), mine.len());
        if lens != self.outlook.lens() || sources != self.stained {
            let stain = lens.map(|lens| Rc::new(Stain::of(city, lens, &mine)));
            update(preferences.counts, stain.iter().flat_map(|it| it.counts.clone()).collect());
            (self.outlook.stain, self.stained) = (stain, sources);
        }
    }

    fn ask_for_mine(&mut self, world: &World, lens: Option<&Lens>) {
        let is_queued = matches!(*world.live.errand.read(), Errand::Queued(_));
        let asking = lens.filter(|lens| lens.is_personal).map(|_| is_queued);
        if std::mem::replace(&mut self.asked, asking) != asking && asking.is_some() {
            spawn_local(gather(Rc::clone(&self.mine)));
        }
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Reads every page of the visitor's own entries.
async fn gather(mine: Rc<RefCell<BTreeSet<EventId>>>) {
    let mut before = None;
    loop {
        let Ok(page) = fetch::mine(before).await else {
            sleep(RETRY_SECONDS).await;
            continue;
        };
        for built in page.petitions.iter().flat_map(|trace| &trace.buildings) {
            mine.borrow_mut().insert(built.event);
        }
        before = page.next;
        if before.is_none() {
            return;
        }
    }
}

impl Stage {
    pub(super) fn adopt_view(&mut self, link: &ViewLink) {
        let preferences = self.world.live.outlook;
        if *link == ViewLink::default() {
            self.optics.respite = OPENING + Air::TURN;
        }
        link.camera.into_iter().for_each(|stance| self.viewer.take_stance(stance));
        // A link's theme is not the visitor's own. It is no change here, so it is not remembered.
        let remembered = || Theme::named(&storage()?.get_item(THEME).ok()??);
        self.optics.outlook.theme = link.theme.or_else(remembered).unwrap_or_default();
        preferences.theme.set(self.optics.outlook.theme);
        preferences.lens.set(link.lens);
        preferences.weather.set(link.weather);
        preferences.hour.set(link.hour);
        self.optics.hour = link.hour;
    }

    /// Tells the pickers of the frame that was drawn at `hour`, and takes from them the next one's.
    pub(super) fn report_view(&mut self, live: &City, hour: f32) {
        let (preferences, outlook) = (self.world.live.outlook, &self.optics.outlook);
        let held = match &self.timeline.showing {
            Showing::Live | Showing::Replay(_) => None,
            _ => Some(self.timeline.moment(live, 0.0)),
        };
        let link = ViewLink {
            at: self.overlay.carded.get(),
            t: held.map(|(_, t)| t),
            version: held.map(|(city, _)| city.version()),
            camera: Some(self.viewer.stance()),
            hour: Some(hour),
            weather: Some(outlook.weather.weather()),
            lens: outlook.lens(),
            theme: Some(outlook.theme),
            walking: self.viewer.is_walking(),
            ..ViewLink::default()
        };
        *preferences.link.write_untracked() = link.address();

        let wanted = preferences.hour.get();
        if std::mem::replace(&mut self.optics.hour, wanted) != wanted {
            let showing = std::mem::take(&mut self.timeline.showing);
            self.timeline = Timeline::at(wanted);
            self.timeline.showing = showing;
        }
    }
}

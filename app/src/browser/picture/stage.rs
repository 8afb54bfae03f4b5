//! Drawing the page's city, frame after frame.

use std::{cell::RefCell, rc::Rc};

use city::{CELL_METRES, City, EventId, Standing, chronicle::Chronicle, clock, news::Newsroom};
use diorama::Diorama;
use leptos::{html::Canvas, prelude::*};
use render::{Quality, Scene, Viewer};
use web_sys::HtmlCanvasElement;

use super::{
    frames::{self, update},
    labels::Labeller,
    outlook::Optics,
    photo,
    placards::Placards,
    probe,
    recorder::Recorder,
    replay::works,
    selection,
    tier::{self, Trial},
    timeline::{Showing, Timeline},
    view_link::ViewLink,
};
use crate::{
    browser::World,
    hud::{Picture, Request, Travel},
    viewport::Overlay,
};

const CONTEXT_LOST: &str = "The browser has paused the picture, which will come back when it can.";

/// Starts drawing once the canvas is in the page.
pub fn raise_curtain(canvas: NodeRef<Canvas>, overlay: Overlay) {
    canvas.on_load(move |canvas| {
        let Some(world) = World::get() else { return };
        let link = ViewLink::of_this_page();
        let quality = link.quality.or_else(tier::remembered);
        match Viewer::with_quality(canvas.clone(), quality) {
            Ok(viewer) => {
                let stage = Rc::new(RefCell::new(Stage {
                    world,
                    overlay,
                    canvas,
                    viewer,
                    diorama: Diorama::default(),
                    timeline: Timeline::at(link.hour),
                    chronicle: Chronicle::default(),
                    newsroom: Newsroom::default(),
                    optics: Optics::default(),
                    placards: Placards::default(),
                    recorder: None,
                    trial: quality.is_none().then(Trial::default),
                    arrival: Some(link),
                    selected: None,
                    frames: 0,
                }));
                probe::install(&stage);
                frames::each(move |dt| stage.borrow_mut().frame(dt));
            }
            Err(error) => overlay.fault.set(Some(error.to_string())),
        }
    });
}

pub struct Stage {
    pub world: Rc<World>,
    pub overlay: Overlay,
    pub canvas: HtmlCanvasElement,
    pub viewer: Viewer,
    pub diorama: Diorama,
    pub timeline: Timeline,
    pub chronicle: Chronicle,
    newsroom: Newsroom,
    pub optics: Optics,
    placards: Placards,
    pub recorder: Option<Recorder>,
    trial: Option<Trial>,
    /// How the page is to open, until the city has loaded and it has.
    arrival: Option<ViewLink>,
    pub selected: Option<EventId>,
    pub frames: u32,
}

impl Stage {
    fn frame(&mut self, dt: f32) {
        self.step(dt);
        if let Some(kept_up) =
            self.trial.as_mut().filter(|_| self.frames > 0).and_then(|it| it.count(dt))
        {
            self.choose(if kept_up { self.viewer.stats().quality } else { Quality::Low });
        }
    }

    /// Moves the camera on by `dt` seconds, and draws.
    pub fn step(&mut self, dt: f32) {
        let world = Rc::clone(&self.world);
        let live = world.city.borrow();
        if live.version() == 0 {
            return;
        }
        untrack(|| {
            let requests =
                world.live.requests.try_update_untracked(std::mem::take).unwrap_or_default();
            self.chronicle.catch_up(&live);
            self.newsroom.catch_up(&live);
            self.arrive(&live);
            self.roll(&live, dt);
            requests.iter().for_each(|&request| self.meet(&live, request));
            self.follow_the_visitor(&live);
            self.placards.measure();

            self.timeline.advance(&live, world.now(), &mut self.diorama);
            let (city, now) = self.timeline.moment(&live, world.now());
            let hour = self.timeline.light(city.founded(), now);
            let (log, idle) = match self.timeline.showing {
                Showing::Live | Showing::Replay(_) => (Some(live.log()), now),
                Showing::Held(..) => (Some(city.log()), now),
                Showing::Film(_) => (None, world.now()),
            };
            let outlook = self.optics.outlook(&world, &self.timeline, &live, dt);
            let name = &|it: Standing| world.gazetteer.sign(it);
            let title = world.live.name.get_value();
            let (city_name, milestones) = (Some(title.as_str()), self.newsroom.milestones());
            let scene =
                Scene { city, log, outlook, now, idle, hour, dt, name, city_name, milestones };
            self.viewer.draw(&mut self.diorama, scene);
            self.frames += 1;
            self.guide(&live, city);
            self.report(city, now);
            self.report_view(&live, hour);
            let moment = self.moment(&live);
            if requests.contains(&Request::SavePhoto) {
                let day = clock::day(live.founded(), moment.as_ref().map_or(now, |it| it.t));
                photo::save(&self.canvas, format!("nemocity-day-{day}.png"));
            }
            moment.iter().for_each(|moment| self.record(moment));
            update(world.live.moment, moment);
        });
    }

    /// A view link opens just where it says. Any other visit opens with the landing flight.
    fn arrive(&mut self, city: &City) {
        let Some(link) = self.arrival.take() else { return };
        if link == ViewLink::default() {
            self.viewer.land();
            self.timeline.open(city, self.world.now());
        }
        match link.t {
            Some(t) if t < city.founded() => self.stop_at(city, 0),
            Some(t) => self.seek(city, Some(t), link.version),
            None => {}
        }
        update(self.world.live.machine_open, link.t.is_some());
        if let Some(it) = link.at.and_then(|id| city.building(id)) {
            self.look_at(it);
            selection::open_card(self.overlay, city, Some(it));
        }
        if let Some(road) = link.at.and_then(|id| works(city, id)) {
            self.viewer.jump_to_road(road);
        }
        if link.walking {
            self.viewer.set_walking(true);
        }
        self.adopt_view(&link);
    }

    pub fn look_at(&mut self, standing: Standing) {
        self.viewer.jump_to(standing.building.lot, diorama::height(&standing));
        self.select(Some(standing));
    }

    fn meet(&mut self, live: &City, request: Request) {
        match request {
            Request::Walk(walking) => {
                _ = self.canvas.focus();
                self.viewer.set_walking(walking);
            }
            Request::Detail(high) => self.choose(if high { Quality::High } else { Quality::Low }),
            Request::Visit(cell) => {
                self.viewer
                    .fly_to_point([cell.x, cell.z].map(|it| (it as f32 + 0.5) * CELL_METRES));
            }
            Request::Travel(travel) => self.travel(live, travel),
            // It has to wait for the frame.
            Request::SavePhoto => {}
        }
    }

    fn choose(&mut self, quality: Quality) {
        self.trial = None;
        tier::remember(quality);
        if quality != self.viewer.stats().quality {
            self.viewer.set_quality(quality);
        }
    }

    fn follow_the_visitor(&mut self, city: &City) {
        let live = self.world.live;
        if live.destination.get().is_some() && live.machine_open.get() {
            self.travel(city, Travel::Home);
        }
        // A trace can outrun the stream, so the destination waits here for its building.
        if let Some(it) = live.destination.get().and_then(|id| city.building(id)) {
            self.viewer.fly_to(it.building.lot, diorama::height(&it));
            self.select(Some(it));
            selection::open_card(self.overlay, city, None);
            live.destination.set(None);
            live.way.goal.set(None);
        }
        let works = live.destination.get().and_then(|id| works(city, id));
        if let Some(road) = works.or(live.road_to_show.get()) {
            self.viewer.fly_to_road(road);
            self.select(None);
            live.destination.set(None);
            live.road_to_show.set(None);
        }
        let shown = self.timeline.moment(city, 0.0).0;
        let clicked = self.viewer.take_click().map(|ray| diorama::pick(shown, ray));
        let entered = self.overlay.entered.try_update_untracked(std::mem::take).unwrap_or_default();
        if let Some(id) =
            clicked.or_else(|| entered.then(|| selection::nearest(shown, self.viewer.subject())))
        {
            let standing = id.and_then(|id| city.placed(id));
            self.select(standing);
            selection::open_card(self.overlay, city, standing);
            if !self.viewer.is_walking() {
                live.way.goal.set(None);
            }
        }
    }

    fn select(&mut self, standing: Option<Standing>) {
        self.selected = standing.map(|it| it.event.id);
        if let Some(petition) = standing.and_then(selection::petition_for) {
            self.world.live.subject.set(Some(petition));
        }
    }

    /// Tells the page what has been drawn.
    fn report(&self, city: &City, now: f64) {
        let (world, overlay, stats) = (&self.world, self.overlay, self.viewer.stats());
        let replaying = self.timeline.replaying();
        let (viewer, placards) = (&self.viewer, &self.placards);
        let labeller = Labeller { world, city, viewer, placards, replaying };
        let labels = self.timeline.film().is_none().then(|| labeller.labels(self.selected, now));
        update(overlay.labels, labels.unwrap_or_default());
        let carded = overlay.carded.get().and_then(|id| city.building(id));
        update(overlay.card, carded.and_then(|it| selection::card(world, city, it)));
        let point = |(x, y): (f32, f32)| (x as i32, y as i32);
        update(
            overlay.sticks,
            self.viewer.sticks().map(|stick| stick.map(|it| (point(it.origin), point(it.knob)))),
        );
        let is_lost = stats.draw_calls == 0;
        update(overlay.drawn, !is_lost);
        update(overlay.fault, is_lost.then(|| CONTEXT_LOST.to_owned()));
        let picture = Picture {
            walking: stats.walking,
            detailed: stats.quality == Quality::High,
            replaying,
            present: self.chronicle.present(),
            reel: self.reel(),
        };
        update(world.live.hour, self.timeline.hour());
        update(world.live.picture, Some(picture));
    }
}

//! What the placards show. The server renders its first values and the stream keeps it current.

use std::time::Duration;

use city::{Cell, Census, EventId, PetitionId, Rect, news::Story, traffic::Conditions};
use hall::wire::{Matter, Queue, Reader, Receipt, Trace};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Holdings, Moment, Preferences, Reel, Relief, Travel, find::Enquiry, way::Way};

/// The city as the page was rendered. It is the same for every visitor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub city_id: String,
    pub name: String,
    pub version: u32,
    pub founded: f64,
    pub census: Census,
    pub granted: u32,
    pub reader: Reader,
    pub traffic: Conditions,
    /// For the drawer of a browser that runs no script, so the island is not sent it.
    #[serde(skip)]
    pub latest: Option<Trace>,
    pub news: Vec<News>,
}

/// A grant, as the ticker tells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub petition: PetitionId,
    pub blurb: String,
    /// Its first building, or its fix.
    pub sight: Option<EventId>,
}

impl News {
    /// How many the ticker goes round.
    pub const KEPT: usize = 6;

    pub fn of(trace: &Trace) -> Option<Self> {
        let blurb = trace.blurb()?.to_owned();
        Some(Self { petition: trace.petition_id, blurb, sight: trace.sight() })
    }
}

/// What the picture says of itself, once there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub walking: bool,
    pub detailed: bool,
    pub replaying: Option<EventId>,
    /// The far end of the time machine's scrubber.
    pub present: u32,
    pub reel: Reel,
}

/// What the visitor asks of the picture. It meets them in its next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Walk(bool),
    Detail(bool),
    SavePhoto,
    /// To fly over to a cell, keeping its heading and height.
    Visit(Cell),
    Travel(Travel),
}

/// How this visitor's own petition or call is getting on.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    None,
    Queued(Receipt),
    /// It has been held for a moderator, and may be back in the queue.
    Held(Receipt),
    Ended(Box<Trace>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sending {
    No,
    Yes(Matter),
    Refused(String),
}

/// Shows `passing` for some seconds and then `after`, unless something else has come since.
pub fn show_for<T: Clone + PartialEq + Send + Sync + 'static>(
    signal: RwSignal<T>,
    passing: T,
    seconds: u64,
    after: T,
) {
    signal.set(passing.clone());
    let revert = move || {
        if signal.try_read_untracked().is_some_and(|shown| *shown == passing) {
            signal.set(after);
        }
    };
    set_timeout(revert, Duration::from_secs(seconds));
}

/// Which of the things that can be brought out are.
#[derive(Clone, Copy, Default)]
pub struct Open {
    pub find: RwSignal<bool>,
    pub keys: RwSignal<bool>,
    pub map: RwSignal<bool>,
    pub darkroom: RwSignal<bool>,
}

#[derive(Clone, Copy)]
pub struct Live {
    /// What the host calls the city.
    pub name: StoredValue<String>,
    pub founded: f64,
    /// The server's time, a few times a second, once the page is alive.
    pub now: RwSignal<Option<f64>>,
    /// What the picture shows instead of the present, and the hour at which it holds the light.
    pub moment: RwSignal<Option<Moment>>,
    pub hour: RwSignal<Option<f32>>,
    pub machine_open: RwSignal<bool>,
    /// Whether the browser has refused to record one.
    pub no_video: RwSignal<bool>,
    pub census: RwSignal<Census>,
    pub traffic: RwSignal<Conditions>,
    pub relief: RwSignal<Option<Relief>>,
    pub reader: RwSignal<Reader>,
    pub queue: RwSignal<Queue>,
    pub offline: RwSignal<bool>,
    pub granted: RwSignal<u32>,
    /// It goes up when a moderator has changed any words, which must then be fetched again.
    pub amendments: RwSignal<u32>,
    /// Newest first.
    pub news: RwSignal<Vec<News>>,
    /// What else the ticker has to tell, once the log has loaded.
    pub stories: RwSignal<Vec<Story>>,
    pub picture: RwSignal<Option<Picture>>,
    pub requests: RwSignal<Vec<Request>>,
    pub errand: RwSignal<Errand>,
    /// What came of pressing a button, until there is a receipt. An earlier errand goes on meanwhile.
    pub sending: RwSignal<Sending>,
    /// A building or a fix for the camera to go to; the picture takes it.
    pub destination: RwSignal<Option<EventId>>,
    /// Likewise, the cells of a road.
    pub road_to_show: RwSignal<Option<Rect>>,
    pub way: Way,
    pub enquiry: Enquiry,
    pub open: Open,
    pub outlook: Preferences,
    pub drawer_open: RwSignal<bool>,
    /// Whose paperwork belongs in the drawer. It is fetched only while the drawer is open.
    pub subject: RwSignal<Option<PetitionId>>,
    pub in_drawer: RwSignal<Option<Trace>>,
    pub mine: RwSignal<Holdings>,
}

impl Live {
    pub(super) fn new(opening: &Opening) -> Self {
        Self {
            name: StoredValue::new(opening.name.clone()),
            founded: opening.founded,
            now: RwSignal::new(None),
            moment: RwSignal::new(None),
            hour: RwSignal::new(None),
            machine_open: RwSignal::new(false),
            no_video: RwSignal::new(false),
            census: RwSignal::new(opening.census),
            traffic: RwSignal::new(opening.traffic.clone()),
            relief: RwSignal::new(None),
            reader: RwSignal::new(opening.reader.clone()),
            queue: RwSignal::default(),
            offline: RwSignal::new(false),
            granted: RwSignal::new(opening.granted),
            amendments: RwSignal::new(0),
            news: RwSignal::new(opening.news.clone()),
            stories: RwSignal::default(),
            picture: RwSignal::default(),
            requests: RwSignal::default(),
            errand: RwSignal::new(Errand::None),
            sending: RwSignal::new(Sending::No),
            destination: RwSignal::new(None),
            road_to_show: RwSignal::new(None),
            way: Way::default(),
            enquiry: Enquiry::default(),
            open: Open::default(),
            outlook: Preferences::default(),
            drawer_open: RwSignal::new(false),
            subject: RwSignal::new(opening.news.first().map(|news| news.petition)),
            in_drawer: RwSignal::new(None),
            mine: RwSignal::default(),
        }
    }

    /// Counts spans of `seconds` from when the page came alive.
    pub(super) fn beats(self, seconds: f64) -> Memo<usize> {
        let start = StoredValue::new(None);
        Memo::new(move |_| {
            self.now.get().map_or(0, |now| {
                ((now - *start.write_value().get_or_insert(now)) / seconds) as usize
            })
        })
    }

    pub fn has_picture(self) -> bool {
        self.picture.read().is_some()
    }

    pub fn is_walking(self) -> bool {
        self.picture.get().is_some_and(|it| it.walking)
    }

    pub fn break_news(self, news: News) {
        self.news.update(|all| {
            all.insert(0, news);
            all.truncate(News::KEPT);
        });
    }

    pub fn request(self, request: Request) {
        let mut requests = self.requests.write_untracked();
        // A drag asks for more places than there are frames, and only the last will be seen.
        if let Request::Travel(Travel::To(_)) = request {
            requests.pop_if(|last| matches!(last, Request::Travel(Travel::To(_))));
        }
        requests.push(request);
    }

    /// Puts the time machine away, and returns to the present.
    pub fn go_home(self) {
        self.machine_open.set(false);
        self.request(Request::Travel(Travel::Home));
    }
}

//! One line of the ticker, and the words that a story is told in.

use city::{
    City, EventId, Rect,
    news::{Milestone, Story, Tally},
};
use leptos::{ev::MouseEvent, prelude::*};

use super::{Live, News, counted};
use crate::{browser, links};

#[derive(Clone, PartialEq)]
pub struct Headline {
    kicker: String,
    /// Somebody's own words, which may run from right to left. The `rest` is ours.
    subject: String,
    rest: String,
    link: String,
    sight: Option<EventId>,
    road: Option<Rect>,
}

impl Headline {
    /// Blurbs have the even turns and stories the odd, while there are both.
    pub fn on_turn(live: Live, turn: usize) -> Option<Self> {
        let (blurbs, stories) = (live.news.read(), live.stories.read());
        let nth = if blurbs.is_empty() || stories.is_empty() { turn } else { turn / 2 };
        if stories.is_empty() || (turn.is_multiple_of(2) && !blurbs.is_empty()) {
            return blurbs.get(nth % blurbs.len().max(1)).cloned().map(Self::of_blurb);
        }
        browser::with_city(|city| Self::of_story(&stories[nth % stories.len()], city, live))?
    }

    fn of_blurb(News { petition, blurb, sight }: News) -> Self {
        let (kicker, link) = (format!("No. {}", petition.0), links::permalink(petition));
        Self { kicker, subject: blurb, rest: String::new(), link, sight, road: None }
    }

    fn of_story(story: &Story, city: &City, live: Live) -> Option<Self> {
        let (kicker, id) = match *story {
            Story::Opened(id) => ("Opening", id),
            Story::FirstOfItsKind(id) => ("First", id),
            Story::Tallest(id) => ("Record", id),
            Story::Milestone(it) => ("Census", it.event),
            Story::Jam(ref jam) => {
                let rest = format!(" is jammed, at {} times its capacity.", jam.ratio);
                let (kicker, subject, link) =
                    ("Traffic".into(), jam.name.clone(), "/?lens=traffic".into());
                return Some(Self {
                    kicker,
                    subject,
                    rest,
                    link,
                    sight: None,
                    road: Some(jam.cells),
                });
            }
        };
        let standing = city.placed(id)?;
        let (kind, floors) = (standing.building.kind.label(), standing.building.floors);
        let name = match story {
            Story::Milestone(_) => Some(live.name.get_value()),
            _ => browser::name_of(standing),
        };
        let rest = match (story, &name) {
            (&Story::Milestone(Milestone { count, of, .. }), _) => {
                let noun = if of == Tally::Residents { "resident" } else { "building" };
                format!(" has reached {}.", counted(count, noun))
            }
            (Story::Tallest(_), _) => {
                format!(" has {floors} floors, more than any building before it.")
            }
            (Story::FirstOfItsKind(_), Some(_)) => format!(" is the city’s first {kind}."),
            (Story::FirstOfItsKind(_), None) => " is the city’s first.".to_owned(),
            (_, Some(_)) => format!(", a new {kind}, is finished."),
            (_, None) => " is finished.".to_owned(),
        };
        Some(Self {
            kicker: kicker.to_owned(),
            subject: name.unwrap_or_else(|| format!("A new {kind}")),
            rest,
            link: links::permalink(standing.event.petition_id),
            sight: city.building(id).map(|_| id),
            road: None,
        })
    }

    /// It flies there where there is a picture, and is a plain link where not.
    pub fn view(self, live: Live) -> impl IntoView {
        let Self { kicker, subject, rest, link, sight, road } = self;
        let show = move |click: MouseEvent| {
            if (sight.is_some() || road.is_some()) && live.has_picture() {
                click.prevent_default();
                live.destination.set(sight);
                live.road_to_show.set(road);
            }
        };
        view! { <a href=link on:click=show><b>{kicker}</b> " " <bdi>{subject}</bdi> {rest}</a> }
    }
}

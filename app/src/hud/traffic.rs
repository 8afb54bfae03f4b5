//! The traffic on the placards: the index, the alert and a fix taking effect.

use city::{
    Action, City, EventId, Fix, Metrics, Remedy,
    traffic::{Ratio, Spot},
};
use hall::wire::Matter;
use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};

use super::{Errand, Live, Sending, desk};
use crate::api::{self, FIX_PATH};

/// Seconds after a fix: when its road is painted and the count begins, when the queue has drained
/// and the count ends, and when its chip goes.
const OPENS: f64 = 4.0;
const DRAINED: f64 = 16.0;
const GONE: f64 = 26.0;

/// A fix that is taking effect. Like the picture, it is a function of the log and the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Relief {
    event: EventId,
    t: f64,
    fix: Fix,
}

impl Relief {
    pub fn at(city: &City, now: f64) -> Option<Self> {
        let mut lately = city.log().iter().rev().take_while(|event| now - event.t < GONE);
        lately.find_map(|event| match &event.action {
            Action::ApplyFix(fix) => Some(Self { event: event.id, t: event.t, fix: fix.clone() }),
            _ => None,
        })
    }

    fn count(&self, now: f64) -> Metrics {
        let gone = ((now - self.t - OPENS) / (DRAINED - OPENS)).clamp(0.0, 1.0);
        let between = |from: u32, to: u32| {
            (f64::from(from) * (1.0 - gone) + f64::from(to) * gone + 0.5) as u32
        };
        let (from, to) = (self.fix.metrics_before, self.fix.metrics_predicted);
        Metrics {
            traffic_index: between(from.traffic_index, to.traffic_index),
            ratio: Ratio(between(from.ratio.0, to.ratio.0)),
        }
    }
}

/// The bands of the heat map, as a class for the style sheet and in a word.
pub fn level(ratio: Ratio) -> &'static str {
    match ratio.0 {
        ..500 => "light",
        _ if ratio < Ratio::JAMMED => "busy",
        _ => "jammed",
    }
}

/// One of the masthead's figures. Its bars say what its colour says.
#[component]
pub fn Index(live: Live) -> impl IntoView {
    let index = Memo::new(move |_| {
        if let Some(moment) = &*live.moment.read() {
            return moment.traffic_index;
        }
        let counting = live.relief.read().as_ref().and_then(|relief| {
            let now = live.now.get().filter(|now| now - relief.t < DRAINED)?;
            Some(relief.count(now).traffic_index)
        });
        counting.or_else(|| Some(live.traffic.read().index))
    });
    let level = move || index.get().map(|index| level(Ratio(10 * index)));
    let value = move || index.get().map_or("–".to_owned(), |index| index.to_string());
    view! {
        <div class="index">
            <dt>"traffic"<span class="in-full">" index"</span></dt>
            <dd data-level=level>
                <span class="value">{value}</span>
                <span class="bars" role="img" aria-label=move || level().unwrap_or("not known")><i></i><i></i><i></i></span>
            </dd>
        </div>
    }
}

/// A fix while it takes effect, and otherwise the worst jam. Both are the present's.
#[component]
pub fn Advisory(live: Live) -> impl IntoView {
    let relief = Memo::new(move |_| live.relief.get());
    let jam = Memo::new(move |_| {
        let worst = live.traffic.read().worst.clone()?;
        (worst.ratio >= Ratio::JAMMED).then_some(worst)
    });
    // The alert outlives a change of road, so that its button keeps the keyboard's focus.
    let is_jammed = Memo::new(move |_| jam.read().is_some());
    let is_away = Memo::new(move |_| live.moment.read().is_some());
    let chip = move || match relief.get() {
        _ if is_away.get() => None,
        Some(relief) => Some(progress(relief, live).into_any()),
        None => is_jammed.get().then(|| alert(jam, live).into_any()),
    };
    view! { <div class="advisory" aria-live="polite">{chip}</div> }
}

fn alert(jam: Memo<Option<Spot>>, live: Live) -> impl IntoView {
    let has_called = move || {
        *live.sending.read() == Sending::Yes(Matter::Fix)
            || matches!(*live.errand.read(), Errand::Queued(it) if it.matter == Matter::Fix)
    };
    let call = move |event: SubmitEvent| {
        event.prevent_default();
        if !untrack(has_called) {
            spawn_local(async move { _ = desk::send(live, Matter::Fix, api::fix()).await });
        }
    };
    let name = move || jam.get().map(|jam| jam.name);
    let show = move |_| live.road_to_show.set(jam.get().map(|jam| jam.cells));
    view! {
        <form class="placard chip alert" method="post" action=FIX_PATH on:submit=call>
            <span class="words">
                <button type="button" class="road" disabled=no_picture(live) on:click=show>{name}</button>
                " is jammed"
            </span>
            <button class="call" aria-disabled=move || has_called().to_string()>
                "Ask the City Engineer"
            </button>
        </form>
    }
}

fn progress(relief: Relief, live: Live) -> impl IntoView {
    let Relief { event, ref fix, .. } = relief;
    let (works, jam, from, to) =
        (fix.name(), fix.jam_name(), fix.metrics_before.ratio, fix.metrics_predicted.ratio);
    let news = if fix.action == Remedy::NewRoad { " opens" } else { " is widened" };
    let spoken = format!("{jam} falls from {from} to {to} times its capacity.");
    let subject = if jam == works { String::new() } else { jam };
    let ratio = Memo::new(move |_| relief.count(live.now.get().unwrap_or(relief.t)).ratio);
    let show = move |_| live.destination.set(Some(event));
    view! {
        <p class="placard chip relief" data-level=move || level(ratio.get())>
            <span class="words">
                <button class="road" disabled=no_picture(live) on:click=show>{works}</button>{news}
            </span>
            <span class="count" aria-hidden="true">
                {format!("{subject} {from} → ")}<b>{move || ratio.get().to_string()}</b>
            </span>
            <span class="spoken">{spoken}</span>
        </p>
    }
}

fn no_picture(live: Live) -> impl Fn() -> bool + Clone + Send + 'static {
    move || live.picture.get().is_none()
}

#[cfg(test)]
mod tests {
    use city::{Kind, Order, Permit, PetitionId, Planner, traffic::Study};

    use super::*;

    #[test]
    fn a_fix_is_counted_down_while_its_queue_drains() {
        let mut planner = Planner::founded(0.0);
        let buildings = vec![Order::plain(Kind::House, "Home"); 3];
        planner.grant(PetitionId(1), &Permit { blurb: String::new(), buildings }, &[], 0.0);
        let best = Study::of(planner.city()).candidates.remove(0);
        planner.fix(PetitionId(2), &best, "", 100.0);

        let count = |now| Relief::at(planner.city(), now).map(|relief| relief.count(now));
        let (before, after) = (best.fix.metrics_before, best.fix.metrics_predicted);
        assert_eq!([99.9, 104.0].map(count), [Some(before); 2]);
        assert_eq!(count(110.0).unwrap().ratio.0, before.ratio.0.midpoint(after.ratio.0));
        assert_eq!([116.0, 126.0].map(count), [Some(after), None]);
    }
}

//! My buildings: what this browser's petitions have built. Its cookie is the only account.

use city::{EventId, PetitionId};
use hall::wire::{LedgerPage, Trace};
use leptos::prelude::*;

use super::{Live, drawer::Pullout};

const HOUSE: &str = "M3 11.5l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-5.5h4V20";
/// In a window of fewer CSS pixels across, the list would hide the building that it flies to.
const ROOM_FOR_BOTH: f64 = 940.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    /// Newest first.
    deeds: Vec<Deed>,
    /// Where the page after those begins.
    next: Option<PetitionId>,
    pub fetching: Fetching,
}

/// A page is known by its `before`, which the first one lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fetching {
    #[default]
    No,
    Page(Option<PetitionId>),
    Failed(Option<PetitionId>),
}

/// A building or a fix.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Deed {
    petition: PetitionId,
    sight: EventId,
    name: String,
    place: String,
}

impl Holdings {
    pub fn add(&mut self, trace: &Trace) {
        let petition = trace.petition_id;
        let buildings =
            trace.buildings.iter().filter(|it| !it.demolished).map(|it| {
                (it.event, it.name.clone(), format!("{} · {}", it.kind.label(), it.address))
            });
        let works = trace.fix.zip(trace.chosen());
        let works = works.map(|(sight, it)| (sight, it.fix.name(), it.fix.label().to_owned()));
        self.deeds.retain(|deed| deed.petition != petition);
        for (sight, name, place) in buildings.chain(works) {
            let index = self.deeds.partition_point(|it| it.sight > sight);
            self.deeds.insert(index, Deed { petition, sight, name, place });
        }
    }

    /// For when their names may have changed.
    pub fn forget(&mut self) {
        if !std::mem::take(&mut self.deeds).is_empty() {
            self.fetching = Fetching::Page(None);
        }
    }

    pub fn receive(&mut self, before: Option<PetitionId>, page: Option<LedgerPage>) {
        let Some(page) = page else { return self.fetching = Fetching::Failed(before) };
        if before.is_none() {
            // Names may have changed since, but a grant may also have overtaken the answer.
            let newest = page.petitions.first().and_then(Trace::sight);
            self.deeds.retain(|deed| Some(deed.sight) > newest);
        }
        page.petitions.iter().for_each(|trace| self.add(trace));
        (self.next, self.fetching) = (page.next, Fetching::No);
    }
}

#[component]
pub fn Mine(live: Live) -> impl IntoView {
    let fetch = move |before| live.mine.write().fetching = Fetching::Page(before);
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        if is_open.get() {
            fetch(None);
        }
    });
    let deeds = Memo::new(move |_| is_open.get().then(|| live.mine.read().deeds.clone()));
    let button =
        move |words, before| view! { <button on:click=move |_| fetch(before)>{words}</button> };
    let foot = move || {
        let Holdings { deeds, next, fetching } = &*live.mine.read();
        Some(match fetching {
            _ if !is_open.get() => return None,
            Fetching::Page(_) if deeds.is_empty() => "Looking in the ledger…".into_any(),
            Fetching::Failed(before) => {
                ("The ledger could not be reached. ", button("Try again", *before)).into_any()
            }
            _ if deeds.is_empty() => "Nothing yet. Ask for a building, and it will be here \
                                      whenever you come back in this browser."
                .into_any(),
            _ => button("Show older ones", Some((*next)?)).into_any(),
        })
    };
    view! {
        <Pullout class="mine" glyph=HOUSE label="Mine" title="My buildings" is_open>
            <h2>"My buildings"</h2>
            <ul>{move || deeds.get().into_iter().flatten().map(|it| row(it, live, is_open)).collect_view()}</ul>
            <p class="quiet" aria-live="polite">{foot}</p>
            <a class="all" href="/ledger?mine=1">"My entries in the ledger"</a>
        </Pullout>
    }
}

fn row(deed: Deed, live: Live, is_open: RwSignal<bool>) -> impl IntoView {
    let Deed { petition, sight, name, place } = deed;
    let permalink = crate::links::permalink(petition);
    // Like a headline, it is a plain link where there is no picture.
    let fly = move |click: leptos::ev::MouseEvent| {
        if live.picture.get().is_some() {
            click.prevent_default();
            live.destination.set(Some(sight));
            let width = window().inner_width().ok().and_then(|width| width.as_f64());
            is_open.set(width >= Some(ROOM_FOR_BOTH));
        }
    };
    view! {
        <li>
            <a class="sight" href=permalink.clone() on:click=fly>
                <img src=crate::links::picture(petition, "thumbnail.jpg") alt="" loading="lazy" />
                <strong dir="auto">{name.clone()}</strong>
                <span class="quiet">{place}</span>
            </a>
            <a href=permalink.clone() aria-label=format!("Permalink of {name}")>"Permalink"</a>
        </li>
    }
}

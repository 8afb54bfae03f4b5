//! The front desk: the petition form, how the visitor's petition is getting on, and who reads it.

use city::EventId;
use hall::wire::{Reader, Trace};
use leptos::{ev::SubmitEvent, html::Input, prelude::*, task::spawn_local};

use super::{Errand, Live};
use crate::api::{self, PETITION_PATH};

#[component]
pub fn Desk(live: Live) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get().filter(|_| live.errand.get() != Errand::Sending) {
            spawn_local(send(live, input));
        }
    };
    let chip = Memo::new(move |_| progress(live).or_else(|| news(live)));
    view! {
        <div class="desk">
            <div class="chips" role="status">{move || chip.get().map(|chip| chip.view(live))}</div>
            <form class="placard petition-form" method="post" action=PETITION_PATH on:submit=submit>
                <PetitionField input />
            </form>
            <p class="reader" class:offline=live.offline>{move || who_reads(live)}</p>
        </div>
    }
}

/// The inside of the petition form.
#[component]
pub fn PetitionField(
    #[prop(optional)] input: NodeRef<Input>,
    #[prop(optional)] text: String,
) -> impl IntoView {
    view! {
        <input
            node_ref=input
            name="text"
            value=text
            required
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            aria-label="What should the city build?"
            placeholder="Ask for a building: a ramen shop near the park…"
        />
        <button class="primary">"Build"</button>
    }
}

async fn send(live: Live, input: leptos::web_sys::HtmlInputElement) {
    let before = live.errand.try_update(|errand| std::mem::replace(errand, Errand::Sending));
    match api::petition(input.value()).await {
        Ok(receipt) => {
            input.set_value("");
            live.errand.set(Errand::Queued(receipt));
        }
        // The chip already says that the earlier petition is pending, and must go on following it.
        Err(_) if matches!(before, Some(Errand::Queued(_))) => {
            live.errand.set(before.unwrap_or(Errand::None))
        }
        Err(problem) => live.errand.set(Errand::Refused(problem.error)),
    }
}

#[derive(Clone, PartialEq)]
struct Chip {
    /// A class for the style sheet.
    mood: &'static str,
    text: String,
    building: Option<EventId>,
    permalink: Option<String>,
}

impl Chip {
    fn plain(mood: &'static str, text: impl Into<String>) -> Self {
        Self { mood, text: text.into(), building: None, permalink: None }
    }

    fn view(self, live: Live) -> impl IntoView {
        let show = |id| view! { <button on:click=move |_| live.destination.set(Some(id))>"Show me"</button> };
        view! {
            <p class=format!("placard chip {}", self.mood)>
                <span class="words" dir="auto">{self.text}</span>
                {self.permalink.map(|href| view! {
                    <span class="actions">{self.building.map(show)}<a href=href>"Permalink"</a></span>
                })}
            </p>
        }
    }
}

/// How long a visitor's own finished building outranks other people's news.
const PRIDE_SECONDS: f64 = 30.0;

fn progress(live: Live) -> Option<Chip> {
    Some(match &*live.errand.read() {
        Errand::None => return None,
        Errand::Sending => Chip::plain("busy", "Sending your petition"),
        Errand::Refused(sentence) => Chip::plain("sorry", sentence),
        Errand::Queued(receipt) => {
            match live.queue.read().position(receipt.petition_id).unwrap_or(receipt.position) {
                1 => Chip::plain("busy", "City hall is reading your petition"),
                place => {
                    Chip::plain("busy", format!("Your petition is number {place} in the queue"))
                }
            }
        }
        Errand::Ended(trace) => match &trace.reason {
            Some(reason) => Chip::plain("sorry", reason),
            None => construction(trace, live.now.get()?)?,
        },
    })
}

fn construction(trace: &Trace, now: f64) -> Option<Chip> {
    let built = trace.buildings.first()?;
    let left = trace.finished? + f64::from(built.kind.spec().build_seconds) - now;
    let (mood, state) = if left > 0.0 { ("rising", "is going up") } else { ("built", "stands") };
    let beside = built.beside.as_ref().map(|name| format!(", beside {name}")).unwrap_or_default();
    let more = match trace.buildings.len() - 1 {
        0 => String::new(),
        others => format!(", with {others} more"),
    };
    (left > -PRIDE_SECONDS).then(|| Chip {
        mood,
        text: format!("{} {state} at {}{beside}{more}.", built.name, built.address),
        building: Some(built.event),
        permalink: Some(format!("/ledger/{}", trace.petition_id)),
    })
}

fn news(live: Live) -> Option<Chip> {
    let news = live.news.get()?;
    let permalink = Some(format!("/ledger/{}", news.petition));
    Some(Chip { mood: "news", text: news.blurb, building: news.building, permalink })
}

fn who_reads(live: Live) -> String {
    if live.offline.get() {
        return "The line to city hall is down. Reconnecting…".to_owned();
    }
    let reader = match live.reader.get() {
        Reader::Model { name } => {
            format!("{} is reading petitions", name.rsplit('/').next().unwrap_or(&name))
        }
        Reader::Clerk => "The clerk is reading petitions; this city runs no model".to_owned(),
        Reader::Downloading { percent } => {
            format!("The clerk is reading petitions while the model downloads ({percent}%)")
        }
        Reader::Loading => "The clerk is reading petitions while the model loads".to_owned(),
        Reader::Failed => "The clerk is reading petitions; the model is not working".to_owned(),
    };
    match live.queue.read().length {
        0 => reader,
        length => format!("{reader} · {length} in the queue"),
    }
}

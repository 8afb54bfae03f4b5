//! The front desk: the petition form, and how the visitor's petition is getting on.

use city::EventId;
use hall::wire::{Intake, Matter, Receipt, Status, Trace};
use leptos::{
    ev::SubmitEvent,
    html::{Button, Input},
    prelude::*,
    task::spawn_local,
};

use super::{Errand, Live, Sending, machine::Machine, show_for, traffic::Advisory};
use crate::api::{self, PETITION_PATH, Problem};

const REFUSAL_SECONDS: u64 = 12;
const IDEAS: [&str; 6] = [
    "Try: a ramen shop near the park",
    "a lighthouse by the river…",
    "a giant rubber duck…",
    "a pink hotel called The Flamingo…",
    "three cottages in Elm Hill…",
    "a castle on the outskirts…",
];
const SECONDS_AN_IDEA: f64 = 6.0;

/// `first_mode` is the button that takes the focus when the time machine is put away.
#[component]
pub fn Desk(live: Live, first_mode: NodeRef<Button>) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get().filter(|_| !matches!(live.sending.get(), Sending::Yes(_)))
        {
            spawn_local(async move {
                if send(live, Matter::Petition, api::petition(input.value())).await {
                    input.set_value("");
                }
            });
        }
    };
    // Words that came to nothing are handed back, to be tried another way.
    Effect::new(move || {
        if let (Errand::Ended(trace), Some(input)) = (&*live.errand.read(), input.get())
            && trace.status.came_to_nothing()
            && input.value().is_empty()
        {
            input.set_value(&trace.text);
        }
    });
    let idea = live.beats(SECONDS_AN_IDEA);
    let chip = Memo::new(move |_| {
        sending(live).or_else(|| progress(live)).or_else(|| pause(live)).or_else(|| replay(live))
    });
    let on_leave = move || _ = first_mode.get_untracked().map(|button| button.focus());
    let machine_open = Memo::new(move |_| live.machine_open.get());
    view! {
        <div class="desk">
            <Advisory live />
            <div class="chips" role="status">{move || chip.get().map(|chip| chip.view(live))}</div>
            {move || machine_open.get().then(|| view! { <Machine live on_leave /> })}
            <form class="placard petition-form" method="post" action=PETITION_PATH on:submit=submit>
                <PetitionField input idea />
            </form>
        </div>
    }
}

/// The inside of the petition form.
#[component]
pub fn PetitionField(
    #[prop(optional)] input: NodeRef<Input>,
    #[prop(optional)] text: String,
    /// Which of the ideas to offer.
    #[prop(optional, into)]
    idea: Signal<usize>,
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
            placeholder=move || IDEAS[idea.get() % IDEAS.len()]
        />
        <button class="primary">"Build"</button>
    }
}

/// Makes a request of city hall, and says whether it was queued.
pub(super) async fn send(
    live: Live,
    matter: Matter,
    request: impl Future<Output = Result<Receipt, Problem>>,
) -> bool {
    live.go_home();
    live.sending.set(Sending::Yes(matter));
    let answer = request.await;
    match &answer {
        Ok(receipt) => {
            live.sending.set(Sending::No);
            live.errand.set(Errand::Queued(*receipt));
        }
        Err(Problem { error }) => {
            show_for(live.sending, Sending::Refused(error.clone()), REFUSAL_SECONDS, Sending::No);
        }
    }
    answer.is_ok()
}

#[derive(Clone, PartialEq)]
struct Chip {
    /// A class for the style sheet.
    mood: &'static str,
    text: String,
    sight: Option<EventId>,
    permalink: Option<String>,
}

impl Chip {
    fn plain(mood: &'static str, text: impl Into<String>) -> Self {
        Self { mood, text: text.into(), sight: None, permalink: None }
    }

    fn of(trace: &Trace, mood: &'static str, text: String) -> Self {
        let permalink = Some(crate::links::permalink(trace.petition_id));
        Self { mood, text, sight: trace.sight(), permalink }
    }

    fn view(self, live: Live) -> impl IntoView {
        let show = |id| view! { <button on:click=move |_| live.destination.set(Some(id))>"Show me"</button> };
        view! {
            <p class=format!("placard chip {}", self.mood)>
                <span class="words" dir="auto">{self.text}</span>
                <span class="actions">
                    {self.sight.map(show)}
                    {self.permalink.map(|href| view! { <a href=href>"Permalink"</a> })}
                </span>
            </p>
        }
    }
}

fn sending(live: Live) -> Option<Chip> {
    match live.sending.get() {
        Sending::No => None,
        Sending::Yes(Matter::Petition) => Some(Chip::plain("busy", "Sending your petition")),
        Sending::Yes(Matter::Fix) => Some(Chip::plain("busy", "Calling the City Engineer")),
        Sending::Refused(sentence) => Some(Chip::plain("sorry", sentence)),
    }
}

fn progress(live: Live) -> Option<Chip> {
    Some(match &*live.errand.read() {
        Errand::None => return None,
        Errand::Queued(receipt) => {
            let place = live.queue.read().position(receipt.petition_id);
            Chip::plain("busy", receipt.matter.progress(place.unwrap_or(receipt.position)))
        }
        Errand::Held(receipt) => match live.queue.read().position(receipt.petition_id) {
            Some(place) => Chip::plain("busy", receipt.matter.progress(place)),
            None => Chip::plain("busy", Status::Held.reason()?),
        },
        Errand::Ended(trace) => match (&trace.reason, &trace.ruling) {
            (Some(reason), _) => Chip::plain("sorry", reason),
            (_, Some(ruling)) => Chip::of(trace, "built", ruling.diagnosis.clone()),
            _ => construction(trace, live.now.get()?)?,
        },
    })
}

fn construction(trace: &Trace, now: f64) -> Option<Chip> {
    let built = trace.buildings.first()?;
    let left = trace.finished? + f64::from(built.kind.spec().build_seconds) - now;
    let (mood, state) = if left > 0.0 { ("rising", "is going up") } else { ("built", "stands") };
    let mut notes: Vec<&str> =
        trace.buildings.iter().filter_map(|it| it.shortfall.as_deref()).collect();
    notes.dedup();
    let shortfall: String = notes.iter().flat_map(|note| [" ", note]).collect();
    let more = match trace.buildings.len() - 1 {
        0 => String::new(),
        others => format!(", with {others} more"),
    };
    let text = format!("{} {state} at {}{more}.{shortfall}", built.name, built.whereabouts());
    Some(Chip::of(trace, mood, text))
}

fn pause(live: Live) -> Option<Chip> {
    (live.queue.read().intake == Intake::Paused).then(|| Chip::plain("sorry", Intake::PAUSED))
}

fn replay(live: Live) -> Option<Chip> {
    let building = live.picture.get()?.replaying?;
    Some(Chip {
        sight: Some(building),
        ..Chip::plain("replay", "A replay of the newest building going up")
    })
}

//! The moderators' desk: plain links and forms, which the `Console` island quickens.

mod actions;
mod case;
mod door;
mod lists;
mod log;
mod traces;
mod undo;

pub use case::case;
pub use door::{no_moderators, sign_in};
use hall::{
    desk::{Outlook, Sift, Tray},
    wire::Intake,
};
use leptos::{prelude::*, server_fn::ServerFn};
pub use lists::lists;
pub use log::log;
pub use traces::traces;
pub use undo::{span, undo};

use self::actions::button;
use super::{Site, document::Head, links};
use crate::{
    api::admin::{SetIntake, SignOut},
    console::Console,
};

/// Its key, its title and its address.
const SECTIONS: [(&str, &str, &str); 4] = [
    ("t", "Traces", "/admin"),
    ("z", "Undo", "/admin/undo"),
    ("w", "Word lists", "/admin/lists"),
    ("l", "Audit log", "/admin/log"),
];

/// What every page of the desk is wrapped in.
pub struct Frame<'a> {
    pub site: &'a Site,
    pub outlook: Outlook,
}

impl Frame<'_> {
    fn page(&self, title: &str, body: impl FnOnce() -> AnyView) -> String {
        let Outlook { moderator, intake, revision, .. } = &self.outlook;
        let head =
            Head { title: Some(format!("{title} · The desk")), islands: true, ..Head::default() };
        let section = |(key, label, href)| {
            view! { <a href=href data-key=key aria-current=(label == title).then_some("page")>{label}{hint(key)}</a> }
        };
        self.site.document(head, || {
            view! {
                <div class="admin" data-revision=revision.to_string()>
                    <header>
                        {self.site.wordmark()}
                        <nav aria-label="The desk">{SECTIONS.map(section)}</nav>
                        <div class="intake" role="group" aria-label="Petitions" data-live>{switch(*intake)}</div>
                        <details class="ask account">
                            <summary dir="auto">{moderator.clone()}</summary>
                            <div>
                                {button(SignOut::PATH, [], "Sign out", None)}
                                {button(SignOut::PATH, [("everywhere", "true".to_owned())], "Sign out everywhere", None)}
                            </div>
                        </details>
                    </header>
                    <main>
                        {body()}
                        <Console />
                    </main>
                </div>
            }
        })
    }
}

fn switch(now: Intake) -> impl IntoView {
    let positions = [
        (Intake::Open, "open", "Open", "g"),
        (Intake::Holding, "holding", "Hold all", "h"),
        (Intake::Paused, "paused", "Paused", "p"),
    ];
    positions.map(|(intake, value, label, key)| {
        view! {
            <form method="post" action=SetIntake::PATH>
                <input type="hidden" name="intake" value=value />
                <button class=value data-key=key aria-pressed=(intake == now).to_string()>{label}{hint(key)}</button>
            </form>
        }
    })
}

fn hint(key: &str) -> impl IntoView + use<> {
    view! { <kbd aria-hidden="true">{key.to_owned()}</kbd> }
}

fn sifted(sift: &Sift) -> String {
    let (tray, before) = (sift.tray.id(), sift.before.map(|id| id.to_string()));
    let query = links::encode(&[
        ("tray", Some(&*tray).filter(|_| sift.tray != Tray::All)),
        ("q", sift.words.as_deref()),
        ("visitor", sift.visitor.as_deref()),
        ("before", before.as_deref()),
    ]);
    format!("{}{query}", links::DESK)
}

fn by_visitor(visitor: &str) -> String {
    sifted(&Sift { visitor: Some(visitor.to_owned()), ..Sift::default() })
}

fn file_of(id: city::PetitionId) -> String {
    format!("{}/traces/{id}", links::DESK)
}

/// "3 min ago", with the moment itself to hand.
fn ago(t: f64) -> impl IntoView {
    let words = match (hall::now() - t) as u64 {
        ..60 => "just now".to_owned(),
        seconds @ ..3600 => format!("{} min ago", seconds / 60),
        seconds @ ..172_800 => format!("{} h ago", seconds / 3600),
        seconds => format!("{} days ago", seconds / 86_400),
    };
    let moment = jiff::Timestamp::from_second(t as i64).unwrap_or_default().to_string();
    view! { <time datetime=moment.clone() title=moment>{words}</time> }
}

fn empty(sentence: impl Into<String>) -> AnyView {
    view! { <p class="nothing">{sentence.into()}</p> }.into_any()
}

//! Pages that say why something could not be done.

use leptos::prelude::*;

use super::{
    Site,
    document::{Head, PITCH},
};
use crate::{api::PETITION_PATH, hud::PetitionField};

pub fn notice(site: &Site, title: &str, sentence: &str) -> String {
    page(site, title, sentence, || ())
}

/// A dead link is the first that some see of the city, so it shows them round.
pub fn not_found(site: &Site, sentence: &str) -> String {
    page(site, "An empty lot", sentence, || {
        view! {
            <p class="ways">
                <a class="placard button" href="/ledger">"See what has been built"</a>
            </p>
            {invitation("Put something on it")}
        }
    })
}

/// Answers a plain form whose petition was not queued, and hands back any words of the visitor's.
pub fn try_again(site: &Site, sentence: &str, text: Option<String>) -> String {
    page(site, "Not sent", sentence, || text.map(petition_form))
}

fn page<V: IntoView + 'static>(
    site: &Site,
    title: &str,
    sentence: &str,
    more: impl FnOnce() -> V,
) -> String {
    let (title, sentence) = (title.to_owned(), sentence.to_owned());
    site.paper(Head { title: Some(title.clone()), ..Head::default() }, || {
        view! {
            <div class="narrow">
                <div class="vista"></div>
                <h1>{title}</h1>
                <p class="lede" role="alert">{sentence}</p>
                {more()}
            </div>
        }
    })
}

/// Asks the reader for a petition of their own.
pub(super) fn invitation(heading: &'static str) -> impl IntoView {
    view! {
        <section class="invitation">
            <div><h2>{heading}</h2><p>{PITCH}</p></div>
            {petition_form(String::new())}
        </section>
    }
}

pub(super) fn petition_form(text: String) -> impl IntoView {
    view! {
        <form class="placard petition-form" method="post" action=PETITION_PATH>
            <PetitionField text />
        </form>
    }
}

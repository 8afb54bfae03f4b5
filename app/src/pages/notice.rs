//! Pages that say why something could not be done.

use leptos::prelude::*;

use super::{Site, document::Head};
use crate::{api::PETITION_PATH, hud::PetitionField};

pub fn notice(site: &Site, title: &str, sentence: &str) -> String {
    page(site, title, sentence, || ())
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
            <h1>{title}</h1>
            <p class="lede" role="alert">{sentence}</p>
            {more()}
        }
    })
}

pub(super) fn petition_form(text: String) -> impl IntoView {
    view! {
        <form class="placard petition-form" method="post" action=PETITION_PATH>
            <PetitionField text />
        </form>
    }
}

//! The ledger: every granted petition, newest first.

use hall::wire::{LedgerPage, Trace};
use leptos::prelude::*;

use super::{
    Site,
    document::{Head, date},
    permalink::{cause, headline},
};

/// `granted` counts the petitions on all pages.
pub fn ledger(site: &Site, page: LedgerPage, granted: u32) -> String {
    let tally = match granted {
        0 => "No petition has been granted yet. Yours could be the first.".to_owned(),
        1 => "One petition granted so far.".to_owned(),
        many => format!("{many} petitions granted, newest first."),
    };
    let head = Head { title: Some("The ledger".to_owned()), ..Head::default() };
    site.paper(head, || {
        view! {
            <h1>"The ledger"</h1>
            <p class="lede">{tally}</p>
            <ol class="entries">{page.petitions.into_iter().map(entry).collect_view()}</ol>
            {page.next.map(|next| view! {
                <a class="placard button" rel="next" href=format!("/ledger?before={next}")>"Older petitions"</a>
            })}
        }
    })
}

fn entry(trace: Trace) -> impl IntoView {
    let name = headline(&trace);
    let built = trace.buildings.first().map(|built| {
        let family = format!("{:?}", built.kind.family()).to_lowercase();
        (family, format!("{} · {}", built.kind.label(), built.whereabouts()))
    });
    let fixed = trace
        .chosen()
        .map(|it| ("fix".to_owned(), format!("{} · the City Engineer", it.fix.label())));
    let ((family, place), blurb) = (built.or(fixed).unzip(), trace.blurb().map(str::to_owned));
    view! {
        <li class="entry" data-family=family>
            <span class="number">{trace.petition_id.0}</span>
            <div>
                {trace.sample.then(|| view! { <span class="stamp">"Sample"</span> })}
                <h2><a dir="auto" href=format!("/ledger/{}", trace.petition_id)>{name}</a></h2>
                {cause(&trace)}
                <p dir="auto">{blurb}</p>
                <p class="eyebrow"><span>{place}</span>{trace.finished.and_then(date)}</p>
            </div>
        </li>
    }
}

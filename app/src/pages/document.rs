//! What every page is wrapped in.

use hall::wire::Search;
use jiff::Timestamp;
use leptos::prelude::*;

use super::{links, sharing::Card};

pub(super) const PITCH: &str =
    "One tiny city that everyone builds together. Ask for a building and watch it rise.";

/// What the city is called, and where the built files are.
#[derive(Clone)]
pub struct Site {
    pub name: String,
    pub options: LeptosOptions,
    /// The style sheet's hashed address.
    pub stylesheet: String,
}

#[derive(Default)]
pub(super) struct Head {
    /// Before the city's name; the home page has none.
    pub title: Option<String>,
    pub description: Option<String>,
    /// Whether the page has islands. The others load no script at all.
    pub islands: bool,
    /// Whether the page reloads itself, to follow something without JavaScript.
    pub refresh: bool,
    /// None for a page that is not for strangers, which search engines are asked to leave alone.
    pub card: Option<Card>,
    /// The part of the ledger whose feed the page offers.
    pub feed: Search,
}

impl Site {
    pub(super) fn document<V: IntoView>(&self, head: Head, body: impl FnOnce() -> V) -> String {
        let title = head.title.map_or_else(|| self.name.clone(), |title| self.title(&title));
        let description = head.description.unwrap_or_else(|| PITCH.to_owned());
        Owner::new().with(|| {
            let sharing = match head.card {
                Some(card) => card.tags(&self.name, &title, &description).into_any(),
                None => view! { <meta name="robots" content="noindex" /> }.into_any(),
            };
            view! {
                <!DOCTYPE html>
                <html lang="en">
                    <head>
                        <meta charset="utf-8" />
                        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                        <meta name="theme-color" content="#fcf9f2" />
                        <meta name="description" content=description />
                        {sharing}
                        {head.refresh.then(|| view! { <meta http-equiv="refresh" content="2" /> })}
                        <title>{title}</title>
                        <link rel="alternate" type="application/atom+xml" title="The ledger" href=links::feed(&head.feed) />
                        <link rel="icon" href="/favicon.svg" />
                        <link rel="stylesheet" href=self.stylesheet.clone() />
                        {head.islands.then(|| self.scripts())}
                    </head>
                    <body>{body()}</body>
                </html>
            }
            .to_html()
        })
    }

    pub fn title(&self, page: &str) -> String {
        format!("{page} · {}", self.name)
    }

    pub(super) fn wordmark(&self) -> impl IntoView + use<> {
        view! { <a class="wordmark" href="/"><bdi>{self.name.clone()}</bdi></a> }
    }

    fn scripts(&self) -> impl IntoView + use<> {
        let options = self.options.clone();
        view! { <HydrationScripts options islands=true /> }
    }

    /// The text of the one script that is written into a page.
    pub fn inline_script(&self) -> String {
        let html = Owner::new().with(|| self.scripts().to_html());
        let script = html
            .split_once("<script")
            .and_then(|(_, tag)| tag.split_once('>')?.1.split_once("</script>"));
        script.map(|(text, _)| text.to_owned()).unwrap_or_default()
    }

    /// A page for reading, under the site's bar.
    pub(super) fn paper<V: IntoView + 'static>(
        &self,
        head: Head,
        body: impl FnOnce() -> V,
    ) -> String {
        self.document(head, || {
            view! {
                <header class="bar">
                    {self.wordmark()}
                    <nav>
                        <a href="/ledger">"Ledger"</a>
                        <a class="primary" href="/">"Visit the city"</a>
                    </nav>
                </header>
                <main class="paper">{body().into_any()}</main>
            }
        })
    }
}

/// A moment in Unix seconds, as a day.
pub(super) fn date(t: f64) -> Option<impl IntoView> {
    written(t, "%-d %b %Y")
}

pub(super) fn date_and_time(t: f64) -> Option<impl IntoView> {
    written(t, "%-d %b %Y, %H:%M UTC")
}

fn written(t: f64, format: &str) -> Option<impl IntoView + use<>> {
    let moment = Timestamp::from_second(t as i64).ok()?;
    Some(view! { <time datetime=moment.to_string()>{moment.strftime(format).to_string()}</time> })
}

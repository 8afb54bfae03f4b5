//! What a public page tells search engines, and the apps that unfold a link into a card.

use leptos::{html::meta, prelude::*};

/// Every address in it is absolute.
pub(super) struct Card {
    pub url: String,
    pub image: String,
    pub alt: String,
}

impl Card {
    /// For a page that is about no one building.
    pub fn of_the_city(name: &str, origin: &str, path: &str) -> Self {
        Self {
            url: format!("{origin}{path}"),
            image: format!("{origin}/card.png"),
            alt: format!("The miniature city of {name}, from the air"),
        }
    }

    pub fn tags(self, site_name: &str, title: &str, description: &str) -> impl IntoView + use<> {
        let shared = [
            ("title", title),
            ("description", description),
            ("image", &self.image),
            ("image:alt", &self.alt),
        ];
        let open_graph = [("type", "website"), ("site_name", site_name), ("url", &self.url)];
        let size = [("image:type", "image/png"), ("image:width", "1200"), ("image:height", "630")];
        let open_graph = (open_graph.into_iter().chain(shared).chain(size))
            .map(|(name, it)| meta().attr("property", format!("og:{name}")).content(it.to_owned()))
            .collect_view();
        let twitter = ([("card", "summary_large_image")].into_iter().chain(shared))
            .map(|(name, it)| meta().name(format!("twitter:{name}")).content(it.to_owned()))
            .collect_view();
        view! { <link rel="canonical" href=self.url /> {open_graph} {twitter} }
    }
}

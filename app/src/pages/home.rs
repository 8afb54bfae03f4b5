//! The city itself.

use leptos::prelude::*;

use super::{Site, document::Head};
use crate::{
    hud::{Hud, Opening},
    viewport::Viewport,
};

pub fn home(site: &Site, opening: Opening) -> String {
    site.document(Head { islands: true, ..Head::default() }, || {
        view! {
            <main class="city">
                // Islands hydrate in this order, and the picture needs what the placards load.
                <Hud opening />
                <Viewport />
                <noscript>
                    <p class="placard no-picture">
                        "The picture of the city needs JavaScript. You can still petition, and read "
                        <a href="/ledger">"the ledger"</a> "."
                    </p>
                </noscript>
            </main>
        }
    })
}

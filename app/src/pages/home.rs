//! The city itself.

use leptos::prelude::*;

use super::{Site, document::Head, sharing::Card};
use crate::{
    hud::{Hud, Opening},
    viewport::Viewport,
};

pub fn home(site: &Site, origin: &str, opening: Opening) -> String {
    let card = Some(Card::of_the_city(&site.name, origin, "/"));
    site.document(Head { islands: true, card, ..Head::default() }, || {
        view! {
            <main class="city">
                <img class="still" src="/city.jpg" width="1600" height="1000" alt="The city from the air" />
                // Islands hydrate in this order, and the picture needs what the placards load.
                <Hud opening />
                <Viewport />
                <noscript>
                    <p class="placard no-picture">
                        "The city moves only with JavaScript. You can still petition, and read "
                        <a href="/ledger">"the ledger"</a> "."
                    </p>
                </noscript>
            </main>
        }
    })
}

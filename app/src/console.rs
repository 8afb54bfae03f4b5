//! The island of the moderators' desk. The pages work without it; it keeps them live, and adds the keys.

use leptos::prelude::*;

use crate::browser;

/// What came of the last form.
pub type Notice = Result<String, String>;

#[island(lazy)]
pub fn Console() -> impl IntoView {
    let notice = RwSignal::new(None::<Notice>);
    browser::run_console(notice);
    let toast = |notice: Notice| {
        let is_sorry = notice.is_err();
        view! { <p class="toast" class:sorry=is_sorry>{notice.unwrap_or_else(|why| why)}</p> }
    };
    view! { <div class="toasts" role="status">{move || notice.get().map(toast)}</div> }
}

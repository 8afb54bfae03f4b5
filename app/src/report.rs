//! Reporting a building to the moderators, from its card or its permalink.

use city::PetitionId;
use hall::wire::Complaint;
use leptos::{ev::MouseEvent, prelude::*, task::spawn_local};

use crate::api::{self, REPORT_PATH};

/// A plain form, which stays on the page where it is part of an island.
pub fn form(petition: PetitionId) -> impl IntoView {
    let answer = RwSignal::new(String::new());
    let choice = move |complaint: Complaint| {
        let send = move |click: MouseEvent| {
            click.prevent_default();
            spawn_local(async move {
                let said = api::report(petition, complaint).await;
                answer.try_set(said.map_or_else(|problem| problem.error, |done| done.message));
            });
        };
        let (value, label) = complaint.names();
        view! { <button name="complaint" value=value on:click=send>{label}</button> }
    };
    view! {
        <details class="report">
            <summary>"Report"</summary>
            <form method="post" action=REPORT_PATH aria-label="What is wrong with it?">
                <input type="hidden" name="petition" value=petition.to_string() />
                {Vec::from(Complaint::ALL.map(choice))}
            </form>
            <p role="status">{move || answer.get()}</p>
        </details>
    }
}

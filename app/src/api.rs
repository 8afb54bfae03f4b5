//! The server functions. Their endpoints are fixed, because scripts and plain forms call them too.

#[cfg(feature = "ssr")]
pub mod admin;
#[cfg(feature = "ssr")]
mod counter;

use city::PetitionId;
use hall::wire::{Complaint, Receipt};
use leptos::{prelude::*, server_fn::codec::JsonEncoding};
use serde::{Deserialize, Serialize};

pub const PETITION_PATH: &str = "/api/petition";
pub const FIX_PATH: &str = "/api/fix";
pub const REPORT_PATH: &str = "/api/report";

/// The body of every answer under `/api` that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// A sentence for the visitor.
    pub error: String,
}

impl FromServerFnError for Problem {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self { error: "City hall could not be reached. Try again.".into() }
    }
}

/// The answer to a report, and to whatever a moderator does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {
    pub message: String,
    /// The page to go on to, if not the same one.
    pub next: Option<String>,
}

#[server(endpoint = "petition")]
pub async fn petition(text: String) -> Result<Receipt, Problem> {
    counter::serve(async move |hall, applicant| hall.submit(applicant, &text).await).await
}

/// Calls the City Engineer.
#[server(endpoint = "fix")]
pub async fn fix() -> Result<Receipt, Problem> {
    counter::serve(async |hall, applicant| hall.call_engineer(applicant).await).await
}

#[server(endpoint = "report")]
pub async fn report(petition: PetitionId, complaint: Complaint) -> Result<Done, Problem> {
    counter::serve(async move |hall, it| hall.report(&it.caller, petition, complaint).await)
        .await?;
    Ok(Done { message: "Thank you. It is on the moderators’ desk.".to_owned(), next: None })
}

//! The server functions. Their endpoints are fixed, because scripts and plain forms call them too.

use hall::wire::Receipt;
use leptos::{prelude::*, server_fn::codec::JsonEncoding};
use serde::{Deserialize, Serialize};

pub const PETITION_PATH: &str = "/api/petition";
pub const FIX_PATH: &str = "/api/fix";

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

#[server(endpoint = "petition")]
pub async fn petition(text: String) -> Result<Receipt, Problem> {
    counter::serve(async move |hall, caller| hall.submit(caller, &text).await).await
}

/// Calls the City Engineer.
#[server(endpoint = "fix")]
pub async fn fix() -> Result<Receipt, Problem> {
    counter::serve(async |hall, caller| hall.call_engineer(caller).await).await
}

#[cfg(feature = "ssr")]
mod counter {
    use hall::{Caller, Hall, Refusal, SubmitError, wire::Receipt};
    use http::{StatusCode, header::RETRY_AFTER};
    use leptos::prelude::expect_context;
    use leptos_axum::ResponseOptions;

    use super::Problem;

    pub async fn serve(
        file: impl AsyncFnOnce(Hall, Caller) -> Result<Receipt, SubmitError>,
    ) -> Result<Receipt, Problem> {
        let (hall, caller) = (expect_context::<Hall>(), expect_context::<Caller>());
        let response = expect_context::<ResponseOptions>();
        file(hall, caller).await.map_err(|error| {
            let (status, wait, error) = match error {
                SubmitError::Refused(refusal) => {
                    let (status, wait) = status_of(&refusal);
                    (status, wait, refusal.to_string())
                }
                SubmitError::Store(error) => {
                    tracing::error!("a petition could not be filed: {error}");
                    let sentence = "City hall could not file your petition. Try again shortly.";
                    (StatusCode::SERVICE_UNAVAILABLE, None, sentence.to_owned())
                }
            };
            response.set_status(status);
            if let Some(seconds) = wait {
                response.insert_header(RETRY_AFTER, (seconds.ceil() as u64).into());
            }
            Problem { error }
        })
    }

    /// With the seconds to wait, where waiting helps.
    fn status_of(refusal: &Refusal) -> (StatusCode, Option<f64>) {
        match *refusal {
            Refusal::Text(_) => (StatusCode::BAD_REQUEST, None),
            Refusal::TrafficFlows | Refusal::NothingHelps => (StatusCode::CONFLICT, None),
            Refusal::AlreadyPending | Refusal::EngineerCalled => {
                (StatusCode::TOO_MANY_REQUESTS, None)
            }
            Refusal::VisitorSpent { wait }
            | Refusal::AddressSpent { wait }
            | Refusal::VisitorFixesSpent { wait }
            | Refusal::AddressFixesSpent { wait }
            | Refusal::EngineerResting { wait } => (StatusCode::TOO_MANY_REQUESTS, Some(wait)),
            Refusal::QueueFull => (StatusCode::SERVICE_UNAVAILABLE, Some(60.0)),
        }
    }
}

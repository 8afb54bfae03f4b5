//! The server functions. Their endpoints are fixed, because scripts and plain forms call them too.

use hall::wire::Receipt;
use leptos::{prelude::*, server_fn::codec::JsonEncoding};
use serde::{Deserialize, Serialize};

pub const PETITION_PATH: &str = "/api/petition";

/// The body of every answer under `/api` that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// A sentence for the visitor.
    pub error: String,
}

impl FromServerFnError for Problem {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self {
            error: "City hall could not be reached. Your words are still here: try again.".into(),
        }
    }
}

#[server(endpoint = "petition")]
pub async fn petition(text: String) -> Result<Receipt, Problem> {
    counter::submit(&text).await
}

#[cfg(feature = "ssr")]
mod counter {
    use hall::{Caller, Hall, Refusal, SubmitError, wire::Receipt};
    use http::{StatusCode, header::RETRY_AFTER};
    use leptos::prelude::expect_context;
    use leptos_axum::ResponseOptions;

    use super::Problem;

    pub async fn submit(text: &str) -> Result<Receipt, Problem> {
        let (hall, caller) = (expect_context::<Hall>(), expect_context::<Caller>());
        let response = expect_context::<ResponseOptions>();
        hall.submit(caller, text).await.map_err(|error| {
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
            Refusal::AlreadyPending => (StatusCode::TOO_MANY_REQUESTS, None),
            Refusal::VisitorSpent { wait } | Refusal::AddressSpent { wait } => {
                (StatusCode::TOO_MANY_REQUESTS, Some(wait))
            }
            Refusal::QueueFull => (StatusCode::SERVICE_UNAVAILABLE, Some(60.0)),
        }
    }
}

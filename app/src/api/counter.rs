//! Between a visitor's server function and city hall.

use hall::{Applicant, Caller, Hall, Refusal, SubmitError};
use http::{StatusCode, header::RETRY_AFTER};
use leptos::prelude::expect_context;
use leptos_axum::ResponseOptions;

use super::{Problem, admin::Pass};

pub async fn serve<T>(
    file: impl AsyncFnOnce(Hall, Applicant) -> Result<T, SubmitError>,
) -> Result<T, Problem> {
    let (hall, caller) = (expect_context::<Hall>(), expect_context::<Caller>());
    let desk = hall.desk(expect_context::<Pass>().token).await?;
    file(hall, Applicant { caller, desk }).await.map_err(|error| match error {
        SubmitError::Refused(refusal) => {
            let (status, wait) = status_of(&refusal);
            if let Some(seconds) = wait {
                let response = expect_context::<ResponseOptions>();
                response.insert_header(RETRY_AFTER, (seconds.ceil() as u64).into());
            }
            Problem::answer(status, refusal)
        }
        SubmitError::Store(error) => error.into(),
    })
}

/// With the seconds to wait, where waiting helps.
fn status_of(refusal: &Refusal) -> (StatusCode, Option<f64>) {
    match *refusal {
        Refusal::Text(_) => (StatusCode::BAD_REQUEST, None),
        Refusal::Blocked => (StatusCode::FORBIDDEN, None),
        Refusal::NothingToReport => (StatusCode::NOT_FOUND, None),
        Refusal::TrafficFlows | Refusal::NothingHelps => (StatusCode::CONFLICT, None),
        Refusal::AlreadyPending | Refusal::EngineerCalled | Refusal::ReportsSpent => {
            (StatusCode::TOO_MANY_REQUESTS, None)
        }
        Refusal::VisitorSpent { wait }
        | Refusal::AddressSpent { wait }
        | Refusal::VisitorFixesSpent { wait }
        | Refusal::AddressFixesSpent { wait }
        | Refusal::EngineerResting { wait } => (StatusCode::TOO_MANY_REQUESTS, Some(wait)),
        Refusal::QueueFull => (StatusCode::SERVICE_UNAVAILABLE, Some(60.0)),
        Refusal::Paused => (StatusCode::SERVICE_UNAVAILABLE, None),
    }
}

impl Problem {
    /// Sets the status of the answer that is under way.
    pub(super) fn answer(status: StatusCode, sentence: impl ToString) -> Self {
        expect_context::<ResponseOptions>().set_status(status);
        Self { error: sentence.to_string() }
    }
}

impl From<hall::Error> for Problem {
    fn from(error: hall::Error) -> Self {
        tracing::error!("a request could not be filed: {error}");
        let sentence = "City hall could not file that. Try again shortly.";
        Self::answer(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }
}

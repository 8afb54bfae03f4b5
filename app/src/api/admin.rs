//! The moderators' server functions. Anyone can call one, so each begins by finding its desk.

use std::sync::Arc;

use city::{EventId, PetitionId};
use hall::{
    Caller, Hall,
    desk::{Act, Denial, Desk, Lists, Scope, Token},
    wire::Intake,
};
use http::{HeaderValue, StatusCode, header::SET_COOKIE};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;

use super::{Done, Problem};
use crate::links;

/// The login that came with a request.
#[derive(Clone)]
pub struct Pass {
    pub token: Option<Token>,
    pub cookie: Arc<Baker>,
}

/// Makes the header that gives a browser a login, or takes it away.
type Baker = dyn Fn(Option<&Token>) -> Option<HeaderValue> + Send + Sync;

async fn desk() -> Result<Desk, Problem> {
    let desk = expect_context::<Hall>().desk(expect_context::<Pass>().token).await?;
    desk.ok_or_else(|| Problem::answer(StatusCode::UNAUTHORIZED, "Sign in at /admin first."))
}

async fn act(desk: Desk, act: Act) -> Result<Done, Problem> {
    Ok(Done { message: desk.act(act).await?.sentence + ".", next: None })
}

fn hand_over(token: Option<&Token>, message: &str) -> Done {
    if let Some(cookie) = (expect_context::<Pass>().cookie)(token) {
        expect_context::<ResponseOptions>().append_header(SET_COOKIE, cookie);
    }
    Done { message: message.to_owned(), next: Some(links::DESK.to_owned()) }
}

impl From<Denial> for Problem {
    fn from(denial: Denial) -> Self {
        let status = match denial {
            Denial::WrongPassword => StatusCode::UNAUTHORIZED,
            Denial::Throttled => StatusCode::TOO_MANY_REQUESTS,
            Denial::Unfit(_) => StatusCode::BAD_REQUEST,
            Denial::Moot(_) => StatusCode::CONFLICT,
            Denial::Store(error) => return error.into(),
        };
        Self::answer(status, denial)
    }
}

#[server(endpoint = "admin/sign_in")]
pub async fn sign_in(name: String, password: String) -> Result<Done, Problem> {
    let (hall, caller) = (expect_context::<Hall>(), expect_context::<Caller>());
    let token = hall.sign_in(&caller, &name, password).await?;
    Ok(hand_over(Some(&token), "Signed in."))
}

#[server(endpoint = "admin/sign_out")]
pub async fn sign_out(#[server(default)] everywhere: bool) -> Result<Done, Problem> {
    desk().await?.sign_out(everywhere).await?;
    Ok(hand_over(None, "Signed out."))
}

#[server(endpoint = "admin/approve")]
pub async fn approve(petition: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Approve(petition)).await
}

#[server(endpoint = "admin/refuse")]
pub async fn refuse(petition: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Refuse(petition)).await
}

#[server(endpoint = "admin/dismiss")]
pub async fn dismiss(petition: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Dismiss(petition)).await
}

#[server(endpoint = "admin/rename")]
pub async fn rename(building: EventId, name: String) -> Result<Done, Problem> {
    act(desk().await?, Act::Rename { building, name }).await
}

#[server(endpoint = "admin/erase")]
pub async fn erase(petition: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Erase(petition)).await
}

#[server(endpoint = "admin/demolish")]
pub async fn demolish(building: EventId) -> Result<Done, Problem> {
    act(desk().await?, Act::Demolish(building)).await
}

/// Erases a petition and demolishes all that it built.
#[server(endpoint = "admin/remove")]
pub async fn remove(petition: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Undo { scope: Scope::Petition(petition), through: petition }).await
}

#[server(endpoint = "admin/undo_visitor")]
pub async fn undo_visitor(visitor: String, through: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Undo { scope: Scope::Visitor(visitor), through }).await
}

#[server(endpoint = "admin/undo_span")]
pub async fn undo_span(from: f64, to: f64, through: PetitionId) -> Result<Done, Problem> {
    act(desk().await?, Act::Undo { scope: Scope::Span { from, to }, through }).await
}

#[server(endpoint = "admin/block")]
pub async fn block(
    visitor: String,
    #[server(default)] with_address: bool,
) -> Result<Done, Problem> {
    act(desk().await?, Act::Block { visitor, with_address }).await
}

#[server(endpoint = "admin/unblock")]
pub async fn unblock(visitor: String) -> Result<Done, Problem> {
    act(desk().await?, Act::Unblock(visitor)).await
}

#[server(endpoint = "admin/intake")]
pub async fn set_intake(intake: Intake) -> Result<Done, Problem> {
    act(desk().await?, Act::SetIntake(intake)).await
}

#[server(endpoint = "admin/lists")]
pub async fn set_lists(blocked: String, allowed: String) -> Result<Done, Problem> {
    act(desk().await?, Act::SetLists(Lists::typed(&blocked, &allowed)?)).await
}

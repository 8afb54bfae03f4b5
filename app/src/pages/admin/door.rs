//! What `/admin` shows to anyone who is not signed in.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::admin::SignIn,
    pages::{Site, document::Head},
};

const TITLE: &str = "The moderators’ desk";

pub fn no_moderators(site: &Site) -> String {
    page(site, || {
        view! {
            <p class="lede">"This city has no moderator yet, and there is no default password. To add one, run this on the server:"</p>
            <pre class="raw">"nemocity moderator add NAME"</pre>
            <p class="quiet">"Give it the city’s own CITY_DATABASE. It asks for a password, and the city need not be stopped."</p>
        }
        .into_any()
    })
}

pub fn sign_in(site: &Site, name: &str, problem: Option<&str>) -> String {
    let (name, problem) = (name.to_owned(), problem.map(str::to_owned));
    page(site, || {
        view! {
            <form method="post" action=SignIn::PATH>
                {problem.map(|sentence| view! { <p class="warning" role="alert">{sentence}</p> })}
                <label>"Name"<input name="name" autofocus=name.is_empty() value=name.clone() required autocomplete="username" autocapitalize="none" /></label>
                <label>"Password"<input type="password" name="password" autofocus=!name.is_empty() required autocomplete="current-password" /></label>
                <button class="primary">"Sign in"</button>
            </form>
        }
        .into_any()
    })
}

fn page(site: &Site, body: impl FnOnce() -> AnyView) -> String {
    site.paper(Head { title: Some(TITLE.to_owned()), ..Head::default() }, || {
        view! { <div class="door deed"><div class="vista"></div><h1>{TITLE}</h1>{body()}</div> }
    })
}

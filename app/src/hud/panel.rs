//! Panels whose code is fetched when they are first shown, so that a first visit does not pay for it.

use std::{any::Any, cell::OnceCell, pin::Pin, rc::Rc};

use leptos::{
    html::Div,
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
    web_sys::HtmlElement,
};

use super::{Live, Sending, show_for};

const UNFETCHED: &str = "Part of the page could not be fetched. Try again, or reload.";
const NOTICE_SECONDS: u64 = 8;

/// The panel stays in its slot until what this returns is dropped.
type Mount = fn(HtmlElement, Live) -> Box<dyn Any>;
type Fetch = Pin<Box<dyn Future<Output = Result<Mount, SplitLoaderError>>>>;

/// Not `#[lazy]`, which panics if a file cannot be fetched and gives each function a file of its own.
macro_rules! panels {
    ($($name:ident in $file:ident: $view:expr;)*) => {$(
        pub fn $name() -> Fetch {
            #[wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)]
            fn $name() -> Result<Mount, SplitLoaderError> {
                Ok(|slot, live| Box::new(mount_to(slot, move || ($view)(live))))
            }
            Box::pin($name())
        }
    )*};
}

panels! {
    compass in panels: super::compass::view;
    hits in panels: super::find::hits;
    keys in panels: super::keys::sheet;
    machine in panels: super::machine::controls;
    mine in panels: |live| view! { <super::mine::Mine live /> };
    mixer in panels: crate::browser::mixer;
    paperwork in panels: super::drawer::contents;
    pickers in panels: |live| view! { <super::outlook::Pickers live /> };
    minimap in minimap: super::minimap::view;
}

/// Holds one of the panels above, made afresh each time that `when` becomes true.
#[component]
pub fn Lazy(live: Live, panel: fn() -> Fetch, #[prop(into)] when: Signal<bool>) -> impl IntoView {
    let (slot, is_wanted) = (NodeRef::<Div>::new(), Memo::new(move |_| when.get()));
    // An effect keeps what it returns until it runs again.
    Effect::new(move |_| {
        let mounted = Rc::new(OnceCell::new());
        if let Some(slot) = slot.get().filter(|_| is_wanted.get()) {
            let mounted = Rc::downgrade(&mounted);
            spawn_local(async move {
                match (panel().await, mounted.upgrade()) {
                    (Ok(mount), Some(mounted)) => _ = mounted.set(mount(slot.into(), live)),
                    (Err(_), Some(_)) => apologise(live),
                    (_, None) => {}
                }
            });
        }
        mounted
    });
    view! { <div class="slot" node_ref=slot></div> }
}

fn apologise(live: Live) {
    live.open.find.set(false);
    live.open.keys.set(false);
    show_for(live.sending, Sending::Refused(UNFETCHED.to_owned()), NOTICE_SECONDS, Sending::No);
}

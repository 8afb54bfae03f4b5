//! A box in front of everything, which holds the keyboard's focus and hands it back afterwards.

use leptos::{html::Dialog, prelude::*, web_sys::Element};

#[component]
pub fn Modal<V: IntoView + 'static>(
    class: &'static str,
    label: &'static str,
    is_open: RwSignal<bool>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // The event comes a moment late, perhaps when it has been opened again.
    let follow = move |_| is_open.set(dialog.get().is_some_and(|it| it.open()));
    let dismiss = move |click: leptos::ev::MouseEvent| {
        if event_target::<Element>(&click).tag_name() == "DIALOG" {
            is_open.set(false);
        }
    };
    view! {
        // Its keys are its own: Escape would otherwise end a walk as well.
        <dialog class=class aria-label=label node_ref=dialog on:close=follow on:click=dismiss on:keydown=|key| key.stop_propagation()>
            {children.into_inner()()}
        </dialog>
    }
}

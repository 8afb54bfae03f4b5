//! The browser's ways of passing a link on, best first. A page on plain http has only the last.

use js_sys::Reflect;
use leptos::prelude::{document, location, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData, Url};

use crate::showcase::Shared;

pub async fn share(url: String, title: String) -> Shared {
    let absolute = location().href().and_then(|page| Url::new_with_base(&url, &page));
    let url = absolute.map_or(url, |url| url.href());
    if offer(&url, &title).await {
        Shared::Quietly
    } else if write_to_clipboard(&url).await || copy_by_selecting(&url) == Ok(true) {
        Shared::Copied
    } else {
        Shared::ByHand(url)
    }
}

fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|it| it.is_truthy())
}

/// Whether the share sheet came up, whatever the visitor did with it.
async fn offer(url: &str, title: &str) -> bool {
    if !navigator_has("share") {
        return false;
    }
    let link = ShareData::new();
    link.set_url(url);
    link.set_title(title);
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&link)).await else {
        return true;
    };
    // It was cancelled, or is still up from an earlier press.
    let name = error.dyn_ref().map(DomException::name);
    matches!(name.as_deref(), Some("AbortError" | "InvalidStateError"))
}

async fn write_to_clipboard(url: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(url)).await.is_ok()
}

fn copy_by_selecting(url: &str) -> Result<bool, JsValue> {
    let page: HtmlDocument = document().unchecked_into();
    let focused = page.active_element().map(JsCast::unchecked_into::<HtmlElement>);
    let field: HtmlTextAreaElement = page.create_element("textarea")?.unchecked_into();
    field.set_class_name("offstage");
    // Else a phone brings up its keyboard.
    field.set_read_only(true);
    field.set_value(url);
    page.body().map(|body| body.append_child(&field)).transpose()?;
    field.select();
    let copied = page.exec_command("copy");
    field.remove();
    focused.map(|it| it.focus()).transpose()?;
    copied
}

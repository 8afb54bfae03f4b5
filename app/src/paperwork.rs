//! A petition's paperwork: what the reader wrote, what the engine changed, and the permit that
//! came of it. The drawer and the permalink page both show it.

use city::{Author, Order, Paperwork, Permit};
use leptos::prelude::*;

#[component]
pub fn PaperworkSheet(paperwork: Paperwork, permit: Option<Permit>) -> impl IntoView {
    let rows = permit.iter().flat_map(fields).map(|(path, label, value)| {
        let credit = paperwork.credits.iter().find(|credit| credit.field == path);
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td dir="auto">{value}</td>
                <td class="by">{credit.map(|credit| short_name(&credit.by))}</td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let Paperwork { author, raw, repairs, ms, .. } = paperwork;
    let untouched = repairs.is_empty().then(|| view! { <p class="quiet">"None were needed."</p> });
    let repairs = repairs.into_iter().map(|repair| view! { <li>{repair.note}</li> }).collect_view();
    view! {
        <div class="sheet">
            <section>
                <h3>{format!("What the {} wrote", short_name(&author))}</h3>
                <p class="quiet author">{byline(&author, ms)}</p>
                <pre class="raw">{raw}</pre>
            </section>
            <section>
                <h3>"The engine’s repairs"</h3>
                {untouched}
                <ul class="repairs">{repairs}</ul>
            </section>
            {permit.map(|_| view! {
                <section>
                    <h3>"The permit, and who wrote each line"</h3>
                    <table class="permit"><tbody>{rows}</tbody></table>
                </section>
            })}
        </div>
    }
    .into_any()
}

fn byline(author: &Author, ms: u32) -> String {
    let took =
        if ms < 1000 { format!("{ms} ms") } else { format!("{}.{} s", ms / 1000, ms % 1000 / 100) };
    match author {
        Author::Model(name) => format!("{name}, in {took}"),
        _ => format!("No language model, in {took}"),
    }
}

fn short_name(author: &Author) -> &'static str {
    match author {
        Author::Model(_) => "model",
        Author::Clerk => "clerk",
        Author::Engine => "engine",
        Author::Petitioner => "petitioner",
    }
}

/// The path, label and value of each field that the permit fills in.
fn fields(permit: &Permit) -> Vec<(String, &'static str, String)> {
    let building = |(index, order): (usize, &Order)| {
        let roof = order.style.roof.map(|roof| format!("{roof:?} roof").to_lowercase());
        [
            ("name", Some(order.name.clone())),
            ("what", Some(order.what.clone())),
            ("kind", Some(order.kind.label().to_owned())),
            ("near", order.near.clone()),
            ("floors", order.floors.map(|floors| floors.to_string())),
            ("hue", order.hue.map(|hue| format!("{hue}°"))),
            ("style", roof),
        ]
        .into_iter()
        .filter_map(move |(field, value)| {
            Some((format!("buildings[{index}].{field}"), field, value?))
        })
    };
    let blurb = ("blurb".to_owned(), "blurb", permit.blurb.clone());
    permit.buildings.iter().enumerate().flat_map(building).chain([blurb]).collect()
}

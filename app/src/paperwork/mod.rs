//! A petition's paperwork: what the reader wrote, what the engine changed, and the permit that
//! came of it. A fix has its study first. The drawer and the permalink page both show it.

mod study;

use city::{Author, Order, Paperwork, Permit, Ruling, Style};
use hall::wire::Trace;
use leptos::prelude::*;

/// The path, label and value of one line of a permit or a ruling.
type Line = (String, &'static str, String);

/// None until it has been read.
pub fn sheet(Trace { paperwork, permit, study, ruling, .. }: Trace) -> Option<AnyView> {
    let choice = ruling.as_ref().map(|ruling| &*ruling.choice);
    let study = study.map(|study| study::sections(study, choice));
    let outcome = (permit.map(|permit| ("permit", fields(&permit))))
        .or(ruling.map(|ruling| ("ruling", terms(ruling))));
    let reading = paperwork.map(|paperwork| reading(paperwork, outcome));
    (study.is_some() || reading.is_some())
        .then(|| view! { <div class="sheet">{study}{reading}</div> }.into_any())
}

fn reading(paperwork: Paperwork, outcome: Option<(&str, Vec<Line>)>) -> impl IntoView + use<> {
    let (title, lines) = outcome.unzip();
    let rows = lines.into_iter().flatten().map(|(path, label, value)| {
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
    let Paperwork { author, device, raw, repairs, ms, .. } = paperwork;
    let untouched = repairs.is_empty().then(|| view! { <p class="quiet">"None were needed."</p> });
    let repairs = repairs.into_iter().map(|repair| view! { <li>{repair.note}</li> }).collect_view();
    view! {
        <section>
            <h3>{format!("What the {} wrote", short_name(&author))}</h3>
            <p class="quiet author">{byline(&author, device, ms)}</p>
            <pre class="raw">{if raw.is_empty() { "Nothing.".to_owned() } else { raw }}</pre>
        </section>
        <section>
            <h3>"The engine’s repairs"</h3>
            {untouched}
            <ul class="repairs">{repairs}</ul>
        </section>
        {title.map(|title| view! {
            <section>
                <h3>{format!("The {title}, and who wrote each line")}</h3>
                <table class="permit"><tbody>{rows}</tbody></table>
            </section>
        })}
    }
    .into_any()
}

fn byline(author: &Author, device: Option<String>, ms: u32) -> String {
    let took =
        if ms < 1000 { format!("{ms} ms") } else { format!("{}.{} s", ms / 1000, ms % 1000 / 100) };
    let on = device.map(|device| format!(" on {device}")).unwrap_or_default();
    match author {
        Author::Model(name) => format!("{name}{on}, in {took}"),
        _ => format!("No language model, in {took}"),
    }
}

fn short_name(author: &Author) -> &'static str {
    match author {
        Author::Model(_) => "model",
        Author::Clerk => "clerk",
        Author::Engine => "engine",
        Author::Petitioner => "petitioner",
        Author::Moderator => "moderator",
    }
}

fn terms(Ruling { choice, diagnosis, blurb }: Ruling) -> Vec<Line> {
    let terms = [("choice", choice), ("diagnosis", diagnosis), ("blurb", blurb)];
    terms.map(|(field, value)| (field.to_owned(), field, value)).into()
}

/// Those that the permit fills in.
fn fields(permit: &Permit) -> Vec<Line> {
    let building = |(index, order): (usize, &Order)| {
        let roof = order.style.roof.map(|roof| spaced(&roof));
        [
            ("name", Some(order.name.clone())),
            ("what", Some(order.what.clone())),
            ("kind", Some(order.kind.label().to_owned())),
            ("near", order.near.clone()),
            ("floors", order.floors.map(|floors| floors.to_string())),
            ("hue", order.hue.map(|hue| format!("{hue}°"))),
            ("style", describe(&order.style)),
            ("style.roof", roof),
            ("vibe", order.vibe.clone()),
        ]
        .into_iter()
        .filter_map(move |(field, value)| {
            Some((
                format!("buildings[{index}].{field}"),
                field.trim_start_matches("style."),
                value?,
            ))
        })
    };
    let blurb = ("blurb".to_owned(), "blurb", permit.blurb.clone());
    permit.buildings.iter().enumerate().flat_map(building).chain([blurb]).collect()
}

/// A style, but for its roof, in a few words: "shoji windows, neon sign, lanterns".
fn describe(style: &Style) -> Option<String> {
    let sign =
        style.sign.map(|sign| if sign.neon_hue.is_some() { "neon sign" } else { "painted sign" });
    let parts = [
        style.figure.map(|figure| spaced(&figure)),
        style.windows.map(|windows| spaced(&windows) + " windows"),
        style.awning.map(|awning| spaced(&awning.shape) + " awning"),
        sign.map(str::to_owned),
    ];
    let parts: Vec<String> =
        parts.into_iter().flatten().chain(style.props.iter().map(|it| spaced(it))).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// `StringLights` as "string lights".
fn spaced(option: &dyn std::fmt::Debug) -> String {
    let letters = format!("{option:?}");
    let words = letters
        .chars()
        .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c.to_ascii_lowercase()]));
    words.skip(1).collect()
}

//! What the engine laid before the City Engineer: the telemetry and the candidates.

use city::traffic::{Candidate, Ratio, Spot, Study, Telemetry};
use leptos::prelude::*;

use crate::hud::level;

/// A gauge is full at this ratio, unless some road is fuller.
const FULL_SCALE: Ratio = Ratio(1250);

pub fn sections(
    Study { telemetry, candidates }: Study,
    choice: Option<&str>,
) -> impl IntoView + use<> {
    let Telemetry { index, roads, junction } = telemetry;
    let scale = roads.first().map_or(FULL_SCALE, |worst| worst.ratio.max(FULL_SCALE));
    let junction =
        junction.map(|it| format!(" The busiest junction was {}, at {}.", it.name, it.ratio));
    let options = (!candidates.is_empty()).then(|| options(&candidates, choice));
    view! {
        <section>
            <h3>"What the engine measured"</h3>
            <p class="quiet">{format!("The Traffic Index was {index}.")}{junction}</p>
            <table class="readings">
                <thead><tr><th scope="col">"fullest roads"</th><th scope="col" colspan="2">"times capacity"</th></tr></thead>
                <tbody>{roads.into_iter().map(|road| gauge(road, scale)).collect_view()}</tbody>
            </table>
        </section>
        {options}
    }
    .into_any()
}

fn gauge(Spot { name, ratio, .. }: Spot, scale: Ratio) -> impl IntoView {
    // A width in a style attribute would break the Content-Security-Policy.
    view! {
        <tr>
            <th scope="row">{name}</th>
            <td class="gauge" data-level=level(ratio)>
                <progress aria-hidden="true" max=scale.0 value=ratio.0></progress>
            </td>
            <td>{ratio.to_string()}</td>
        </tr>
    }
}

fn options(candidates: &[Candidate], choice: Option<&str>) -> impl IntoView + use<> {
    let option = |Candidate { id, fix, .. }: &Candidate| {
        let (is_chosen, after) = (choice == Some(id), fix.metrics_predicted);
        let description = format!("{id}: {}", fix.description());
        view! {
            <tr class:chosen=is_chosen>
                <th scope="row">{description} " " {is_chosen.then(|| view! { <b>"chosen"</b> })}</th>
                <td>{after.ratio.to_string()}</td>
                <td>{after.traffic_index}</td>
            </tr>
        }
    };
    let about = candidates.first().map(|Candidate { fix, .. }| {
        let (jam, ratio) = (fix.jam_name(), fix.metrics_before.ratio);
        format!("What each would do for {jam}, at {ratio}, with every commute routed afresh.")
    });
    view! {
        <section>
            <h3>"The engine’s candidates"</h3>
            <p class="quiet">{about}</p>
            <table class="readings">
                <thead><tr><th scope="col">"works"</th><th scope="col">"ratio"</th><th scope="col">"index"</th></tr></thead>
                <tbody>{candidates.iter().map(option).collect_view()}</tbody>
            </table>
        </section>
    }
}

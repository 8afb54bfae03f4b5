//! What a petition built: a still that comes alive, and for a fix the jam beside it.

use city::{Fix, Metrics};
use hall::wire::Trace;
use leptos::prelude::*;

use super::Setting;
use crate::{hud::level, pages::links, showcase::Showcase};

pub fn of(setting: &Setting, trace: &Trace) -> AnyView {
    let (city_id, version) = (setting.city_id.to_owned(), setting.version);
    let stage = view! {
        <figure class="stage">
            {still(trace, "picture.jpg", alt(trace))}
            {trace.sight().map(|sight| view! { <Showcase city_id version sight /> })}
        </figure>
    };
    let Some(fix) = trace.chosen().map(|chosen| &chosen.fix) else { return stage.into_any() };
    let jam = still(trace, "before.jpg", format!("{} before the works", fix.jam_name()));
    view! {
        <div class="comparison">
            <div><figure class="stage">{jam}</figure>{figures("Before", fix, fix.metrics_before)}</div>
            <div>{stage}{figures("After", fix, fix.metrics_predicted)}</div>
        </div>
    }
    .into_any()
}

/// What its pictures show, for those who cannot see them.
pub fn alt(trace: &Trace) -> String {
    let building = trace.buildings.first();
    let building = building.map(|it| format!("{}: {} at {}", it.name, it.kind.label(), it.address));
    let works = || trace.chosen().map(|it| format!("{}: {}", it.fix.name(), it.fix.label()));
    building.or_else(works).unwrap_or_else(|| trace.reference())
}

fn still(trace: &Trace, file: &str, alt: String) -> impl IntoView + use<> {
    view! { <img src=links::picture(trace.petition_id, file) width="1200" height="750" alt=alt /> }
}

fn figures(when: &'static str, fix: &Fix, metrics: Metrics) -> impl IntoView + use<> {
    view! {
        <div class="verdict">
            <strong>{when}</strong>
            <dl>
                <div data-level=level(metrics.ratio)>
                    <dt>{format!("{}, times capacity", fix.jam_name())}</dt>
                    <dd>{metrics.ratio.to_string()}</dd>
                </div>
                <div><dt>"Traffic Index"</dt><dd>{metrics.traffic_index}</dd></div>
            </dl>
        </div>
    }
}

//! What cards say.

use city::{Action, Census, City, Fix};
use hall::wire::Trace;
use poster::{Caption, Figure};

pub fn of_city(census: Census) -> Caption {
    Caption {
        title: "One tiny city that everyone builds".to_owned(),
        figures: vec![
            Figure::count(census.buildings, "buildings"),
            Figure::count(census.residents, "residents"),
        ],
        ..Caption::default()
    }
}

pub fn of_petition(trace: &Trace, city: &City) -> Option<Caption> {
    if let Action::ApplyFix(fix) = &city.event(trace.sight()?)?.action {
        return Some(of_fix(fix));
    }
    let built = trace.buildings.first()?;
    let place = [Some(&*built.address), built.neighbourhood.as_deref()];
    let sample = if trace.sample { " · sample" } else { "" };
    Some(Caption {
        kind: built.kind.label().to_owned(),
        title: built.name.clone(),
        remarks: vec![format!("“{}”", trace.text), trace.blurb().unwrap_or_default().to_owned()],
        figures: Vec::new(),
        footer: place.into_iter().flatten().collect::<Vec<_>>().join(", ") + sample,
    })
}

fn of_fix(fix: &Fix) -> Caption {
    Caption {
        kind: fix.label().to_owned(),
        title: fix.name(),
        figures: vec![
            Figure::ratio(fix.metrics_before.ratio, "before"),
            Figure::ratio(fix.metrics_predicted.ratio, "after"),
        ],
        footer: format!("Load on {}", fix.jam_name()),
        ..Caption::default()
    }
}

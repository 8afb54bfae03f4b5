//! A second draft, for when the first had words that could not stand.

use city::Repair;

use crate::{
    draft::Draft,
    lexicon,
    petition::{Form, Petition},
};

/// The petition as if it had named each building of the `first` draft, so that only words change.
pub fn of(petition: &Petition, first: &Draft) -> Petition {
    let mut settled = petition.clone();
    for (ask, building) in settled.asks.iter_mut().zip(&first.buildings) {
        let what = &building.what.value;
        let kind = building.kind.value;
        let own = lexicon::ending(&Vec::from_iter(what.split(' '))).filter(|it| it.kind == kind);
        if let Some(term) = own.or_else(|| lexicon::term(kind.label())) {
            (ask.what, ask.form) = (what.clone(), Form::Named(term));
        }
    }
    settled
}

/// The second draft, with the credit for what each building is where the first had it.
pub fn merge(first: Draft, mut second: Draft) -> Draft {
    for (was, building) in first.buildings.into_iter().zip(&mut second.buildings) {
        (building.what, building.kind) = (was.what, was.kind);
        building.design.near = was.design.near;
    }
    let fields = first.repairs.iter().filter_map(|it| it.field.rsplit('.').next());
    let mut fields = Vec::from_iter(fields.map(|it| if it == "what" { "building" } else { it }));
    fields.dedup();
    let note =
        format!("The model's first {} would not do, so it wrote again.", fields.join(" and "));
    second.repairs.insert(0, Repair { field: "draft".to_owned(), note });
    second
}

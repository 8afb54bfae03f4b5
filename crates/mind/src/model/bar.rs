//! How sure the model must be before a petition is granted. Left to itself, it finds a building
//! for anything, so the bar is higher the less the petition sounds like a request for one.

use city::{Author, Repair};

use crate::{
    Clerk,
    draft::{Draft, Signed},
    petition::{Ask, Form, Petition},
};

/// What the bar falls by as a petition goes from nothing like a building to just like one.
const LIKENESS_WORTH: f32 = 15.0;
/// Words that are less like any building than this may be in a language that MiniLM lacks.
const LEAST_LIKENESS: f32 = 0.42;

/// The log odds by which it must prefer granting to declining, or None if it has no say.
pub fn for_petition(petition: &Petition, clerk: &Clerk) -> Option<f32> {
    let bars: Option<Vec<f32>> = petition.asks.iter().map(|ask| for_ask(ask, clerk)).collect();
    bars?.into_iter().reduce(f32::min)
}

fn for_ask(ask: &Ask, clerk: &Clerk) -> Option<f32> {
    let height = match ask.form {
        Form::Named(_) | Form::District(_) | Form::Giant => return None,
        Form::Thing | Form::Wish => 8.5,
        Form::Unclear => 10.6,
        // "Who built that tower?" is very like a tower.
        Form::Talk if ask.mentioned().is_some() => 16.0,
        Form::Talk => 12.0,
    };
    let sense = clerk.sense(&ask.texts(1.0));
    let (likeness, idleness) = sense.map_or((0.0, 0.0), |it| (it.likeness, it.idleness));
    let likeness = likeness.max(LEAST_LIKENESS);
    Some(height - LIKENESS_WORTH * (likeness - (idleness - likeness).max(0.0)))
}

/// The model has weighed the petition and written nothing, and the paperwork says just that.
pub fn missed(model: Author, odds: f32, bar: f32) -> Draft {
    let percent = |odds: f32| 100.0 / (1.0 + (-odds).exp());
    let note = format!(
        "The model was {:.1}% inclined to grant this, and a petition so worded needs {:.1}%.",
        percent(odds),
        percent(bar)
    );
    Draft {
        raw: String::new(),
        blurb: Signed::new(String::new(), &model),
        author: model,
        buildings: Vec::new(),
        repairs: vec![Repair { field: "permit".to_owned(), note }],
    }
}

use city::{Kind, Order, Permit, PetitionId, Planner};
use serde_json::json;

use super::*;

const DIAGNOSIS: &str =
    "Old Bridge is at 1.00 times its capacity. Elm St Bridge brings it to 0.25.";
const BLURB: &str = "Cars roll over Elm St Bridge, and the river sparkles below.";

/// Old Bridge is at 1.00 and the index at 52. F1 is Elm St Bridge, for 0.25 and 36, and F2 is
/// Lantern St Bridge, for 0.62 and 40.
fn study() -> Study {
    let mut planner = Planner::founded(0.0);
    let buildings = vec![Order::plain(Kind::House, "Home"); 3];
    planner.grant(PetitionId(1), &Permit { blurb: String::new(), buildings }, &[], 0.0);
    Study::of(planner.city())
}

fn advice(choice: &str, diagnosis: &str, blurb: &str) -> Option<Advice> {
    let raw = json!({ "choice": choice, "diagnosis": diagnosis, "blurb": blurb }).to_string();
    Advice::checked(&study(), Author::Model("test".into()), raw)
}

fn replaced(choice: &str, diagnosis: &str, blurb: &str) -> Vec<String> {
    let repairs = advice(choice, diagnosis, blurb).unwrap().paperwork.repairs;
    repairs.into_iter().map(|repair| repair.field).collect()
}

#[test]
fn true_sentences_stand() {
    let second = &study().telemetry.roads[1];
    for diagnosis in [
        DIAGNOSIS,
        "Old Bridge's load is 1x. Building Elm Street Bridge cuts it from 1.0 to just 0.25.",
        "With Elm St Bridge open, Old Bridge falls to 0.25 and the index from 52 to 36.",
        "We measured 1.00 on Old Bridge. The Traffic Index is 52, and Elm St Bridge will help.",
        &format!(
            "Old Bridge is full and {} is at {}. Build Elm St Bridge.",
            second.name, second.ratio
        ),
    ] {
        let advice = advice("F1", diagnosis, BLURB).unwrap();
        assert_eq!(advice.paperwork.repairs, [], "{diagnosis}");
        assert_eq!((&*advice.ruling.diagnosis, &*advice.ruling.blurb), (diagnosis, BLURB));
    }
}

#[test]
fn a_wrong_figure_or_name_costs_the_model_its_diagnosis() {
    for (right, wrong) in [
        ("1.00", "3.10"),
        ("0.25", "0.62"),
        ("1.00", "0.25"),
        ("0.25", "1.00"),
        ("0.25", "36"),
        ("0.25", "0.25%"),
        ("0.25", "0.25 minutes"),
        ("0.25", "0.25 and the index to 52"),
        ("0.25", "0.25 and the index to 0.25"),
        ("1.00", "three"),
        ("to 0.25", "down by half"),
        ("to 0.25", "down twenty-five points"),
        ("brings it to 0.25", "cuts the index by 52"),
        ("is at 1.00", "is loaded to 0.25"),
        ("capacity.", "capacity, like oak street."),
        ("capacity.", "capacity, like oak avenue."),
        ("brings it to", "will fill to"),
        ("brings it", "brings Main St"),
        ("is at 1.00", "is full, and Main St is at 1.00"),
        ("is at 1.00", "is full, with 1.00 on Main St"),
        ("Elm St Bridge", "Lantern St Bridge"),
        ("Elm St Bridge", "Oak St Bridge"),
        ("Elm St Bridge", "Upper Elm St Bridge"),
        ("Elm St Bridge", "A new bridge"),
        ("Elm St Bridge", "Widening Elm St Bridge"),
        ("capacity.", "capacity. Broadway is worse."),
        ("capacity.", "capacity, like oak st."),
        ("capacity.", "capacity, like 3rd Ave."),
        ("capacity.", &format!("capacity{}.", ", and on and on".repeat(9))),
    ] {
        let diagnosis = DIAGNOSIS.replace(right, wrong);
        assert_eq!(replaced("F1", &diagnosis, BLURB), ["diagnosis"], "{diagnosis}");
    }
}

#[test]
fn the_engines_sentence_stands_in_and_the_paperwork_says_so() {
    let Advice { ruling, paperwork, .. } = advice("F2", DIAGNOSIS, "Traffic is flowing.").unwrap();
    assert_eq!(ruling.diagnosis, study().candidates[1].fix.diagnosis());
    assert!(paperwork.raw.contains(DIAGNOSIS));
    let note = &paperwork.repairs[0].note;
    assert!(
        note.contains("“Elm St Bridge”") && note.ends_with("engine’s own sentence stands."),
        "{note}"
    );
    let authors = Vec::from_iter(paperwork.credits.iter().map(|credit| credit.by.to_string()));
    assert_eq!(authors, ["test", "the engine", "test"]);
}

#[test]
fn a_blurb_is_checked_too() {
    for blurb in ["Cars fill Lantern St Bridge.", "We saved 20 minutes.", "A tunnel opens."] {
        assert_eq!(replaced("F1", DIAGNOSIS, blurb), ["blurb"], "{blurb}");
    }
}

#[test]
fn the_engines_own_sentences_pass_the_audit() {
    let mut planner = Planner::founded(0.0);
    let (mut samples, mut audited) = (city::sample::Samples::new(1, &planner), 0);
    for petition in (1..400).map(PetitionId) {
        let permit = samples.next(&planner).1;
        planner.grant(petition, &permit, &[], 0.0);
        let Some(study) = samples.next_fix(&planner) else { continue };
        for Candidate { fix, .. } in &study.candidates {
            let audit = Audit::new(&study.telemetry, fix);
            assert_eq!(audit.diagnosis(&fix.diagnosis()), Ok(()), "{}", fix.diagnosis());
            assert_eq!(audit.blurb(&fix.blurb()), Ok(()), "{}", fix.blurb());
            audited += 1;
        }
        planner.fix(petition, &study.candidates[0], "", 0.0);
    }
    assert!(audited > 10);
}

#[test]
fn only_a_candidate_can_be_chosen_and_the_clerk_takes_the_best() {
    assert_eq!(advice("F9", DIAGNOSIS, BLURB), None);
    assert_eq!(Advice::by_the_figures(&study(), Author::Clerk).unwrap().ruling.choice, "F1");
}

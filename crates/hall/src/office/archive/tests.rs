use city::{Dice, Kind, Names, Order, Permit, PetitionId, Planner, traffic::Study};
use serde_json::{Value, json};

use super::*;
use crate::{
    Caller, Hall, Limits, Settings,
    office::{engineer::Engineer, readers::Readers},
};

const FORMAT_1: &str = include_str!("../../../tests/data/format-1.jsonl");

/// The city, if nothing is wrong but the closing line, which anyone who edits a file can correct.
fn audited(archive: &[u8], scrutiny: Scrutiny) -> Result<Planner, Error> {
    let mut audit = Audit::begin(archive, scrutiny)?;
    let mut log = audit.founding()?;
    loop {
        match audit.next_passage() {
            Ok(Some((events, _))) => log.extend(events),
            Ok(None) | Err(Error::Flawed { flaw: Flaw::WrongTotals { .. }, .. }) => break,
            Err(error) => return Err(error),
        }
    }
    let names: Names = log.iter().filter_map(|it| Some((it.event.id, it.words.clone()?))).collect();
    Ok(Planner::new(City::fold(log.into_iter().map(|it| it.event)).unwrap(), names))
}

fn numbers(json: &mut Value) -> Vec<&mut Value> {
    match json {
        Value::Number(_) => vec![json],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn whatever_passes_the_audit_can_be_built_on() {
    let (mut dice, mut passed) = (Dice::new(1), 0);
    let odd = [0, 1, -1, 5, -7, 64, 200, -250, 70_000, i32::MAX, i32::MIN];
    for _ in 0..120 {
        let mut lines: Vec<String> = FORMAT_1.lines().map(str::to_owned).collect();
        let line = &mut lines[26 + dice.below(101) as usize];
        let mut json: Value = serde_json::from_str(line).unwrap();
        let mut numbers = numbers(&mut json);
        *numbers.swap_remove(dice.below(numbers.len() as u32) as usize) = json!(dice.pick(&odd));
        *line = json.to_string();

        let Ok(mut planner) = audited(lines.join("\n").as_bytes(), Scrutiny::Trusting) else {
            continue;
        };
        let near = json["event"]["args"]["name"].as_str().map(str::to_owned);
        let order = Order { near, ..Order::plain(dice.pick(Kind::ALL), "Next") };
        let permit = Permit { blurb: String::new(), buildings: vec![order] };
        assert_eq!(planner.grant(PetitionId(23), &permit, &[], crate::now()).sites.len(), 1);
        assert!(!Study::of(planner.city()).telemetry.roads.is_empty());
        passed += 1;
    }
    assert!((15..105).contains(&passed), "{passed}");
}

#[test]
fn a_file_that_is_cut_anywhere_is_said_to_be_cut_short() {
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let length = dice.below(FORMAT_1.trim_end().len() as u32) as usize;
        let error = audited(&FORMAT_1.as_bytes()[..length], Scrutiny::Trusting).unwrap_err();
        assert!(matches!(error, Error::Flawed { flaw: Flaw::CutShort, .. }), "{length}: {error}");
    }
}

#[test]
fn a_numbered_sample_passes_screening_and_a_disguised_word_does_not() {
    for (name, passes) in [("Sunrise Pub 13", true), ("5hit Pub 13", false)] {
        let archive = FORMAT_1.replace("Starlight Restaurant", name);
        assert_eq!(audited(archive.as_bytes(), Scrutiny::Full).is_ok(), passes, "{name}");
    }
}

/// Otherwise a visitor could spoil every backup.
#[tokio::test]
async fn whatever_visitors_ask_for_passes_the_audit() {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings { database: folder.path().join("city.db"), limits: Limits::Off };
    let hall = Hall::open(&settings).await.unwrap();
    let clerk = mind::Settings { model: mind::ModelChoice::Clerk, ..Default::default() };
    let (readers, mut planner) = (Readers::start(&hall, clerk), hall.planner());
    let (mut engineer, mut dice) = (Engineer::default(), Dice::new(3));
    let caller = Caller { visitor: "v".into(), address: "a".into() };

    let (ligatures, family) = (format!("near {}", "ﷺ".repeat(180)), "👩‍👩‍👧 ".repeat(20));
    let names = ["", "called “Ünïcödé”", "called \"a \\ b\"", &format!("called {family}")];
    let places = ["north of my last building", "on the outskirts", "by the river", &ligatures];
    for kind in Kind::ALL {
        let (name, place) = (dice.pick(&names), dice.pick(&places));
        let text = format!("a blue {} {name} with 99 floors {place}", kind.label());
        hall.submit(caller.clone(), &text).await.unwrap();
        if dice.below(8) == 0 {
            _ = hall.call_engineer(caller.clone()).await;
        }
        while hall.serve_next(&readers, &mut engineer, &mut planner).await.unwrap().is_some() {}
    }

    let mut archive = Vec::new();
    export(&settings.database, &mut archive).await.unwrap();
    let imported = audited(&archive, Scrutiny::Full).unwrap();
    assert!(imported.city().census().buildings > 70);
    assert_eq!(imported.city().state_hash(), planner.city().state_hash());
    assert_eq!(imported.names(), planner.names());
}

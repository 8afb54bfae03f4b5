//! `export` and `import`.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{City, Visitor, fails, nemocity};

/// Never rewritten: every later release must open it.
const FORMAT_1: &str = include_str!("../../../crates/hall/tests/data/format-1.jsonl");
const AMENDED: &str = include_str!("../../../crates/hall/tests/data/format-1-amended.jsonl");
const STATE_HASH: u32 = 1_310_895_434;

fn on(database: &Path, arguments: &[&str]) -> Command {
    let mut command = nemocity(arguments);
    command.env("CITY_DATABASE", database);
    command
}

fn export(database: &Path) -> String {
    let output = on(database, &["export"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A path at which there is no database yet.
struct Site {
    folder: TempDir,
    database: PathBuf,
}

impl Site {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { database: folder.path().join("a folder?/city 100%.db"), folder }
    }

    fn with(archive: &str) -> Self {
        let site = Self::new();
        site.import(archive, &[]).unwrap();
        site
    }

    /// An import that has been given this much, and waits for more.
    fn feed(&self, archive: impl AsRef<[u8]>, flags: &[&str]) -> Child {
        let mut command = on(&self.database, &["import", "-"]);
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        // It stops reading at a flaw.
        _ = process.stdin.as_mut().unwrap().write_all(archive.as_ref());
        process
    }

    fn import(&self, archive: impl AsRef<[u8]>, flags: &[&str]) -> Result<(), String> {
        let output = self.feed(archive, flags).wait_with_output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{said}");
        if output.status.success() { Ok(()) } else { Err(said) }
    }

    #[track_caller]
    fn refuses(&self, archive: impl AsRef<[u8]>, line: usize, cause: &str) {
        let said = self.import(archive, &["--trusted"]).expect_err(cause);
        let is_named = said.starts_with(&format!("error: line {line}: ")) && said.contains(cause);
        assert!(is_named, "not line {line} and {cause:?}: {said}");
        assert!(!self.database.exists());
    }

    fn serve(self) -> City {
        City::in_folder(self.folder, self.database, &["--limits", "off"])
    }
}

/// The fixture with each `/path=json` set on one line.
fn edited(number: usize, changes: &str) -> String {
    rearranged(|lines| {
        let mut line: Value = serde_json::from_str(&lines[number - 1]).unwrap();
        for (path, value) in changes.split("; ").map(|it| it.split_once('=').unwrap()) {
            let place =
                path.split('/').skip(1).fold(&mut line, |at, key| match key.parse::<usize>() {
                    Ok(index) => &mut at[index],
                    Err(_) => &mut at[key],
                });
            *place = serde_json::from_str(value).unwrap();
        }
        lines[number - 1] = line.to_string();
    })
}

fn rearranged(change: impl FnOnce(&mut Vec<String>)) -> String {
    let mut lines = FORMAT_1.lines().map(str::to_owned).collect();
    change(&mut lines);
    lines.join("\n") + "\n"
}

#[test]
fn format_1_opens_to_its_recorded_hash_and_the_city_goes_on() {
    let site = Site::new();
    let file = site.folder.path().join("city.jsonl");
    fs::write(&file, FORMAT_1).unwrap();
    assert!(on(&site.database, &["import"]).arg(file).output().unwrap().status.success());
    assert_eq!(export(&site.database), FORMAT_1);
    fails(&mut on(&site.database, &["grow", "--buildings", "99"]), 1, "visitors’ petitions");

    let city = site.serve();
    assert_eq!(city.get("/api/state").json()["state_hash"], STATE_HASH);
    assert_eq!(city.get("/api/petitions/1").json()["sample"], true);
    city.get("/ledger/p_000014").says(200, "Mo’s Café 🍜");
    city.get("/ledger/p_000021").says(200, "Lantern St Bridge");
    let found = city.get("/api/petitions?q=mos+cafe").json()["petitions"].take();
    assert_eq!(json!([found[0]["petition_id"], found[1]]), json!(["p_000014", null]));
    let next = Visitor::default().ask(&city, "a pub near Firefly Stadium");
    assert_eq!(json!([next["petition_id"], next["status"]]), json!(["p_000023", "granted"]));
}

#[test]
fn a_live_city_makes_the_round_trip_without_anything_private() {
    let old = City::unlimited();
    let mut visitor = Visitor::default();
    visitor.ask(&old, "three houses");
    assert_eq!(visitor.ask(&old, "zzdeclined qwer")["status"], "declined");
    assert_eq!(visitor.petition(&old, "a fucking zzrejected").status, 400);
    let call = visitor.call(&old).id();
    visitor.outcome(&old, &call);
    visitor.ask(&old, "a bakery called Crumbs near my house and a bookshop near Penn");
    old.sql(
        "UPDATE petition_words SET prompt = 'zzprompt';
         UPDATE petitions SET address = 'zzaddress'",
    );
    old.jam();
    visitor.petition(&old, "a house called zzqueued").id();

    let archive = export(&old.database);
    let visitor_id = &visitor.cookie[visitor.cookie.len() - 32..].to_owned();
    for private in ["zz", "visitor", visitor_id] {
        assert!(!archive.contains(private), "{private}");
    }
    let new = Site::with(&archive).serve();
    assert_eq!(export(&new.database), archive);
    let look = |city: &City| {
        let state = city.get("/api/state").json();
        json!([state["state_hash"], state["events"], city.get("/api/petitions").json()])
    };
    assert_eq!(look(&new), look(&old));

    let id = |city: &City| city.stream("", None).next().unwrap().1["city"].take();
    assert_ne!(id(&new), id(&old));
    assert_eq!(visitor.get(&new, "/api/petitions/2").status, 404);
    assert_eq!(visitor.petition(&new, "a house").id(), "p_000007");
    assert!(!visitor.cookie.ends_with(visitor_id));
}

#[test]
fn a_city_of_samples_can_be_grown_on_and_exported_into_a_closed_pipe_but_not_a_full_disk() {
    let grow = |site: &Site, buildings| {
        let output = on(&site.database, &["grow", "--buildings", buildings]).output().unwrap();
        assert!(output.status.success());
    };
    let old = Site::new();
    grow(&old, "40");
    let new = Site::with(&export(&old.database));
    grow(&new, "300");

    let mut command = on(&new.database, &["export"]);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());

    if cfg!(target_os = "linux") {
        let full = File::options().write(true).open("/dev/full").unwrap();
        fails(command.stdout(full), 1, "the archive cannot be written: No space left");
    }
}

#[test]
fn export_creates_and_changes_nothing() {
    let site = Site::new();
    fails(&mut on(&site.database, &["export"]), 1, "there is no city in");
    assert_eq!(fs::read_dir(site.folder.path()).unwrap().count(), 0);
    let file = site.folder.path().join("file");
    for (content, cause) in [("", "there is no city in"), ("Dear diary", "is not a database")] {
        fs::write(&file, content.repeat(99)).unwrap();
        fails(&mut on(&file, &["export"]), 1, cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), content.repeat(99));
    }
}

#[test]
fn format_1_opens_with_its_erasures_and_demolitions() {
    let site = Site::with(AMENDED);
    assert_eq!(export(&site.database), AMENDED);
    let city = site.serve();
    let [erased, renamed] = [1, 3].map(|id| city.get(&format!("/api/petitions/{id}")).json());
    assert!(erased["status"] == "erased" && erased["buildings"][0]["demolished"] == true);
    assert_eq!(renamed["buildings"][0]["name"], "The Heron");

    let worded = AMENDED.replacen(r#""text":"","permit":null"#, r#""text":"a","permit":null"#, 1);
    assert!(Site::new().import(worded, &[]).unwrap_err().contains("is erased, and has words"));
}

#[test]
fn a_city_is_never_imported_over_nor_migrated() {
    let mut city = City::start(&[]);
    Visitor::default().ask(&city, "a house");
    let site = Site { database: city.database.clone(), ..Site::new() };
    assert!(site.import(FORMAT_1, &[]).unwrap_err().contains("in use by another nemocity"));

    city.kill();
    city.sql("DELETE FROM _sqlx_migrations WHERE version > 1");
    let before = fs::read(&city.database).unwrap();
    assert!(site.import(FORMAT_1, &[]).unwrap_err().contains("holds a city"));
    assert!(export(&city.database).contains("a house"));
    assert!(fs::read(&city.database).unwrap() == before);

    city.sql("UPDATE _sqlx_migrations SET version = 9999");
    fails(&mut on(&city.database, &["export"]), 1, "written by a newer nemocity");
    assert!(site.import(FORMAT_1, &[]).unwrap_err().contains("written by a newer nemocity"));
}

#[test]
fn an_import_that_is_killed_leaves_no_city() {
    let site = Site::new();
    // More blank lines than a pipe holds: once they are written, all before them has been stored.
    let unfinished = rearranged(|lines| lines[127] = "\n".repeat(200_000));
    let mut process = site.feed(unfinished, &[]);
    fails(&mut on(&site.database, &["serve"]), 1, "in use by another nemocity");
    process.kill().unwrap();
    process.wait().unwrap();

    fails(&mut on(&site.database, &["export"]), 1, "there is no city in");
    site.import(FORMAT_1, &[]).unwrap();
    assert_eq!(export(&site.database), FORMAT_1);
}

#[test]
fn a_file_that_has_been_through_an_editor_is_the_same_city() {
    let saved = format!("\u{feff}\r\n{}", FORMAT_1.trim_end().replace('\n', "\r\n \t\r\n"));
    let disguised = saved.replace("Café", "\\u202eCafe\u{301}\\u0000");
    assert_eq!(export(&Site::with(&disguised).database), FORMAT_1);
}

#[test]
fn words_are_screened_and_stay_text() {
    let site = Site::new();
    for (line, path) in [(100, "/event/args/name"), (103, "/trace/paperwork/credits/0/by")] {
        let said = site.import(edited(line, &format!("{path}=\"Sh1t House\"")), &[]).unwrap_err();
        assert!(said.contains(&format!("line {line}: ")) && said.contains("screening"), "{said}");
    }
    let smuggled = FORMAT_1.replace("Mo’s Café 🍜", "</title><script>shit</script>");
    site.import(smuggled, &["--trusted"]).unwrap();
    let city = site.serve();
    for page in ["/ledger", "/ledger/p_000014"].map(|path| city.get(path)) {
        page.says(200, "&lt;script&gt;shit");
        assert!(!page.body.contains("<script>shit"));
    }
}

#[test]
fn a_backup_from_a_clock_that_ran_ahead_opens_if_it_is_trusted() {
    let site = Site::new();
    let ahead = edited(103, "/trace/submitted=9000000000");
    assert!(
        site.import(&ahead, &[]).unwrap_err().contains("line 103: `submitted` is over an hour")
    );
    site.import(&ahead, &["--trusted"]).unwrap();
}

#[test]
fn a_damaged_file_is_named_by_line_and_cause() {
    let (site, bytes) = (Site::new(), FORMAT_1.as_bytes());
    let accent = FORMAT_1.find('é').unwrap();
    site.refuses("", 1, "it is empty");
    site.refuses(&bytes[..accent], 100, "cut short");
    site.refuses(&bytes[..=accent], 100, "cut short");
    site.refuses([&bytes[..accent], b"\xe9", &bytes[accent + 2..]].concat(), 100, "not UTF-8");
    site.refuses(FORMAT_1.repeat(2), 129, "follows the closing line");
    site.refuses(rearranged(|it| it.truncate(108)), 108, "cut short");
    site.refuses(rearranged(|it| it[49].truncate(30)), 50, "the JSON is wrong at column 30");
    site.refuses(rearranged(|it| it[49] += &" ".repeat(1 << 18)), 50, "limit of 262144 bytes");
    site.refuses(rearranged(|it| _ = it.remove(0)), 1, "not the header");
    site.refuses(rearranged(|it| it.swap(103, 104)), 104, "e_000090 is out of order");
    site.refuses(rearranged(|it| it[104] = it[103].clone()), 105, "e_000089 is out of order");
    site.refuses(rearranged(|it| _ = it.remove(102)), 103, "trace of p_000014 is missing");
    site.refuses(rearranged(|it| _ = it.remove(126)), 127, "trace of p_000021 is missing");
    site.refuses(rearranged(|it| it[103] = it[102].clone()), 104, "p_000014 is a duplicate");
    site.refuses(edited(100, "/event/seed=7"), 128, &format!("state hash {STATE_HASH}, and"));
    let long = |path: &str, length| format!("{path}=\"{}\"", "é".repeat(length));
    site.refuses(edited(100, &long("/event/args/name", 33)), 103, "limit of 32 characters");
    site.refuses(edited(103, &long("/trace/text", 281)), 103, "`text` is longer");
    site.refuses(edited(103, &long("/trace/permit/blurb", 141)), 103, "limit of 140");
    fails(&mut on(&site.database, &["import", "nowhere.jsonl"]), 1, "nowhere.jsonl cannot be");
    site.import(FORMAT_1, &[]).unwrap();
}

#[test]
fn what_city_hall_could_not_have_written_is_named_by_line_and_cause() {
    let site = Site::new();
    for (line, changes, cause) in [
        (1, "/format=2; /last_petition=null", "format 2 is newer"),
        (1, "/format=null", "no format version"),
        (1, "/last_petition=4294967295", "past the limit"),
        (3, "/event/args/cells=[[0,0]]", "not e_000002 of the village"),
        (100, r#"/event/args/kind="volcano""#, "unknown variant `volcano`"),
        (105, "/event/args/cx=-3", "e_000090 builds on cell (-3, -9), which is not free"),
        (105, "/event/args/cx=-2147483648", "farther from the centre"),
        (105, "/event/args/cz=900001", "farther from the centre"),
        (105, "/event/args/cx=101; /event/args/cz=101", "no road at its front"),
        (105, "/event/args/cx=8", "stands on the river"),
        (105, "/event/args/w=64", "not the size of its kind"),
        (105, "/event/args/floors=255", "floors"),
        (105, "/event/args/hue=360", "hue past 359"),
        (105, "/event/t=1e300", "`t` is not a time"),
        (105, "/event/t=-1", "`t` is not a time"),
        (105, "/event/t=1e9", "dated before"),
        (104, r#"/event/petition_id="p_000014""#, "p_000014 is a duplicate"),
        (104, r#"/event/petition_id="p_000023""#, "`last_petition` is 22"),
        (106, r#"/event/args/event="e_000999""#, "refers to e_000999"),
        (109, "/event/args/cells=[]", "has no cells"),
        (109, "/event/args/cells=[[0,0],[5,5]]", "not a straight run"),
        (109, "/event/args/cells=[[-9,-9]]", "through a block"),
        (126, "/event/args/jam/w=2147483647", "the jam reaches"),
        (103, r#"/trace/status="rejected""#, "unknown field `status`"),
        (103, r#"/trace/petition_id="p_000015""#, "does not follow events of its own"),
        (103, r#"/trace/sites/0/event="e_000999""#, "`sites` points at e_000999"),
        (103, r#"/trace/sites/0/event="e_000026""#, "not a building of its own"),
        (103, r#"/trace/sites/0/beside="e_000001""#, "`sites.beside` points at e_000001"),
        (103, r#"/trace/quotes=["e_000099"]"#, "`quotes` points at e_000099"),
        (103, "/trace/sites=[]", "not what was built"),
        (103, "/trace/permit=null", "needs a permit"),
        (103, "/trace/submitted=1e18", "`submitted` is not a time"),
        (103, "/trace/finished=1e18", "`finished`"),
        (127, r#"/trace/ruling/choice="F9""#, "not what was built"),
        (127, "/trace/study/candidates/0/jam/d=99999", "the jam is not a straight run"),
        (128, "/end/traces=19", "traces 19"),
    ] {
        site.refuses(edited(line, changes), line, cause);
    }
}

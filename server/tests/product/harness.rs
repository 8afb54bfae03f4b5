//! A running city, and visitors to it.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use sqlx::{
    Connection, Row, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteRow},
};
use tempfile::TempDir;
use ureq::{Agent, Body, http};

const PATIENCE: Duration = Duration::from_secs(30);

/// The binary, with none of the developer's own settings.
pub fn nemocity(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nemocity"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CITY_")) {
        command.env_remove(name);
    }
    command.args(arguments).env("CITY_MODEL", "clerk").env("CITY_ADDR", "127.0.0.1:0");
    // Without a runtime the clerk keeps to the word tables, and starts at once.
    command.env("ORT_DYLIB_PATH", "/nonexistent");
    command
}

#[track_caller]
pub fn fails(command: &mut Command, code: i32, words: &str) {
    let output = command.stdin(Stdio::null()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && said.contains(words),
        "{}: {said}",
        output.status
    );
}

pub struct City {
    process: Child,
    pub url: String,
    pub database: PathBuf,
    flags: Vec<String>,
    _folder: TempDir,
}

impl City {
    pub fn start(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("a folder?/city 100%.db");
        Self::in_folder(folder, database, flags)
    }

    /// Serves whatever `database` holds, and removes its folder afterwards.
    pub fn in_folder(folder: TempDir, database: PathBuf, flags: &[&str]) -> Self {
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let (process, url) = launch(&database, &flags);
        Self { process, url, database, flags, _folder: folder }
    }

    pub fn unlimited() -> Self {
        Self::start(&["--limits", "off"])
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.url) = launch(&self.database, &self.flags);
    }

    pub fn sql(&self, statement: &'static str) {
        self.rows(statement);
    }

    pub fn value(&self, select: &'static str) -> String {
        self.rows(select)[0].get(0)
    }

    fn rows(&self, statement: &'static str) -> Vec<SqliteRow> {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let options = SqliteConnectOptions::new().filename(&self.database);
            let mut database = SqliteConnection::connect_with(&options).await.unwrap();
            let rows = sqlx::raw_sql(statement).fetch_all(&mut database).await.unwrap();
            database.close().await.unwrap();
            rows
        })
    }

    /// Makes every commit of an outcome fail at its last step, so petitions stay in the queue.
    pub fn jam(&self) {
        self.sql(
            "CREATE TRIGGER jam BEFORE UPDATE ON petition_words
             BEGIN SELECT RAISE(ABORT, 'jammed by a test'); END",
        );
    }

    pub fn unjam(&self) {
        self.sql("DROP TRIGGER jam");
    }

    pub fn get(&self, path: &str) -> Answer {
        Visitor::default().get(self, path)
    }

    pub fn events(&self) -> Vec<Value> {
        self.get("/api/state").json()["events"].as_array().unwrap().clone()
    }

    /// Whether the database or its write-ahead log has these bytes, in any case.
    pub fn has_on_disk(&self, word: &str) -> bool {
        let has = |file: Vec<u8>| {
            file.windows(word.len()).any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
        };
        let log = format!("{}-wal", self.database.display());
        [std::fs::read(&self.database), std::fs::read(log)].into_iter().flatten().any(has)
    }

    /// Each message of the stream with its id.
    pub fn stream(
        &self,
        query: &str,
        last_id: Option<&str>,
    ) -> impl Iterator<Item = (Option<u64>, Value)> + use<> {
        let request = agent().get(format!("{}/api/stream{query}", self.url));
        let response = request.header("last-event-id", last_id.unwrap_or("")).call().unwrap();
        assert_eq!(response.headers()["x-accel-buffering"], "no");
        let mut id = None;
        BufReader::new(response.into_body().into_reader()).lines().filter_map(move |line| {
            match line.unwrap().split_once(": ")? {
                ("id", number) => id = number.parse().ok(),
                (_, data) => return Some((id.take(), serde_json::from_str(data).unwrap())),
            }
            None
        })
    }
}

impl Drop for City {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(database: &PathBuf, flags: &[String]) -> (Child, String) {
    let mut command = nemocity(&["serve"]);
    command
        .args(flags)
        .env("CITY_DATABASE", database)
        .env("RUST_LOG", "off")
        .stdout(Stdio::piped());
    if flags.iter().any(|flag| flag == "--model") {
        command.env_remove("ORT_DYLIB_PATH");
    }
    let mut process = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let url = line.split_whitespace().last().expect("the server prints its address").to_owned();
    (process, url)
}

fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
    config.timeout_global(Some(PATIENCE)).build().into()
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: http::HeaderMap,
    pub body: String,
}

impl Answer {
    fn read(response: http::Response<Body>) -> Self {
        let (head, mut body) = response.into_parts();
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.read_to_string().unwrap(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Each `Set-Cookie`.
    pub fn cookies(&self) -> impl Iterator<Item = &str> {
        self.headers.get_all("set-cookie").iter().map(|value| value.to_str().unwrap())
    }

    /// The id on a receipt.
    #[track_caller]
    pub fn id(&self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()["petition_id"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn says(&self, status: u16, words: &str) {
        assert!(
            self.status == status && self.body.contains(words),
            "not {status} {words:?}: {self:?}"
        );
    }
}

/// A browser or script, which keeps its cookie.
#[derive(Clone, Default)]
pub struct Visitor {
    pub cookie: String,
    headers: Vec<(&'static str, String)>,
}

impl Visitor {
    pub fn with(name: &'static str, value: &str) -> Self {
        Self { cookie: String::new(), headers: vec![(name, value.to_owned())] }
    }

    /// As the proxy on loopback reports them.
    pub fn at(address: &str) -> Self {
        Self::with("x-forwarded-for", address)
    }

    /// The same browser, sending one more header.
    pub fn and(&self, name: &'static str, value: &str) -> Self {
        let headers = [&self.headers[..], &[(name, value.to_owned())]].concat();
        Self { cookie: self.cookie.clone(), headers }
    }

    fn dress<B>(&self, request: ureq::RequestBuilder<B>) -> ureq::RequestBuilder<B> {
        let request = request.header("cookie", &self.cookie);
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub fn get(&self, city: &City, path: &str) -> Answer {
        Answer::read(self.dress(agent().get(format!("{}{path}", city.url))).call().unwrap())
    }

    pub fn post(&mut self, city: &City, body: &[u8]) -> Answer {
        self.post_to(city, "/api/petition", Some(body))
    }

    /// Calls the City Engineer, as `curl -X POST` would.
    pub fn call(&mut self, city: &City) -> Answer {
        self.post_to(city, "/api/fix", None)
    }

    pub fn post_to(&mut self, city: &City, path: &str, form: Option<&[u8]>) -> Answer {
        let request = self.dress(agent().post(format!("{}{path}", city.url)));
        let response = match form {
            Some(form) => request.content_type("application/x-www-form-urlencoded").send(form),
            None => request.send_empty(),
        };
        let answer = Answer::read(response.unwrap());
        for (cookie, _) in answer.cookies().filter_map(|line| line.split_once(';')) {
            let name = cookie.split_inclusive('=').next().unwrap();
            let others =
                self.cookie.split("; ").filter(|it| !it.is_empty() && !it.starts_with(name));
            self.cookie = Vec::from_iter(others.chain([cookie])).join("; ");
        }
        answer
    }

    pub fn petition(&mut self, city: &City, text: &str) -> Answer {
        self.send(city, "/api/petition", &[("text", text)])
    }

    pub fn send(&mut self, city: &City, path: &str, fields: &[(&str, &str)]) -> Answer {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.post_to(city, path, Some(body.as_bytes()))
    }

    /// The trace, once the petition has left the queue.
    pub fn outcome(&self, city: &City, id: &str) -> Value {
        eventually(|| {
            let trace = self.get(city, &format!("/api/petitions/{id}")).json();
            trace["finished"]
                .is_number()
                .then_some(trace)
                .filter(|trace| trace["status"] != "reading")
        })
    }

    pub fn ask(&mut self, city: &City, text: &str) -> Value {
        let id = self.petition(city, text).id();
        self.outcome(city, &id)
    }
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(15));
    }
}

//! A moderator of a running city.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

use crate::harness::{Answer, City, Visitor, nemocity};

pub const PASSWORD: &str = "correct horse café";

pub fn roster(city: &City, arguments: &[&str]) -> Command {
    let mut command = nemocity(&["moderator"]);
    command.args(arguments).arg("--database").arg(&city.database);
    command
}

pub fn add(city: &City, name: &str, typed: &str) -> Output {
    let mut command = roster(city, &["add", name]);
    let mut process = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    _ = process.stdin.take().unwrap().write_all(typed.as_bytes());
    process.wait_with_output().unwrap()
}

pub fn sign_in(browser: &mut Visitor, city: &City, name: &str, password: &str) -> Answer {
    browser.send(city, "/api/admin/sign_in", &[("name", name), ("password", password)])
}

#[derive(Clone)]
pub struct Moderator(pub Visitor);

impl Moderator {
    /// Ana, newly added and signed in.
    pub fn of(city: &City) -> Self {
        assert!(add(city, "Ana", PASSWORD).status.success());
        let mut browser = Visitor::default();
        sign_in(&mut browser, city, "Ana", PASSWORD).says(200, "Signed in");
        Self(browser)
    }

    pub fn tries(&mut self, city: &City, function: &str, fields: &[(&str, &str)]) -> Answer {
        self.0.send(city, &format!("/api/admin/{function}"), fields)
    }

    /// What the audit log says of it.
    #[track_caller]
    pub fn does(&mut self, city: &City, function: &str, fields: &[(&str, &str)]) -> String {
        let answer = self.tries(city, function, fields);
        assert_eq!(answer.status, 200, "{}", answer.body);
        answer.json()["message"].as_str().unwrap().to_owned()
    }

    /// The numbers of the petitions that a page lists.
    #[track_caller]
    pub fn sees(&self, city: &City, path: &str) -> Vec<u32> {
        let page = self.0.get(city, path);
        assert_eq!(page.status, 200, "{}", page.body);
        page.body.split(" id=\"p_").skip(1).map(|rest| rest[..6].parse().unwrap()).collect()
    }
}

pub fn id_of(visitor: &Visitor) -> &str {
    &visitor.cookie[visitor.cookie.len() - 32..]
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

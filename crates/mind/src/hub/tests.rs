//! Downloads from a hub on loopback that can be told to misbehave.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use tempfile::TempDir;

use super::*;

const CONTENTS: &[u8] = b"hello world\n";
/// From `git hash-object`.
const CHECKSUM: &str = "3b18e512dba79e4c8300dd08aeb37f8e728b8dad";
const COMMIT: &str = "0123456789012345678901234567890123456789";

enum Fault {
    HangUp,
    FlipByte,
}

#[derive(Default)]
struct Script {
    /// What goes wrong with the next downloads.
    faults: VecDeque<Fault>,
    /// The offset at which each download began.
    downloads: Vec<usize>,
    requests: usize,
}

struct Hub {
    endpoint: String,
    script: Arc<Mutex<Script>>,
    cache: TempDir,
}

impl Hub {
    fn start(faults: impl Into<VecDeque<Fault>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}", listener.local_addr().unwrap());
        let script = Arc::new(Mutex::new(Script { faults: faults.into(), ..Script::default() }));
        let shared = Arc::clone(&script);
        thread::spawn(move || {
            listener.incoming().for_each(|it| answer(&it.unwrap(), &mut shared.lock().unwrap()));
        });
        Self { endpoint, script, cache: TempDir::new().unwrap() }
    }

    fn get(&self, id: &str, file: &str) -> Result<Option<PathBuf>, Error> {
        Repo::new(id, Remote::new(&self.endpoint, None), self.cache.path())?.file(file, &|_| {})
    }

    fn assert_serves_the_file(&self) -> PathBuf {
        let path = self.get("town/model", "sub/hello.txt").unwrap().unwrap();
        assert_eq!(fs::read(&path).unwrap(), CONTENTS);
        path
    }

    fn downloads(&self) -> Vec<usize> {
        self.script.lock().unwrap().downloads.clone()
    }
}

fn answer(mut stream: &TcpStream, script: &mut Script) {
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let range = request.iter().find_map(|line| line.strip_prefix("range: bytes="));
    let from = range.map_or(0, |range| range.trim_end_matches('-').parse().unwrap());
    let status = match &request[0] {
        line if !line.contains("/town/model/") => 401,
        line if !line.contains("hello.txt") => 404,
        _ if from > 0 => 206,
        _ => 200,
    };
    script.requests += 1;
    let mut body = CONTENTS[from..].to_vec();
    let head = format!(
        "HTTP/1.1 {status} -\r\nconnection: close\r\netag: \"{CHECKSUM}\"\r\n\
         x-repo-commit: {COMMIT}\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes()).unwrap();
    if request[0].starts_with("GET") {
        script.downloads.push(from);
        match script.faults.pop_front() {
            Some(Fault::HangUp) => body.truncate(5),
            Some(Fault::FlipByte) => body[0] ^= 1,
            None => {}
        }
        stream.write_all(&body).unwrap();
    }
}

#[test]
fn the_cache_answers_a_second_time_without_the_network() {
    let hub = Hub::start([]);
    let ask = || {
        hub.assert_serves_the_file();
        assert_eq!(hub.get("town/model", "absent.json").unwrap(), None);
        hub.script.lock().unwrap().requests
    };
    assert_eq!(ask(), ask());
}

#[test]
fn a_download_that_is_cut_short_resumes() {
    let hub = Hub::start([Fault::HangUp]);
    hub.assert_serves_the_file();
    assert_eq!(hub.downloads(), [0, 5]);
}

#[test]
fn a_download_that_arrives_damaged_starts_again() {
    let hub = Hub::start([Fault::FlipByte]);
    hub.assert_serves_the_file();
    assert_eq!(hub.downloads(), [0, 0]);
}

#[test]
fn a_file_that_never_arrives_sound_is_an_error() {
    let hub = Hub::start([Fault::FlipByte, Fault::FlipByte, Fault::FlipByte]);
    let error = hub.get("town/model", "hello.txt").unwrap_err();
    assert!(error.to_string().ends_with("does not match its checksum"), "{error}");
}

#[test]
fn a_file_that_is_damaged_in_the_cache_is_downloaded_again() {
    let hub = Hub::start([]);
    for damaged in ["hello", "jello world\n"] {
        fs::write(hub.assert_serves_the_file(), damaged).unwrap();
    }
    hub.assert_serves_the_file();
    assert_eq!(hub.downloads().len(), 3);
}

#[test]
fn fetchers_at_once_share_one_download() {
    let hub = Hub::start([]);
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| hub.assert_serves_the_file()))));
    assert_eq!(hub.downloads(), [0]);
}

#[test]
fn an_unknown_id_is_named() {
    let error = Hub::start([]).get("nobody/nothing", "config.json").unwrap_err();
    assert!(matches!(error, Error::UnknownModel(id) if id == "nobody/nothing"));
}

#[test]
fn a_hub_that_does_not_answer_is_named() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || drop(listener.accept()));
    let error = Hub { endpoint, ..Hub::start([]) }.get("town/model", "hello.txt").unwrap_err();
    assert!(error.to_string().contains("the hub cannot be reached"), "{error}");
}

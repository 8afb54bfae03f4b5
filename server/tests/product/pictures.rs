//! Share cards and other pictures.

use std::{
    collections::BTreeSet,
    io::{Cursor, Write},
    net::TcpStream,
    thread,
};

use ureq::{Agent, http::Response};

use crate::harness::{City, Visitor, eventually};

const OF_A_PETITION: [&str; 3] = ["card.png", "thumbnail.jpg", "picture.jpg"];

/// As a browser asks, with the tag of the copy that it holds.
fn fetch(city: &City, path: &str, held: &str) -> Response<Vec<u8>> {
    let agent: Agent =
        Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let request = agent.get(format!("{}{path}", city.url)).header("accept-encoding", "br, gzip");
    let (head, mut body) = request.header("if-none-match", held).call().unwrap().into_parts();
    Response::from_parts(head, body.read_to_vec().unwrap())
}

pub fn bytes(city: &City, path: &str) -> Vec<u8> {
    let response = fetch(city, path, "");
    assert_eq!(response.status(), 200);
    response.into_body()
}

fn tag(response: &Response<Vec<u8>>) -> &str {
    response.headers()["etag"].to_str().unwrap()
}

/// Decodes the whole picture, as the type that it claims to be.
#[track_caller]
fn size(response: &Response<Vec<u8>>) -> (u32, u32) {
    assert_eq!(response.status(), 200);
    assert_eq!(response.headers()["cache-control"], "no-cache");
    assert!(!response.headers().contains_key("content-encoding"));
    let file = Cursor::new(response.body());
    if response.headers()["content-type"] == "image/png" {
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let frame = reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
        return (frame.width, frame.height);
    }
    assert_eq!(response.headers()["content-type"], "image/jpeg");
    let mut decoder = zune_jpeg::JpegDecoder::new(file);
    decoder.decode().unwrap();
    decoder.info().map(|it| (it.width.into(), it.height.into())).unwrap()
}

fn granted(city: &City, text: &str) -> String {
    let trace = Visitor::default().ask(city, text);
    assert_eq!(trace["status"], "granted");
    format!("/ledger/{}", trace["petition_id"].as_str().unwrap())
}

#[test]
fn a_building_a_fix_and_the_city_have_pictures_of_the_promised_sizes() {
    let city = City::unlimited();
    let houses = granted(&city, "three houses");
    let mut caller = Visitor::default();
    let fix = caller.call(&city).id();
    caller.outcome(&city, &fix);
    let fix = format!("/ledger/{fix}");
    for entry in [&houses, &fix] {
        let sizes = OF_A_PETITION.map(|file| size(&fetch(&city, &format!("{entry}/{file}"), "")));
        assert_eq!(sizes, [(1200, 630), (480, 360), (1200, 750)]);
    }
    let [before, after] =
        ["before", "picture"].map(|it| fetch(&city, &format!("{fix}/{it}.jpg"), ""));
    assert!(size(&before) == size(&after) && before.body() != after.body());
    city.get(&format!("{houses}/before.jpg")).says(404, "no such picture");

    assert_eq!(size(&fetch(&city, "/card.png", "")), (1200, 630));
    let backdrop = fetch(&city, "/city.jpg", "");
    assert_eq!(size(&backdrop), (1600, 1000));
    assert!(backdrop.body().len() < 130_000, "{} bytes", backdrop.body().len());
}

#[test]
fn nothing_but_a_granted_petition_has_a_picture_even_for_its_petitioner() {
    let (city, mut visitor) = (City::unlimited(), Visitor::default());
    let declined = visitor.ask(&city, "what time is it");
    assert_eq!(declined["status"], "declined");
    city.jam();
    let pending = visitor.petition(&city, "a bakery").id();
    for id in [declined["petition_id"].as_str().unwrap(), &pending, "p_999999", "genesis", "%00"] {
        for file in OF_A_PETITION.into_iter().chain(["before.jpg"]) {
            visitor.get(&city, &format!("/ledger/{id}/{file}")).says(404, "no such petition");
        }
    }
}

#[test]
fn a_copy_stays_good_across_a_restart_until_its_words_change() {
    let mut city = City::unlimited();
    let entry = granted(&city, "a cafe called Rude Word");
    let paths = OF_A_PETITION.map(|file| format!("{entry}/{file}"));
    let held = paths.each_ref().map(|path| fetch(&city, path, ""));
    city.restart();
    for (path, held) in paths.iter().zip(&held) {
        let answer = fetch(&city, path, &format!("\"another\", {}", tag(held)));
        assert!(answer.status() == 304 && answer.body().is_empty() && tag(&answer) == tag(held));
    }

    city.sql("UPDATE event_words SET words = 'Kind Word' WHERE words = 'Rude Word'");
    city.restart();
    for (path, held) in paths.iter().zip(&held) {
        let answer = fetch(&city, path, tag(held));
        assert!(answer.status() == 200 && answer.body() != held.body(), "{path}");
    }
}

#[test]
fn a_class_at_one_address_gets_a_page_of_thumbnails_each_and_can_still_petition() {
    let city = City::start(&[]);
    let thumbnail = granted(&city, "a windmill") + "/thumbnail.jpg";
    let files: BTreeSet<_> = thread::scope(|scope| {
        let pupil = || Vec::from_iter((0..48).map(|_| fetch(&city, &thumbnail, "")));
        let class = Vec::from_iter((0..30).map(|_| scope.spawn(pupil)));
        let answers = class.into_iter().flat_map(|it| it.join().unwrap());
        answers.map(|it| (it.status().as_u16(), it.into_body())).collect()
    });
    assert_eq!(Vec::from_iter(files.iter().map(|it| it.0)), [200]);
    granted(&city, "a school");
}

#[test]
fn a_full_queue_refuses_pictures_but_not_petitions_and_empties_when_its_clients_leave() {
    let city = City::unlimited();
    let entries = Vec::from_iter((0..110).map(|_| granted(&city, "a house")));
    let paths =
        entries.iter().flat_map(|entry| OF_A_PETITION.map(|file| format!("{entry}/{file}")));
    let clients = Vec::from_iter(paths.map(|path| {
        let mut client = TcpStream::connect(city.url.trim_start_matches("http://")).unwrap();
        client.write_all(format!("GET {path} HTTP/1.1\r\nHost: city\r\n\r\n").as_bytes()).unwrap();
        client.set_nonblocking(true).unwrap();
        client
    }));
    let refusal = eventually(|| {
        clients.iter().find_map(|client| {
            let mut head = [0; 1024];
            client.peek(&mut head).ok()?;
            head.starts_with(b"HTTP/1.1 503").then(|| String::from_utf8_lossy(&head).into_owned())
        })
    });
    assert!(refusal.contains("retry-after: 5"), "{refusal}");
    let thumbnail = granted(&city, "a school") + "/thumbnail.jpg";
    assert_eq!(size(&fetch(&city, "/card.png", "")), (1200, 630));

    drop(clients);
    eventually(|| (fetch(&city, &thumbnail, "").status() == 200).then_some(()));
}

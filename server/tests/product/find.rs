//! The route behind the page's Find box.

use crate::harness::{City, Visitor};

#[test]
fn a_building_is_found_from_when_it_is_granted() {
    let city = City::start(&[]);
    let find = || city.get("/api/find?q=CR%C3%9CMSB&x=-3&z=4");
    let mut visitor = Visitor::default();
    city.jam();
    let id = visitor.petition(&city, "a bakery called Crumbs").id();
    assert_eq!(find().body, "[]");
    city.unjam();
    let built = &visitor.outcome(&city, &id)["buildings"][0];
    let (answer, hit) = (find(), &find().json()[0]);
    assert_eq!([&hit["name"], &hit["event"]], [&built["name"], &built["event"]]);
    assert!(hit["detail"].as_str().unwrap().contains(built["address"].as_str().unwrap()));
    assert_eq!(answer.header("cache-control"), "no-cache");
}

#[test]
fn a_bad_search_is_told_why() {
    let city = City::start(&[]);
    city.get(&format!("/api/find?q={}", "a".repeat(101))).says(400, "100 characters");
    city.get("/api/find?q=park&x=east").says(400, "x: invalid digit");
    city.get("/api/find").says(200, "Downtown");
}

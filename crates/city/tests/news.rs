//! The news, against the city that it is about.
#![cfg(test)]

use city::{
    Action, City, Event, EventId, Kind, Order, Permit, PetitionId, Planner,
    news::{Newsroom, Story, Tally, milestones},
    sample::Samples,
    traffic::{Assignment, Conditions},
};

fn stories(city: &City, now: f64) -> Vec<Story> {
    let mut newsroom = Newsroom::default();
    newsroom.catch_up(city);
    newsroom.stories(city, &Conditions::default(), now)
}

fn build(planner: &mut Planner, kind: Kind, t: f64) -> EventId {
    let permit = Permit { blurb: String::new(), buildings: vec![Order::plain(kind, "Newcomer")] };
    planner.grant(PetitionId(planner.city().version()), &permit, &[], t).sites[0].event
}

#[test]
fn a_building_is_news_from_when_it_is_finished_until_it_is_demolished() {
    let mut planner = Planner::founded(0.0);
    assert_eq!(stories(planner.city(), 1000.0), []);
    let cafe = build(&mut planner, Kind::Cafe, 100.0);
    assert_eq!(stories(planner.city(), 119.9), []);
    assert_eq!(stories(planner.city(), 120.0), [Story::Opened(cafe)]);

    let tower = build(&mut planner, Kind::Tower, 200.0);
    let (mut city, records) =
        (planner.city().clone(), [Story::FirstOfItsKind(tower), Story::Tallest(tower)]);
    assert!(records.iter().all(|it| stories(&city, 1000.0).contains(it)));
    let (id, action) = (EventId(city.version() + 1), Action::Demolish { event: tower });
    city.apply(Event { id, petition_id: PetitionId(99), action, seed: 0, t: 900.0 }).unwrap();
    assert!(!records.iter().any(|it| stories(&city, 1000.0).contains(it)));
}

#[test]
fn a_road_is_news_only_once_it_is_jammed() {
    let mut planner = Planner::founded(0.0);
    let jams = |city: &City| {
        let traffic = Assignment::of(city.log()).conditions();
        Newsroom::default().stories(city, &traffic, 0.0)
    };
    assert_eq!(jams(planner.city()), []);
    for _ in 0..3 {
        build(&mut planner, Kind::House, 0.0);
    }
    assert!(matches!(&jams(planner.city())[..], [Story::Jam(it)] if it.name == "Old Bridge"));
}

#[test]
fn every_story_of_a_growing_city_is_true_and_a_late_reader_has_the_same() {
    let mut planner = Planner::founded(0.0);
    let (mut samples, mut newsroom) = (Samples::new(9, &planner), Newsroom::default());
    while planner.city().census().buildings < 250 {
        samples.advance(&mut planner);
        let city = planner.city();
        let now = city.log().last().unwrap().t + 25.0;
        newsroom.catch_up(city);
        let told = newsroom.stories(city, &Conditions::default(), now);
        assert_eq!(told, stories(city, now));
        let earlier = |id: EventId| (1..id.0).filter_map(|it| city.placed(EventId(it)));
        let finished =
            |id| city.building(id).filter(|it| it.progress(now) >= 1.0).unwrap().building;
        for story in told {
            assert!(match story {
                Story::Opened(id) => !finished(id).infill,
                Story::FirstOfItsKind(id) =>
                    earlier(id).all(|it| it.building.kind != finished(id).kind),
                Story::Tallest(id) =>
                    earlier(id).all(|it| it.building.floors < finished(id).floors),
                Story::Milestone(it) => it.t <= now && it.of.in_census(city.census()) >= it.count,
                Story::Jam(_) => false,
            });
        }
    }

    let (city, mut counts) = (planner.city(), Vec::new());
    for milestone in milestones(city) {
        let [before, after] = [1, 0].map(|ago| {
            milestone.of.in_census(city.retold(milestone.event.0 - ago, |it| it.t).census())
        });
        assert!((before + 1..=after).contains(&milestone.count), "{milestone:?}");
        counts.extend((milestone.of == Tally::Buildings).then_some(milestone.count));
    }
    assert_eq!(counts, [50, 100, 200]);
}

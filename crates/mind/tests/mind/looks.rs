//! A building's style follows what was asked for.

use city::{
    Author, Order, Roof,
    style::{Figure, Icon, Prop},
};
use mind::Clerk;

fn orders(petition: &str) -> Vec<Order> {
    Clerk::new().read(petition).permit.unwrap().buildings
}

#[test]
fn a_ramen_shop_and_a_barbecue_each_get_their_own_look() {
    let [ramen, barbecue] = &orders("a ramen shop and a Korean barbecue restaurant")[..] else {
        panic!()
    };
    let icon = |order: &Order| order.style.sign.unwrap().icon;
    assert_eq!((icon(ramen), icon(barbecue)), (Some(Icon::Bowl), Some(Icon::Flame)));
    assert!(
        ramen.style.props.contains(&Prop::Lanterns)
            && !barbecue.style.props.contains(&Prop::Lanterns)
    );
}

#[test]
fn a_vibe_goes_with_its_style_and_never_contradicts_the_petitioner() {
    let vibe = |petition| orders(petition).remove(0).vibe;
    assert_eq!(vibe("a cosy ramen shop").as_deref(), Some("rising steam and amber neon"));
    assert_eq!([vibe("a house"), vibe("a Chinese restaurant with a flat roof")], [None, None]);
}

#[test]
fn a_solemn_place_takes_no_theme() {
    for petition in ["an Italian funeral home", "a Jewish cemetery with flowers"] {
        let order = orders(petition).remove(0);
        assert_eq!((order.vibe, order.style), (None, Default::default()), "{petition}");
    }
}

#[test]
fn a_rubber_duck_is_a_yellow_bird_unless_it_is_given_a_colour() {
    for (petition, hue) in
        [("a giant rubber duck", 50), ("a giant blue rubber duck", 215), ("a statue of a duck", 50)]
    {
        let duck = &orders(petition)[0];
        assert_eq!((duck.style.figure, duck.hue), (Some(Figure::Bird), Some(hue)), "{petition}");
    }
}

#[test]
fn the_petitioners_roof_wins_and_each_part_is_credited() {
    let reading = Clerk::new().read("a ramen shop with a dome");
    assert_eq!(reading.permit.unwrap().buildings[0].style.roof, Some(Roof::Dome));
    let by = |field: &str| {
        &reading.paperwork.credits.iter().find(|it| it.field.ends_with(field)).unwrap().by
    };
    assert_eq!((by("style.roof"), by("style")), (&Author::Petitioner, &Author::Clerk));
}

#[test]
fn names_and_hints_do_not_sway_the_look() {
    assert_eq!(orders("a house called Ramen Grill near the bakery")[0].style, Default::default());
}

#[test]
fn the_same_petition_gets_other_names_as_the_city_changes() {
    let name = |summary: &str| {
        Clerk::new().read_for("a cafe", summary).permit.unwrap().buildings.remove(0).name
    };
    let mut newest = name("");
    for buildings in 13..60 {
        let next = name(&format!("{buildings} buildings. Newest: {newest}."));
        assert_ne!(next, newest);
        newest = next;
    }
}

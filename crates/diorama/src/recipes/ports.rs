//! The landmarks that people leave from: by rocket, by aeroplane and by boat.

use std::f32::consts::FRAC_PI_2;

use super::Brief;
use crate::{
    Colour, Glazing, Motion, Shape, Surface,
    kit::Kit,
    pad::Pad,
    palette::*,
    scenery::{WATER_LEVEL, fairway, is_afloat},
};

/// How far a marina's jetties reach beyond its lot.
const JETTY: f32 = 4.9;

/// A rocket with boosters beside its gantry, with fuel tanks and a tracking dish.
pub fn launch_pad(kit: &mut Kit, brief: &Brief) {
    let (lot, livery, height) =
        (brief.lot, brief.colour(kit, &[RED, NAVY, ORANGE]), kit.between(19.0, 24.0));
    let deck = kit.podium(lot.square(15.0).shift(0.0, -3.0), 1.2);
    let rocket = deck.square(3.8).shift(1.5, 0.0);
    kit.add(Shape::Cylinder, rocket, height, WHITE).moving(Motion::Rise);
    kit.add(Shape::Onion, rocket.scaled(1.12).up(height - 0.4), 5.6, livery);
    for y in [0.45, 0.8] {
        kit.add(Shape::Cylinder, rocket.grown(0.06).up(height * y), 1.1, livery);
    }
    kit.roundel(rocket.inset(0.1).up(height * 0.68), 1.3, GLASS.finish(Surface::Lamp));
    kit.all_round(rocket, |kit, face| {
        kit.add(Shape::Prism, face.ahead(2.6).wide(0.3).shift(0.0, -0.1), 5.0, livery)
            .leaning(-0.5);
    });
    for corner in rocket.corners().into_iter().step_by(2) {
        kit.add(Shape::Cylinder, corner.square(1.7), height * 0.4, CREAM);
        kit.add(Shape::Cone, corner.square(1.7).up(height * 0.4), 2.2, CHARCOAL);
    }
    let gantry = deck.square(2.8).shift(-4.4, 0.0);
    kit.lattice(gantry, height + 1.0, RED);
    for y in [0.5, 0.9] {
        kit.block(gantry.sized(6.0, 1.0).shift(1.6, 0.0).up(height * y), 0.5, STEEL);
    }
    kit.aerial(gantry.up(height + 1.0), 3.5);
    kit.smoke(rocket.shift(2.4, 2.0), 1.8);
    kit.yard(lot, CONCRETE);
    kit.oval(deck.square(13.0), 1, GOLD.finish(Surface::Earth));
    kit.oval(deck.square(11.6), 2, ASPHALT.finish(Surface::Earth));
    for x in [-1.0, -0.58] {
        kit.tank(lot.inset(3.6).at(x, 1.0).square(4.2), 3.4, livery);
    }
    kit.dish(lot.inset(3.6).at(1.0, 1.0), 4.2);
    kit.glow(deck.grown(7.0), FLOODLIGHT.times(0.7));
}

/// A runway with an aeroplane on it, a hangar, a control tower and a windsock.
pub fn airfield(kit: &mut Kit, brief: &Brief) {
    let (lot, livery) = (brief.lot, brief.colour(kit, GLOSS));
    kit.lawn(lot);
    let (runway, apron) = (lot.inset(0.6).front(10.0).shift(0.0, -2.5), lot.inset(1.0).back(21.0));
    kit.cover(apron, 3, CONCRETE.finish(Surface::Paving));
    kit.cover(apron.ahead(6.0).wide(7.0), 3, CONCRETE.finish(Surface::Paving));
    kit.cover(runway, 4, ASPHALT.finish(Surface::Earth));
    for dash in runway.margins(5.0, 0.0, 0.0).columns(4.6).take(14) {
        kit.cover(dash.sized(2.6, 0.45), 5, WHITE);
        for z in [-1.0, 1.0] {
            kit.block(dash.at(0.0, z).square(0.35), 0.4, LAMPLIGHT.finish(Surface::Lamp));
        }
    }
    for end in [runway.inset(0.8).left(3.2), runway.inset(0.8).right(3.2)] {
        end.rows(1.4).for_each(|key| _ = kit.cover(key.deep(0.7), 5, WHITE));
    }
    let hangar = apron.inset(0.6).back(11.0).left(14.0);
    kit.add(Shape::Vault, hangar, 7.0, STEEL.finish(Surface::Boards))
        .crosswise()
        .moving(Motion::Rise);
    kit.gate(hangar.wide(8.6), 4.4, livery);
    let (terminal, wall) =
        (apron.inset(0.8).back(6.4).right(15.0), WHITE.windows(Glazing::Ribbon, livery));
    let top = kit.halls(terminal, brief.floors, 3.6, wall);
    brief.cap(kit, top, wall, livery);
    let shaft = kit.halls(
        terminal.right(3.0).ahead(3.0),
        1,
        9.0,
        livery.finish(Surface::Hoops).accent(WHITE),
    );
    let cab = kit.halls(shaft.grown(0.8), 1, 2.6, POWDER.windows(Glazing::Curtain, WHITE));
    kit.add(Shape::Hip, cab.grown(0.3), 0.9, WHITE);
    kit.aerial(cab.up(0.7), 2.6);
    let along = kit.between(-0.4, 0.2);
    kit.aside(runway.at(along, 0.0), FRAC_PI_2, |kit, at| aeroplane(kit, at, 11.0, livery));
    kit.aside(apron.at(0.1, 0.5), -0.5, |kit, at| aeroplane(kit, at, 7.0, GOLD));
    kit.flag(apron.ahead(3.0).at(0.8, 0.0), 4.5, ORANGE);
}

fn aeroplane(kit: &mut Kit, at: Pad, size: f32, livery: Colour) {
    let body = at.sized(size * 0.17, size).up(size * 0.06);
    kit.add(Shape::Ball, body, size * 0.18, WHITE);
    kit.add(
        Shape::Ball,
        body.at(0.0, 0.5).sized(size * 0.1, size * 0.2).up(size * 0.1),
        size * 0.09,
        NAVY,
    );
    kit.add(
        Shape::Cylinder,
        body.at(0.0, 0.15).sized(size * 1.05, size * 0.2).up(size * 0.07),
        0.18,
        livery,
    );
    let tail = body.back(size * 0.18).up(size * 0.1);
    kit.add(Shape::Cylinder, tail.sized(size * 0.4, size * 0.11), 0.14, livery);
    kit.add(Shape::Prism, tail.wide(0.16), size * 0.24, livery).leaning(-0.5);
    for side in [-1.0, 1.0] {
        let engine =
            body.at(0.0, 0.25).shift(side * size * 0.2, 0.0).sized(size * 0.08, size * 0.2);
        kit.add(Shape::Ball, engine.up(-size * 0.03), size * 0.1, CHARCOAL);
    }
    kit.shade(body);
}

/// A boardwalk with jetties and moored yachts, a boathouse, and more boats laid up ashore.
pub fn marina(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[NAVY, SLATE, RED]));
    let wall = brief.colour(kit, &[WHITE, POWDER, TEAL]).finish(Surface::Boards);
    let (planks, quay) = (TIMBER.mix(SAND, 0.35).finish(Surface::Boards), lot.back(4.0));
    let house = lot.margins(1.2, 0.0, 1.6).front(9.0).left(7.4);
    let top = kit.halls(house, brief.floors, 3.8, wall.windows(Glazing::Shuttered, tiles));
    let rise = brief.cap(kit, top, wall, tiles);
    kit.flag(top.up(rise - 0.4), 3.0, RED);
    kit.door(house.bay(0.5), tiles);
    kit.yard(lot, SAND);
    kit.block(quay, 0.35, planks);
    for berth in quay.columns(7.0).take(6) {
        let jetty = berth.left(1.5).back(0.0).deep(JETTY).shift(0.4, -JETTY / 2.0);
        let mooring = jetty.back(1.9).shift(3.35, -0.2).up(WATER_LEVEL);
        let afloat = kit.frame.transform_point3(mooring.centre);
        kit.street_lamp(berth.left(2.3));
        // At a bend the fairway swings in to the lot, or the bank swings out from it.
        if !fairway::is_clear(afloat, 0.95) {
            continue;
        }
        kit.block(jetty.up(0.1), 0.22, planks).essential();
        kit.posts(jetty.grown(0.2).up(WATER_LEVEL), 0.28, 2.6, BARK);
        if is_afloat(afloat) {
            kit.aside(mooring, FRAC_PI_2, |kit, at| kit.boat(at, Motion::Bob));
        }
    }
    let hard = lot.margins(1.0, 5.0, 1.5).right(lot.w - 11.0);
    for row in hard.rows(7.0).take(3) {
        for cradle in row.columns(5.6).take(4) {
            kit.block(cradle.sized(1.4, 2.4), 0.6, BARK);
            let turn = kit.between(-0.6, -0.3);
            kit.aside(cradle.up(0.7), turn, |kit, at| kit.boat(at, Motion::Pop));
        }
    }
}

//! The sights: towers, wheels and wonders.

use std::f32::consts::TAU;

use glam::{Affine3A, Mat3, Mat3A, Vec3, vec3};

use super::Brief;
use crate::{
    Glazing, Material, Motion, Part, Shape, Surface,
    kit::{Kit, round},
    pad::Pad,
    palette::*,
};

/// A keep within curtain walls and round towers, behind a moat and a drawbridge.
pub fn castle(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[NAVY, RED, SLATE]));
    let stone = brief.colour(kit, &[STONE, CONCRETE, CREAM]).finish(Surface::Brick);
    let ward = lot.inset(4.8);
    let top = kit.halls(
        ward.square(9.0).shift(0.0, -2.5),
        brief.floors,
        4.2,
        stone.windows(Glazing::Arched, WHITE),
    );
    for wall in ward.edges(1.4) {
        let walk = kit.halls(wall, 1, 5.0, stone);
        kit.merlons(walk.inset(0.3), stone);
    }
    kit.battlements(top, stone);
    match brief.building.style.roof {
        Some(roof) => _ = kit.roof(top.inset(1.2).up(0.3), roof, stone, tiles),
        None => kit.turret(top.at(0.35, -0.35).square(4.0), 4.0, stone, tiles),
    }
    for corner in ward.inset(0.5).corners() {
        let height = kit.between(8.0, 10.0);
        kit.turret(corner.square(4.6), height, stone, tiles);
    }
    let gate = ward.front(3.0).wide(6.0).shift(0.0, 0.8);
    kit.block(gate, 7.0, stone);
    kit.battlements(gate.up(7.0), stone);
    kit.gate(gate.wide(3.4), 3.8, BARK);
    kit.fascia(gate.wide(5.4).up(4.5));
    kit.lawn(lot);
    for reach in lot.inset(0.9).edges(3.0) {
        kit.cover(reach, 3, WATER.finish(Surface::Water));
    }
    kit.block(gate.out_to(lot).wide(3.2), 0.35, TIMBER.finish(Surface::Boards));
}

/// A banded tower with a gallery and a lantern, on rocks by the keeper's cottage.
pub fn lighthouse(kit: &mut Kit, brief: &Brief) {
    let (lot, band) = (brief.lot, brief.colour(kit, &[RED, RED, NAVY, CHARCOAL]));
    let (point, garden) = lot.inset(0.9).split(0.5);
    let (foot, height) = (point.back(8.2).square(6.2), 4.0 + 3.0 * f32::from(brief.floors));
    kit.add(Shape::Cylinder, foot.grown(0.5), 1.0, STONE).moving(Motion::Rise);
    kit.add(Shape::Taper, foot.up(1.0), height, WHITE.finish(Surface::Hoops).accent(band))
        .moving(Motion::Rise);
    let gallery = foot.up(height + 1.0);
    kit.add(Shape::Cylinder, gallery.square(5.2), 0.8, CHARCOAL.finish(Surface::Boards));
    kit.add(
        Shape::Cylinder,
        gallery.square(2.9),
        3.0,
        LAMPLIGHT.mix(WHITE, 0.4).finish(Surface::Lamp),
    )
    .essential();
    kit.posts(gallery.square(2.5), 0.2, 3.0, CHARCOAL);
    kit.add(Shape::Onion, gallery.square(3.6).up(2.9), 2.4, band).essential();
    let (house, wall) = (garden.sized(6.0, 4.6), WHITE.windows(Glazing::Shuttered, band));
    let top = kit.storeys(house, 1, wall);
    brief.cap(kit, top, wall, band);
    kit.door(house.bay(0.5), band);
    kit.lawn(lot);
    kit.path(house.out_to(lot).wide(1.4));
    for rock in foot.grown(0.4).corners() {
        let size = kit.between(1.6, 2.6);
        kit.add(Shape::Blob, rock.square(size).up(-0.4), size * 0.8, CONCRETE);
    }
    kit.glow(foot.grown(12.0), FLOODLIGHT.times(0.7));
}

/// A tapering tower with a cap and four turning sails, among tulips.
pub fn windmill(kit: &mut Kit, brief: &Brief) {
    const SAIL: f32 = 4.8;
    let (lot, cap) = (brief.lot, kit.paint(&[BARK, SLATE, CLAY]));
    let wall = brief.colour(kit, &[WHITE, BRICK, CREAM]).finish(Surface::Brick);
    let (foot, height) = (lot.square(6.0).shift(0.0, -0.8), 2.5 + 2.2 * f32::from(brief.floors));
    kit.add(Shape::Taper, foot, height, wall).moving(Motion::Rise);
    kit.add(Shape::Cylinder, foot.grown(0.3).up(2.8), 0.3, TIMBER);
    let top = foot.square(3.6).up(height);
    match brief.building.style.roof {
        Some(roof) => _ = kit.roof(top, roof, wall, cap),
        None => _ = kit.add(Shape::Onion, top.grown(0.4).up(-0.2), 3.0, cap),
    }
    let hub = top.ahead(1.8).at(0.0, 1.0).up(0.6);
    kit.beam(top.up(0.6).centre, hub.shift(0.0, 0.3).centre, 0.55, CHARCOAL);
    let start = kit.between(0.0, TAU);
    for sail in [0.0, 0.25, 0.5, 0.75] {
        let tilt = Mat3A::from_rotation_z(start + sail * TAU);
        for (w, d, material) in
            [(0.22, 0.3, BARK.into()), (1.3, 0.12, CREAM.finish(Surface::Boards))]
        {
            let axes = tilt * Mat3A::from_diagonal(vec3(w, SAIL, d));
            let local = Affine3A { matrix3: axes, translation: hub.centre.into() };
            kit.place(Shape::Box, local, material).moving(Motion::Spin).essential();
        }
    }
    kit.door(foot.inset(0.35), BOTTLE);
    kit.shade(foot.scaled(0.8));
    kit.lawn(lot);
    kit.path(foot.inset(0.5).out_to(lot).wide(1.5));
    for bed in [lot.inset(0.5).left(3.2), lot.inset(0.5).right(3.2)] {
        bed.front(2.2).rows(1.1).for_each(|row| kit.flowers(row.deep(0.8)));
    }
}

/// A great wheel of bright cabins on two trestles, with a ticket booth.
pub fn ferris_wheel(kit: &mut Kit, brief: &Brief) {
    const CABINS: u8 = 12;
    const RADIUS: f32 = 8.6;
    let (lot, colour, neon) = (brief.lot, brief.colour(kit, GLOSS), kit.pick(NEON));
    let deck = kit.podium(lot.sized(13.0, 7.0).shift(0.0, -2.0), 0.7);
    let hub = deck.up(RADIUS + 2.6);
    for side in [-1.0, 1.0] {
        let axle = hub.shift(0.0, side * 1.5);
        for x in [-0.8, 0.8] {
            kit.beam(deck.at(x, side * 0.85).centre, axle.centre, 0.55, WHITE).essential();
        }
        let face = hub.shift(0.0, side * 1.0);
        for spoke in 0..CABINS {
            let at =
                |radius, next| round(face, radius, f32::from(spoke + next) / f32::from(CABINS));
            let (bulbs, tube) = (WHITE.finish(Surface::Lamp), neon.finish(Surface::Lamp));
            strut(kit, hub, [at(RADIUS, 0), at(RADIUS, 1)], 0.4, colour.into()).essential =
                side > 0.0;
            strut(kit, hub, [at(5.0, 0), at(5.0, 1)], 0.2, tube);
            strut(kit, hub, [face.centre, at(RADIUS, 0)], 0.2, bulbs).essential = side > 0.0;
        }
    }
    kit.add(Shape::Cylinder, hub.square(2.0).shift(0.0, -1.9), 3.8, GOLD).upended();
    for (cabin, &paint) in (0..CABINS).zip(GLOSS.iter().cycle()) {
        let centre = round(hub, RADIUS, f32::from(cabin) / f32::from(CABINS));
        let car = Pad { centre, ..hub.square(1.7) }.up(-2.1);
        let first = kit.parts.len();
        kit.add(Shape::Cylinder, car, 0.9, paint).essential();
        kit.add(Shape::Cylinder, car.scaled(0.8).up(0.9), 0.6, LAMPLIGHT.finish(Surface::Lamp));
        kit.add(Shape::Cone, car.scaled(1.2).up(1.5), 0.7, paint);
        let to_hub = kit.frame.x_axis.length() * (hub.centre - centre).truncate();
        kit.parts[first..].iter_mut().for_each(|part| part.moving(Motion::Ride).pivot = to_hub);
    }
    kit.yard(lot, SAND);
    [-0.65, 0.65].into_iter().for_each(|x| kit.stall(lot.at(x, 0.7).sized(3.2, 2.2)));
    kit.glow(deck.grown(7.0), neon.mix(LAMPLIGHT, 0.5));
}

/// A bar of a wheel that turns about `hub`. Unlike a beam, it keeps its z axis along the axle.
fn strut(
    kit: &mut Kit,
    hub: Pad,
    [from, to]: [Vec3; 2],
    thickness: f32,
    material: Material,
) -> &mut Part {
    let across = (to - from).normalize_or(Vec3::Y).cross(Vec3::Z);
    let local = Affine3A::from_mat3_translation(
        Mat3::from_cols(across * thickness, to - from, Vec3::Z * thickness),
        from,
    );
    let to_hub = kit.frame.x_axis.length() * (hub.centre - from).truncate();
    let bar = kit.place(Shape::Box, local, material).moving(Motion::Wheel);
    bar.pivot = to_hub;
    bar
}

/// A white dome with a telescope in its slit, an annexe and a radio dish.
pub fn observatory(kit: &mut Kit, brief: &Brief) {
    let (lot, shell) = (brief.lot, kit.pick(&[WHITE, STEEL.mix(WHITE, 0.4), COPPER]));
    let wall = brief.colour(kit, &[CREAM, BRICK, STONE]).finish(Surface::Brick);
    let mut drum = lot.square(11.0).shift(-3.0, -2.5);
    kit.shade(drum.scaled(0.85));
    for _ in 0..brief.floors {
        kit.add(Shape::Cylinder, drum, 3.6, wall).moving(Motion::Rise);
        drum = drum.up(3.6);
    }
    let annexe = lot.sized(7.0, 5.0).shift(4.6, -1.0);
    let top = kit.storeys(annexe, 1, wall.windows(Glazing::Arched, WHITE));
    brief.cap(kit, top, wall, SLATE);
    kit.door(annexe.bay(0.5), NAVY);
    kit.add(Shape::Cylinder, drum.grown(0.4), 0.5, WHITE);
    let bearing = kit.between(-0.7, 0.7);
    kit.aside(drum.up(0.5), bearing, |kit, at| {
        kit.add(Shape::Dome, at.square(10.6), 5.4, shell);
        kit.add(Shape::Vault, at.sized(2.4, 10.7), 5.46, NAVY.times(0.6));
        let along = |metres: f32| at.up(1.0).centre + vec3(0.0, 0.68, 0.73) * metres;
        kit.beam(along(2.0), along(8.0), 1.6, WHITE).shape = Shape::Cylinder;
        kit.beam(along(7.4), along(8.3), 1.9, GOLD).shape = Shape::Cylinder;
    });
    kit.lawn(lot);
    kit.enclose(lot, annexe);
    kit.dish(lot.inset(3.6).at(-0.9, 1.0), 3.6);
    kit.pine(lot.inset(2.4).at(1.0, -1.0), 3.2);
}

/// A slender shaft with four lit dials, a belfry and a spire.
pub fn clock_tower(kit: &mut Kit, brief: &Brief) {
    let (lot, tiles) = (brief.lot, kit.paint(&[COPPER, SLATE, CLAY]));
    let stone = brief.colour(kit, &[STONE, BRICK, MASONRY[2]]).finish(Surface::Brick);
    let base = kit.podium(lot.square(6.0), 0.6);
    let shaft = kit.storeys(base.square(4.0), brief.floors, stone.windows(Glazing::Arched, WHITE));
    let dials = kit.halls(shaft.grown(0.35), 1, 4.2, stone);
    let belfry = kit.halls(dials.inset(0.6), 1, 2.6, WHITE.windows(Glazing::Arched, WHITE));
    kit.posts(base.square(4.9), 0.6, shaft.centre.y - 0.6, stone.colour.mix(WHITE, 0.5));
    [shaft.grown(0.35), dials].into_iter().for_each(|level| kit.cornice(level, WHITE));
    kit.all_round(dials, |kit, face| kit.clock(face.up(-2.1), 2.9));
    match brief.building.style.roof {
        Some(roof) => _ = kit.roof(belfry, roof, stone, tiles),
        None => {
            _ = kit.add(Shape::Pyramid, belfry.grown(0.4), 5.6, tiles.finish(Surface::Shingles));
        }
    }
    dials
        .corners()
        .into_iter()
        .for_each(|at| _ = kit.add(Shape::Pyramid, at.square(0.6), 1.8, GOLD));
    kit.door(base.square(4.0), TIMBER);
    kit.yard(lot, brief.paving());
    lot.inset(1.0).corners().into_iter().for_each(|at| kit.flowers(at.square(1.3)));
}

/// Smooth under a golden cap, or stepped up to a shrine, on sand among palms.
pub fn pyramid(kit: &mut Kit, brief: &Brief) {
    let (lot, is_stepped) = (brief.lot, kit.chance(0.4) || brief.building.style.roof.is_some());
    let stone = brief.colour(kit, &[WHEAT, SAND, MASONRY[2]]).finish(Surface::Brick);
    let base = lot.square(lot.narrowest() - 6.0).shift(0.0, -1.5);
    let height = base.w * 0.66;
    if is_stepped {
        let mut top = base;
        for _ in 0..5 {
            top = kit.halls(top, 1, height / 7.0, stone).inset(base.w * 0.078);
        }
        let stair = top.grown(base.w * 0.078).ahead(base.w * 0.41).wide(4.0).up(-top.centre.y);
        kit.add(Shape::Prism, stair, top.centre.y + 0.1, CREAM.finish(Surface::Shingles))
            .leaning(-0.5);
        let shrine = kit.storeys(top.inset(0.4), 1, stone);
        kit.block(top.inset(0.35).wide(1.4), 2.2, CHARCOAL);
        brief.cap(kit, shrine, stone, GOLD);
    } else {
        kit.add(Shape::Pyramid, base, height, stone).moving(Motion::Rise);
        kit.add(
            Shape::Pyramid,
            base.scaled(0.17).up(height * 0.84),
            height * 0.17,
            GOLD.finish(Surface::Lamp),
        );
        let portal = base.front(3.6).wide(4.4).shift(0.0, 0.6);
        kit.block(portal, 3.8, stone);
        kit.gate(portal.wide(2.4), 2.7, CHARCOAL);
    }
    kit.cover(lot, 2, SAND.finish(Surface::Earth));
    [-1.0, -0.6, 0.7, 1.0]
        .into_iter()
        .for_each(|x| kit.palm(lot.inset(2.4).at(x, 1.0), 4.6 + x * 0.2));
    kit.glow(base.grown(6.0), LAMPLIGHT);
}

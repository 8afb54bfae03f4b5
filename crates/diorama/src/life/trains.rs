//! Steam trains, which go clockwise round the railway.

use std::f32::consts::FRAC_PI_2;

use super::{Moment, Sort, Toy, between, billow, puff, scaled, shed};
use crate::{Detail, Shape, Surface, kit::Kit, pad::Pad, palette::*};

/// In metres a second.
const SPEED: f32 = 13.0;
/// There is a train for about this many metres of line.
const HEADWAY: f32 = 640.0;
const COACHES: u32 = 4;
/// From the middle of one coach to that of the next.
const PITCH: f32 = 9.0;
const BODY: Pad = Pad::new(3.0, PITCH - 0.9);

pub fn run(moment: Moment, toys: &mut Vec<Toy>) {
    for (railway, size) in moment.railways() {
        let length = railway.length();
        let run = (moment.clock() * f64::from(SPEED)).rem_euclid(length.into()) as f32;
        let trains = (length / HEADWAY).round().max(1.0);
        for (train, place) in (0..trains as u32).flat_map(|it| (0..=COACHES).map(move |n| (it, n)))
        {
            let along = run + train as f32 * length / trains - place as f32 * PITCH;
            toys.push(Toy {
                sort: if place == 0 { Sort::Engine } else { Sort::Coach },
                frame: scaled(between(railway.at(along - 2.8), railway.at(along + 2.8)), size),
                seed: train * (COACHES + 1) + place,
            });
        }
    }
}

pub fn engine(kit: &mut Kit, seconds: f32) {
    let (paint, footplate) = (kit.pick(&[RED, BOTTLE, NAVY]), chassis(kit));
    let (cab, chimney) = (footplate.back(2.8), footplate.at(0.0, 0.62).up(2.0));
    let boiler = footplate.shift(0.0, -1.4).up(1.15);
    kit.add(Shape::Cylinder, boiler.square(2.4), 5.0, paint).upended();
    kit.add(Shape::Cylinder, chimney.square(0.9), 1.5, CHARCOAL);
    kit.block(cab, 1.6, paint);
    kit.block(cab.inset(0.15).up(1.6), 1.0, LAMPLIGHT.finish(Surface::Lamp));
    kit.add(Shape::Cushion, cab.grown(0.2).up(2.6), 0.5, CHARCOAL).crosswise();
    kit.block(footplate.front(0.5).wide(0.8).up(0.8), 0.8, FLOODLIGHT.finish(Surface::Lamp));
    kit.glow(BODY.ahead(18.0).wide(8.0), FLOODLIGHT);
    if kit.detail == Detail::Near {
        kit.add(Shape::Cylinder, chimney.square(1.3).up(1.3), 0.4, GOLD);
        kit.add(Shape::Ball, boiler.square(1.2).shift(0.0, 1.8).up(0.7), 1.2, GOLD);
    }
    for age in shed(seconds, 6, 1.5) {
        puff(kit, chimney.shift(0.0, -age * 17.0).up(1.8 + 4.0 * age.sqrt()), 2.3 * billow(age));
    }
}

pub fn coach(kit: &mut Kit) {
    let (paint, floor) = (kit.pick(&[RED, GOLD, TURQUOISE, NAVY, CORAL]), chassis(kit));
    kit.block(floor, 1.3, paint);
    kit.block(floor.inset(0.1).up(1.3), 0.9, LAMPLIGHT.times(0.8).finish(Surface::Lamp));
    kit.add(Shape::Cushion, floor.grown(0.1).up(2.2), 0.6, paint.mix(CREAM, 0.35)).crosswise();
    kit.glow(BODY.grown(3.0), LAMPLIGHT.times(0.7));
    if kit.detail == Detail::Near {
        for z in [-0.94, -0.32, 0.32, 0.94] {
            kit.block(floor.at(0.0, z).sized(floor.w, 0.5).up(1.3), 0.9, CREAM);
        }
    }
}

/// The wheels and the couplings. Returns what stands on them.
fn chassis(kit: &mut Kit) -> Pad {
    kit.block(BODY.sized(1.0, PITCH).up(0.5), 0.5, CHARCOAL);
    if kit.detail == Detail::Near {
        for wheel in BODY.margins(0.5, 1.5, 1.5).corners() {
            kit.aside(wheel.up(0.6), FRAC_PI_2.copysign(wheel.centre.x), |kit, at| {
                kit.add(Shape::Cylinder, at.square(1.2), 0.4, CHARCOAL).upended();
            });
        }
    }
    BODY.up(0.95)
}

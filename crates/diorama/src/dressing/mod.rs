//! The blueprint, put on whatever a recipe has built: finishes, awnings, the sign and props.

mod boards;
mod props;
mod yard;

use city::{Building, style::AwningShape};

use crate::{
    BAY_METRES, Colour, Detail, Glazing, Motion, Part, Shape, Surface,
    kit::{Kit, STOREY},
    pad::Pad,
    palette::*,
    rulebook::{Design, Feature},
};

pub fn dress(kit: &mut Kit, lot: Pad, building: &Building, design: &Design) {
    finish_walls(&mut kit.parts, design);
    glaze(&mut kit.parts, building, design);
    if let Some(roofing) = design.roofing() {
        // The one shingled prism is a flight of steps.
        let is_roof =
            |it: &Part| it.material.surface == Surface::Shingles && it.shape != Shape::Prism;
        kit.parts.iter_mut().filter(|it| is_roof(it)).for_each(|it| it.material.colour = roofing);
    }
    if kit.parts.iter().all(|it| it.material.surface != Surface::Shingles) {
        design.forget_tiles();
    }
    if kit.detail >= Detail::Far {
        // All the rest is too small to see, but for the colour that neon throws on the street.
        if let Some(neon) = design.neon() {
            kit.glow(lot.front(2.0).wide(4.0).grown(4.0), neon.times(0.55));
        }
        return;
    }
    awnings(kit, lot, design);
    boards::sign(kit, lot, design);
    if let Some(wall) = kit.front.wall() {
        ornament(kit, wall, design);
    }
    props::scatter(kit, lot, design);
}

fn is_wall(part: &Part) -> bool {
    part.motion == Motion::Rise && part.shape == Shape::Box && part.top() - part.base() > 2.0
}

fn finish_walls(parts: &mut [Part], design: &Design) {
    let is_plaster = |part: &Part| part.material.surface == Surface::Plain;
    let Some(top) = parts.iter().rfind(|it| is_wall(it) && is_plaster(it)).copied() else { return };
    let Some(surface) = design.walls() else { return };
    for part in parts.iter_mut().filter(|it| it.material.colour == top.material.colour) {
        part.material.surface = surface;
    }
}

fn glaze(parts: &mut [Part], building: &Building, design: &Design) {
    let is_glazed = |part: &Part| part.material.glazing != Glazing::None;
    let is_blind = !parts.iter().any(|it| is_wall(it) && is_glazed(it));
    let glazing = design.glazing();
    // A shop keeps its display if there is an upstairs to show the new windows, but paper screens
    // are a shopfront in themselves.
    let keeps_display = building.floors > 1 && glazing != Some(Glazing::Shoji);
    for part in parts {
        let takes = match part.material.glazing {
            Glazing::None => is_blind && is_wall(part),
            Glazing::Shopfront => !keeps_display,
            Glazing::Sash => true,
            _ => is_wall(part),
        };
        if let Some(glazing) = glazing.filter(|_| takes) {
            let frames = match glazing {
                Glazing::Shoji => BARK.times(0.7),
                Glazing::Shuttered => design.gloss(),
                _ => WHITE,
            };
            part.material = part.material.windows(glazing, frames);
        }
        if let Some(trim) = design.trim().filter(|_| is_glazed(part)) {
            part.material.accent = trim;
        }
    }
}

fn awnings(kit: &mut Kit, lot: Pad, design: &Design) {
    let mut walls = std::mem::take(&mut kit.front.awnings);
    let wall = kit.front.wall().filter(|_| walls.is_empty());
    if wall.is_none() && walls.is_empty() {
        return;
    }
    let canvas = design.awning();
    if let (Some(wall), Some(_)) = (wall, canvas) {
        walls.push((wall, (wall.out_to(lot).d - 0.1).min(1.3)));
    }
    for (wall, reach) in walls {
        let (stripes, shape) =
            canvas.unwrap_or_else(|| ([design.gloss(), WHITE], AwningShape::Flat));
        awning(kit, wall.ahead(reach).up(2.35), stripes, shape);
    }
}

fn awning(kit: &mut Kit, pad: Pad, stripes: [Colour; 2], shape: AwningShape) {
    /// As [`Surface::Stripes`] draws them, with the accent in the middle.
    const STRIPE: f32 = 0.475;
    let canvas = stripes[0].finish(Surface::Stripes).accent(stripes[1]);
    kit.add(Shape::Prism, pad, 0.7, canvas).leaning(-0.5);
    let drop = if shape == AwningShape::Flat { 0.25 } else { 0.1 };
    kit.block(pad.front(0.06).up(-drop), drop, canvas);
    if shape == AwningShape::Scalloped && kit.detail == Detail::Near {
        let each_side = (pad.w / 2.0 / STRIPE - 0.45).min(40.0) as i16;
        for index in -each_side..=each_side {
            let at = pad.at(0.0, 1.0).shift(f32::from(index) * STRIPE, -0.05).up(-drop);
            let colour = stripes[usize::from(index % 2 == 0)];
            kit.add(Shape::Cone, at.square(STRIPE), 0.04, colour).upended();
        }
    }
}

/// The features that suit any plain wall.
fn ornament(kit: &mut Kit, wall: Pad, design: &Design) {
    let (Some(&(_, ground)), Some((top, _))) = (kit.front.halls.first(), kit.front.roof) else {
        return;
    };
    if kit.detail != Detail::Near {
        return;
    }
    if design.has(Feature::Quoins) {
        for course in 0..((top.centre.y - 0.3) / 0.75).min(16.0) as u8 {
            let side = if course % 2 == 0 { 0.75 } else { 0.5 };
            for corner in &wall.inset(side / 2.0 - 0.05).corners()[2..] {
                kit.block(corner.square(side).up(0.75 * f32::from(course)), 0.68, CREAM);
            }
        }
    }
    if top.centre.y > ground + 1.0 && design.has(Feature::WindowBoxes) {
        let (bloom, sill) = (kit.pick(FLOWERS), ground + STOREY * 0.2);
        let leaves = HEDGE.finish(Surface::Flowers).accent(bloom);
        for bay in wall.columns(BAY_METRES).take(8) {
            kit.block(bay.ahead(0.36).wide(1.2).up(sill - 0.1), 0.25, CLAY);
            kit.add(Shape::Cushion, bay.ahead(0.42).wide(1.3).up(sill + 0.15), 0.3, leaves);
        }
    }
}

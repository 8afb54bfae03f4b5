//! Walls, roofs, leaves and everything else that stands up.

use diorama::{Glazing, Light, Motion, Surface};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{
    Face, Lighting, Skin, Spot,
    patterns::{band, floor, fract, hash, noise, smoothstep, stripes},
    windows,
};

/// A place on an upright face.
pub struct Wall {
    /// Metres across from its middle and up from its foot.
    pub at: Vec2,
    pub blur: Vec2,
    pub size: Vec2,
}

#[inline]
pub fn shade(spot: &Spot, lighting: &Lighting, light: &Light) -> Vec3 {
    let &Skin { part, colour, size, .. } = spot.skin;
    let (material, is_upright) = (part.material, spot.face != Face::Level);
    let (is_structure, is_glazed) = (
        is_upright && part.motion == Motion::Rise,
        is_upright && material.glazing != Glazing::None,
    );
    match material.surface {
        Surface::Lamp => return lighting.shine(colour) + colour * 0.25,
        _ if part.motion == Motion::Smoke => {
            let sun = 0.45 + 0.2 * spot.normal.dot(light.direction);
            return colour * (light.from_sky * 0.8 + light.direct * sun);
        }
        Surface::Plain if !is_structure && !is_glazed => return lighting.shine(colour),
        _ => {}
    }
    let (metres, pixel) = (spot.metres(), spot.blur());
    let on_face = |it: Vec3| if spot.face == Face::End { it.zy() } else { it.xy() };
    let wall = Wall { at: on_face(metres), blur: on_face(pixel), size: on_face(size) };
    let mut albedo = surface(spot, &wall, metres, pixel);
    if is_structure {
        // Walls are painted by hand, stand on a darker plinth, and are worn at the corners.
        let world = spot.world;
        albedo *= (0.96 + 0.08 * noise(vec2(world.x + world.z, world.y * 0.6) * 0.9))
            * (1.0 - 0.24 * band(world.y, 0.42, wall.blur.y));
        albedo +=
            (0.12 + 0.2 * albedo) * band(wall.at.x.abs() - wall.size.x * 0.5, 0.09, wall.blur.x);
    }
    if is_glazed {
        windows::shade(albedo, spot, &wall, lighting, light)
    } else {
        lighting.shine(albedo)
    }
}

#[inline]
fn surface(spot: &Spot, wall: &Wall, metres: Vec3, pixel: Vec3) -> Vec3 {
    let &Skin { part, colour, accent, size, .. } = spot.skin;
    let courses =
        |unit, joint| if spot.face == Face::Level { 1.0 } else { courses(wall, unit, joint) };
    match part.material.surface {
        Surface::Brick => colour * courses(vec2(0.8, 0.375), 0.14),
        Surface::Shingles => {
            colour * (courses(vec2(0.55, 0.36), 0.4) * (0.88 + 0.22 * metres.y / size.y))
        }
        Surface::Boards => colour * (1.04 - 0.22 * stripes(wall.at.x, 0.5, 0.2, wall.blur.x)),
        Surface::Stripes => colour.lerp(accent, stripes(metres.x, 0.95, 0.5, pixel.x)),
        Surface::Hoops => colour.lerp(accent, stripes(metres.y, 4.4, 0.5, pixel.y)),
        Surface::Paving => colour * (1.02 - 0.16 * stripes(metres.z, 1.25, 0.05, pixel.z)),
        Surface::Foliage => foliage(spot, metres, pixel),
        Surface::Flowers => {
            let cell = spot.world * 3.6;
            let from_middle = (cell.map(fract) - 0.5).length_squared().sqrt();
            let petal = (1.0 - smoothstep(0.4, 0.52, from_middle)) * f32::from(hash(cell) > 0.25);
            let crisp = 1.0 - smoothstep(0.08, 0.25, pixel.y);
            foliage(spot, metres, pixel).lerp(accent, 0.3 + (petal - 0.3) * crisp)
        }
        _ => colour,
    }
}

/// Bricks or tiles of one size, each its own shade, with alternate courses staggered.
#[inline]
fn courses(wall: &Wall, unit: Vec2, joint: f32) -> f32 {
    let (at, blur) = (wall.at / unit, wall.blur / unit);
    if blur.y > 1.2 {
        return 1.0;
    }
    let at = vec2(at.x + 0.5 * floor(at.y), at.y);
    let seams = stripes(at.y, 1.0, 0.16, blur.y) + 0.5 * stripes(at.x, 1.0, 0.08, blur.x);
    let crisp = 1.0 - smoothstep(0.4, 1.2, blur.y);
    1.0 + (hash(at.extend(0.0)) - 0.5) * 0.2 * crisp - (seams - 0.2) * joint
}

/// Leaves are yellow where the light comes through them, and blue-green underneath.
#[inline]
fn foliage(spot: &Spot, metres: Vec3, pixel: Vec3) -> Vec3 {
    let (Skin { colour, size, .. }, world) = (spot.skin, spot.world);
    let leaves = colour * vec3(0.5, 0.62, 0.72).lerp(vec3(1.22, 1.14, 0.95), metres.y / size.y);
    let crisp = 1.0 - smoothstep(0.15, 0.6, pixel.y);
    if crisp == 0.0 {
        return leaves;
    }
    let dapple = noise(world.xz() * 2.1 + world.y * vec2(1.7, -1.3));
    leaves * (1.0 + (smoothstep(0.35, 0.65, dapple) - 0.5) * 0.17 * crisp)
}

//! Grass, fields, roads and water.

use diorama::{Light, Surface};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{
    Lighting, Skin, Spot,
    patterns::{band, hash, noise, oblong, saturate, smoothstep, stripes, unit},
};

const WHITE_PAINT: Vec3 = vec3(0.9, 0.87, 0.8);
const YELLOW_PAINT: Vec3 = vec3(0.88, 0.61, 0.14);

#[inline]
pub fn shade(spot: &Spot, lighting: &Lighting, light: &Light) -> Vec3 {
    let &Skin { part, colour, accent, size, .. } = spot.skin;
    let (place, at, blur) = (spot.world.xz(), spot.metres().xz(), spot.blur().xz());
    let crisp = 1.0 - smoothstep(0.2, 0.9, blur.length_squared().sqrt());
    let broad = || noise(place * 0.035) - 0.5;
    let fine = || if crisp > 0.0 { (noise(place * 0.55) - 0.5) * crisp } else { 0.0 };
    let albedo = match part.material.surface {
        Surface::Grass => colour * (1.0 + broad() * vec3(0.5, 0.26, 0.1) + fine() * 0.11),
        Surface::Earth => colour * (1.0 + fine() * 0.1),
        Surface::Crops => {
            let edge = (size.xz() * 0.5 - at.max(-at)).min_element();
            let rows = accent.lerp(colour, stripes(at.x + fine() * 0.2, 2.0, 0.62, blur.x));
            rows * (1.0 + broad() * 0.22) * (0.88 + 0.12 * smoothstep(0.0, 1.5, edge))
        }
        Surface::Paving => {
            let joints = stripes(at.x, 1.25, 0.06, blur.x).max(stripes(at.y, 1.25, 0.06, blur.y));
            colour * (1.0 - 0.16 * joints + (hash((at * 0.8).extend(0.0)) - 0.5) * 0.09 * crisp)
        }
        kind @ (Surface::Street | Surface::Avenue | Surface::Boulevard | Surface::Crossing) => {
            let asphalt = road(kind, colour * (1.0 + fine() * 0.1), at, blur);
            accent.lerp(asphalt, band(at.x, 3.25, blur.x))
        }
        Surface::Pitch => pitch(colour, size.xz() * 0.46, at, blur),
        Surface::Water => return water(colour, spot, crisp, lighting, light),
        Surface::Shallows => {
            let offshore = at.x / size.x + 0.5;
            let foam = 0.7 * band(offshore, 0.09 + fine() * 0.12, blur.x / size.x);
            let albedo =
                accent.lerp(colour, smoothstep(0.0, 1.0, offshore)).lerp(WHITE_PAINT, foam);
            return water(albedo, spot, crisp, lighting, light);
        }
        _ => colour,
    };
    lighting.shine(albedo)
}

fn road(kind: Surface, asphalt: Vec3, at: Vec2, blur: Vec2) -> Vec3 {
    let across = at.x.abs();
    let dashes = || stripes(at.y, 3.333, 0.45, blur.y) * band(at.x, 0.09, blur.x);
    match kind {
        Surface::Avenue => asphalt.lerp(YELLOW_PAINT, band(across - 0.17, 0.07, blur.x)),
        Surface::Boulevard => {
            let lines = band(across - 2.95, 0.07, blur.x) + band(at.x, 0.48, blur.x);
            (asphalt * 0.86).lerp(WHITE_PAINT, lines)
        }
        Surface::Crossing if at.y > 1.2 => {
            let zebra = band(at.y - 3.5, 1.2, blur.y) * stripes(at.x + 0.5, 1.0, 0.55, blur.x);
            asphalt.lerp(WHITE_PAINT, 0.9 * zebra * f32::from(across < 2.9))
        }
        _ => asphalt.lerp(WHITE_PAINT, 0.9 * dashes()),
    }
}

fn pitch(turf: Vec3, reach: Vec2, at: Vec2, blur: Vec2) -> Vec3 {
    let frame = |at, reach: Vec2| oblong(at, reach + 0.08, blur) - oblong(at, reach - 0.08, blur);
    let lines = frame(at, reach)
        + frame(vec2(at.x.abs() - reach.x * 0.86, at.y), reach * vec2(0.14, 0.5))
        + oblong(at, vec2(0.08, reach.y), blur)
        + band(at.length() - reach.y * 0.3, 0.08, blur.x);
    (turf * (0.92 + 0.16 * stripes(at.x, 3.0, 0.5, blur.x))).lerp(WHITE_PAINT, saturate(lines))
}

fn water(albedo: Vec3, spot: &Spot, crisp: f32, lighting: &Lighting, light: &Light) -> Vec3 {
    let broad = noise(spot.world.xz() * vec2(0.22, 0.5)) - 0.5;
    let fine = noise(spot.world.xz() * vec2(0.6, 1.9) + broad * 2.0) - 0.5;
    let mirrored = unit(spot.ray).reflect(unit(vec3(broad * 0.16, 1.0, fine * 0.22)));
    let grazing = (1.0 - saturate(mirrored.y)).powi(3);
    let sky = light.zenith.lerp(light.horizon, grazing);
    let ripples = 0.13 * smoothstep(0.3, 0.42, fine + broad * 0.4) * crisp;
    let glint = 0.9 * lighting.sun * saturate(mirrored.dot(light.direction)).max(0.5).powi(90);
    lighting.shine(albedo).lerp(sky, 0.14 + 0.5 * grazing)
        + lighting.natural * ripples
        + light.direct * glint
}

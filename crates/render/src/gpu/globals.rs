//! What every shader knows of the frame: the camera, the light, the weather and the theme.
//!
//! three-d takes three calls to set one uniform of one program. This block is sent once a frame.

use city::CELL_METRES;
use diorama::{BACKDROP, Colour, MEADOW, Paint};
use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec4};

use super::Frame;

/// Declares the block to GLSL and fills it from one list, so that the two cannot disagree.
macro_rules! globals {
    (|$frame:ident| { $($setup:stmt;)* } $($kind:ident $name:ident = $value:expr;)*) => {
        pub const DECLARATION: &str = concat!(
            "layout(std140) uniform Globals {",
            $("highp ", stringify!($kind), " ", stringify!($name), ";",)*
            "};\n"
        );

        pub fn pack($frame: &Frame) -> Vec<f32> {
            $($setup)*
            let mut block = Block::default();
            $(block.$kind($value);)*
            // The block's own size is a whole number of vectors.
            block.put(4, &[]);
            block.0
        }
    };
}

globals! {
    |frame| {
        let Frame { view, light, outlook, .. } = frame;
        let (theme, air, [across, upwards, ahead]) = (outlook.theme, outlook.air(), view.basis());
    }
    mat4 viewProjection = view.matrix;
    vec3 eye = view.eye;
    // Seconds, starting again every 1200.
    float clock = frame.clock();
    // The ray to the top right corner of the picture is the sum of these three.
    vec3 toRight = across;
    vec3 toTop = upwards;
    vec3 toMiddle = ahead;
    // The distances at which haze begins and at which it hides everything.
    vec2 haze = haze(frame);

    vec3 direct = light.direct;
    vec3 fromSky = light.from_sky;
    vec3 fromGround = light.from_ground;
    vec3 zenith = light.zenith;
    vec3 horizon = light.horizon;
    float night = light.night;
    float lampsLit = light.lamps;

    float cloud = air.cloud;
    float gloom = air.gloom;
    float fog = air.fog;
    float wetness = air.wet;
    float drifts = air.drifts;

    mat2x4 wallPaint = coat(theme.walls);
    mat2x4 roofPaint = coat(theme.roofs);
    mat2x4 leafPaint = coat(theme.leaves);
    mat2x4 landPaint = coat(theme.land);
    mat2x4 streetPaint = coat(theme.streets);
    mat2x4 waterPaint = coat(theme.water);
    mat2x4 lampPaint = coat(theme.lamps);
    mat2x4 roomlight = pair(theme.rooms);
    mat2x4 inks = pair(theme.inks);
    vec3 lines = theme.lines.into();
    float molten = theme.molten;
    vec3 glare = theme.glare.linear();
    float wakefulness = theme.wakefulness;
    vec3 flakes = theme.flakes.linear();
    float blind = theme.blind;
    vec3 meadow = MEADOW.linear();

    vec3 backdrop = backdrop(light.night);
    // The north-west corner of a lens's stain and its size, in metres. With no lens it has no size.
    vec4 stained = stained(frame);
}

fn haze(Frame { view, stage, outlook, .. }: &Frame) -> Vec2 {
    let begins = view.clear().min(stage.reach * 0.6);
    vec2(if outlook.stain.is_some() { stage.reach * 0.75 } else { begins }, stage.reach)
}

/// Half-way between its two it would be as light as the bands are, so it crosses over quickly.
fn backdrop(night: f32) -> Vec3 {
    let [by_day, by_night] = BACKDROP;
    by_day.mix(by_night, ((night - 0.55) * 5.0).clamp(0.0, 1.0)).linear()
}

fn stained(frame: &Frame) -> Vec4 {
    frame.outlook.stain.as_ref().map_or(Vec4::ZERO, |stain| {
        let (first, area) = (stain.area.first(), stain.area);
        vec4(first.x as f32, first.z as f32, area.w as f32, area.d as f32) * CELL_METRES
    })
}

fn coat(Paint { warm, cool, grain, cover }: Paint) -> [Vec4; 2] {
    [warm.linear().extend(grain), cool.linear().extend(cover)]
}

fn pair(colours: [Colour; 2]) -> [Vec4; 2] {
    colours.map(|it| it.linear().extend(0.0))
}

/// Floats as `std140` lays them out, with a method for each type of GLSL.
#[derive(Default)]
struct Block(Vec<f32>);

impl Block {
    fn put(&mut self, alignment: usize, floats: &[f32]) {
        self.0.resize(self.0.len().next_multiple_of(alignment), 0.0);
        self.0.extend(floats);
    }

    fn float(&mut self, it: f32) {
        self.put(1, &[it]);
    }

    fn vec2(&mut self, it: Vec2) {
        self.put(2, &it.to_array());
    }

    fn vec3(&mut self, it: Vec3) {
        self.put(4, &it.to_array());
    }

    fn vec4(&mut self, it: Vec4) {
        self.put(4, &it.to_array());
    }

    fn mat2x4(&mut self, columns: [Vec4; 2]) {
        columns.into_iter().for_each(|column| self.vec4(column));
    }

    fn mat4(&mut self, it: Mat4) {
        self.put(4, &it.to_cols_array());
    }
}

//! The diorama's whole vocabulary: a part, its shape, and how it moves.

use glam::{Affine3A, Mat3A, Vec2};

use crate::{Material, Surface, listed};

listed! {
    /// A solid that fills `-0.5..0.5` in x and z and stands from 0 to 1 in y.
    pub enum Shape {
        Box,
        /// A box with its upper edges cut off.
        Cushion,
        /// A triangle drawn out along x.
        Prism,
        /// Two slabs that meet in a ridge along x.
        Gable,
        Hip,
        Pyramid,
        Pagoda,
        /// A box with a tunnel through it along x.
        Arch,
        /// Half a cylinder that lies along x.
        Vault,
        Cylinder,
        /// A round tower that curves in to a narrower top.
        Taper,
        /// The part of a cylinder round the -x, -z edge.
        Quadrant,
        Cone,
        Dome,
        /// A dome that swells and then comes to a point.
        Onion,
        Ball,
        /// A lumpy ball.
        Blob,
        /// A ring of terraces.
        Bowl,
        /// A square that lies on the ground.
        Tile,
        Disc,
        /// Not a thing but its effect on whatever is near: a pool of light if its surface is
        /// [`Surface::Lamp`], else soft shade.
        Halo,
    }
}

impl Shape {
    /// Whether it has no height, and so casts no shadow.
    pub const fn is_flat(self) -> bool {
        matches!(self, Self::Tile | Self::Disc | Self::Halo)
    }

    /// What stands in for it at `detail`. Each shape that is in use costs a draw call.
    pub fn at(self, detail: Detail) -> Self {
        match (self, detail) {
            (shape, Detail::Near | Detail::Middle) => shape,
            (Self::Cushion | Self::Quadrant, _) | (Self::Arch, Detail::Distant) => Self::Box,
            (Self::Pagoda | Self::Pyramid, Detail::Distant) => Self::Hip,
            (Self::Pagoda, _) => Self::Pyramid,
            (Self::Onion, _) => Self::Dome,
            (Self::Ball, _) => Self::Blob,
            (Self::Taper, Detail::Distant) => Self::Cylinder,
            (Self::Vault, Detail::Distant) => Self::Prism,
            (shape, _) => shape,
        }
    }
}

listed! {
    /// How a part arrives, and what it does afterwards. A still picture may ignore it.
    pub enum Motion {
        /// Swells from its base.
        Pop,
        /// Grows upwards: the mark of a building's structure.
        Rise,
        /// Unrolls along z.
        Sweep,
        /// Swings about the upright through the part's pivot.
        Slew,
        /// Turns about the z axis through its base.
        Spin,
        /// Turns slowly about a hub, on an axle along its z axis. The pivot is the way from its
        /// base to the hub, rightwards and upwards.
        Wheel,
        /// Is carried round as a [`Motion::Wheel`] would be, but hangs upright.
        Ride,
        /// Is lowered into place from above.
        Drop,
        /// Travels by its pivot between its birth and its end.
        Drive,
        Sway,
        Bob,
        /// Wanders a metre or so.
        Flit,
        /// Floats up and fades away, over and over.
        Smoke,
        /// Is there for only a part of each cycle of the traffic signals. The pivot is the seconds
        /// until then, and for how many.
        Blink,
        /// Is always there, and from its birth changes from its accent to its colour. The pivot is
        /// its opacity before and after.
        Fade,
    }
}

listed! {
    /// Farther levels leave out small parts and round things more coarsely.
    pub enum Detail {
        Near,
        Middle,
        Far,
        /// For the whole city at once, when a house is a few pixels.
        Distant,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub shape: Shape,
    /// From the unit shape to the world. It may shear, but never mirrors.
    pub transform: Affine3A,
    pub material: Material,
    pub motion: Motion,
    /// A place on the ground, for [`Motion::Slew`]; some other motions say what it is to them.
    pub pivot: Vec2,
    /// It exists from `born` until `gone`, in Unix seconds. Either may be infinite.
    pub born: f64,
    pub gone: f64,
    /// Small as it is, a silhouette would be wrong without it.
    pub(crate) essential: bool,
}

impl Part {
    pub fn exists_at(&self, now: f64) -> bool {
        (self.born..self.gone).contains(&now)
    }

    pub(crate) fn base(&self) -> f32 {
        self.transform.translation.y
    }

    pub(crate) fn top(&self) -> f32 {
        self.base() + self.transform.y_axis.y
    }

    /// Whether it is big enough to matter at `detail`. Size nearly always decides, so that no recipe has
    /// to describe its building four times.
    pub(crate) fn shows_at(&self, detail: Detail) -> bool {
        let axes = self.transform.matrix3;
        let [w, h, d] = [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis.length());
        let largest_face = (w * h).max(w * d).max(h * d);
        let shines = self.material.surface == Surface::Lamp;
        match detail {
            Detail::Near => true,
            Detail::Middle | Detail::Far if self.essential => true,
            Detail::Middle => largest_face >= 2.4 || shines,
            Detail::Far | Detail::Distant if self.shape == Shape::Halo => shines,
            Detail::Far if self.shape.is_flat() => largest_face >= 30.0,
            Detail::Far => largest_face >= if w.min(h).min(d) > 0.9 { 15.0 } else { 36.0 },
            Detail::Distant if self.shape.is_flat() => largest_face >= 45.0,
            Detail::Distant => largest_face >= 28.0 && w.min(h).min(d) > 0.9,
        }
    }

    pub(crate) fn moving(&mut self, motion: Motion) -> &mut Self {
        self.motion = motion;
        self
    }

    pub(crate) fn essential(&mut self) -> &mut Self {
        self.essential = true;
        self
    }

    /// Turns it about its own upright.
    pub(crate) fn turned(&mut self, radians: f32) -> &mut Self {
        self.transform.matrix3 = Mat3A::from_rotation_y(radians) * self.transform.matrix3;
        self
    }

    /// Fills the same space with the shape turned a quarter, so that a ridge runs along z.
    pub(crate) fn crosswise(&mut self) -> &mut Self {
        let axes = &mut self.transform.matrix3;
        (axes.x_axis, axes.z_axis) = (axes.z_axis, -axes.x_axis);
        self
    }

    /// Slides its top along z by a fraction of its depth: at 0.5 a prism becomes a wedge.
    pub(crate) fn leaning(&mut self, fraction: f32) -> &mut Self {
        let axes = &mut self.transform.matrix3;
        axes.y_axis += axes.z_axis * fraction;
        self
    }

    /// Tips it so that its +z edge is lower than its -z edge by `drop`.
    pub(crate) fn sloping(&mut self, drop: f32) -> &mut Self {
        self.transform.matrix3.z_axis.y -= drop;
        self
    }

    /// Stands it on the wall behind it: its top faces +z, as a clock's or a wheel's does.
    pub(crate) fn upended(&mut self) -> &mut Self {
        let axes = &mut self.transform.matrix3;
        let (height, depth) = (axes.y_axis.length(), axes.z_axis.length());
        (axes.y_axis, axes.z_axis) = (axes.z_axis * height / depth, -axes.y_axis * depth / height);
        self
    }
}

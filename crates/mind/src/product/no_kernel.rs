//! Stands in for the kernel where the CPU is not an x86.

use super::tile::{STRIP, Tile};

#[derive(Clone, Copy)]
pub enum Avx2 {}

impl Avx2 {
    pub fn detect() -> Option<Self> {
        None
    }

    pub fn round(self, _: &[f32], _: usize) -> Vec<()> {
        match self {}
    }

    pub fn multiply(self, _: &[Tile], _: &[()], _: &mut [[f32; STRIP]]) {
        match self {}
    }
}

//! The texture that holds a lens's colours, a texel for each cell of the city.

use std::rc::Rc;

use diorama::Stain;
use glam::{UVec2, ivec2};
use three_d::{Context, Texture2D};

use super::finish::texture;

pub struct StainMap {
    context: Context,
    pub texture: Texture2D,
    loaded: Option<Rc<Stain>>,
}

impl StainMap {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), texture: texture(context, UVec2::ONE), loaded: None }
    }

    pub fn load(&mut self, stain: Option<&Rc<Stain>>) {
        let is_loaded = |it| self.loaded.as_ref().is_some_and(|loaded| Rc::ptr_eq(loaded, it));
        if let Some(stain) = stain.filter(|&it| !is_loaded(it)) {
            self.texture = texture(&self.context, ivec2(stain.area.w, stain.area.d).as_uvec2());
            self.texture.fill(&stain.cells);
            self.loaded = Some(Rc::clone(stain));
        }
    }
}

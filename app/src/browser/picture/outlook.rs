//! What the pickers and a view link do to the picture.

use city::City;
use diorama::Outlook;
use leptos::prelude::*;

use super::{stage::Stage, timeline::Timeline, view_link::ViewLink};
use crate::browser::World;

#[derive(Default)]
pub struct Optics {}

impl Optics {
    pub fn outlook(&mut self, world: &World, _: &Timeline, _: &City, _: f32) -> Outlook {
        Outlook { lens: world.live.outlook.lens.get() }
    }
}

impl Stage {
    pub(super) fn adopt_view(&mut self, link: &ViewLink) {
        link.camera.into_iter().for_each(|stance| self.viewer.take_stance(stance));
    }

    pub(super) fn report_view(&self, _: &City, _: f32) {}
}

//! What the kit notes while a recipe runs, so that signs, awnings and props can be added to any
//! building afterwards without its recipe knowing of them.

use crate::{Colour, Lettering, pad::Pad};

#[derive(Default)]
pub struct Frontage {
    /// Each run of floors, and its height.
    pub halls: Vec<(Pad, f32)>,
    /// The bay of the first door.
    pub door: Option<Pad>,
    /// The walls' top under the first roof, and how far that rises.
    pub roof: Option<(Pad, f32)>,
    /// The foot of the name, if the recipe has a better place for it than over the door.
    pub fascia: Option<Pad>,
    /// Walls that want an awning, and its reach.
    pub awnings: Vec<(Pad, f32)>,
    /// Each with the index of the part that it is written on.
    pub lettering: Vec<(usize, Lettering)>,
    /// The permit's own colours, which the kit uses in place of a recipe's.
    pub roofing: Option<Colour>,
    pub trim: Option<Colour>,
}

impl Frontage {
    /// The ground floor that the door leads into.
    pub fn wall(&self) -> Option<Pad> {
        let inside = self.door?.front(1.2).wide(0.1);
        let mut halls = self.halls.iter().map(|&(pad, _)| pad);
        halls.find(|pad| pad.centre.y < 2.0 && pad.within(inside).is_some())
    }
}

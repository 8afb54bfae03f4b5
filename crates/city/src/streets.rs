//! Street names and addresses. Each line of the lattice has one name, used nowhere else.

use crate::{
    Building, Rect, RoadClass, Side,
    land::{Line, is_water},
    words::nth_name,
};

/// The lines that genesis paves.
const FOUNDING: [(Line, &str); 5] = [
    (Line::Meridian(0), "Main St"),
    (Line::Parallel(0), "1st Ave"),
    (Line::Meridian(2), "River Rd"),
    (Line::Parallel(-1), "Elm St"),
    (Line::Meridian(-1), "2nd St"),
];

const MERIDIANS: &str = "Alder Willow Maple Juniper Linden Hazel Cedar Rowan Olive Birch Laurel \
    Chestnut Aspen Magnolia Holly Walnut Poplar Myrtle Cypress Acacia Quince Larch Mulberry \
    Sycamore Almond Hawthorn Cherry Spruce Jasmine Clover Heather Primrose Saffron Tamarind \
    Bramble Foxglove Lavender Marigold Sorrel Wisteria";

const PARALLELS: &str = "Robin Wren Lantern Heron Finch Baker Lark Cooper Swift Weaver Plover \
    Mason Starling Potter Kestrel Chandler Linnet Fletcher Sparrow Miller Curlew Glover Magpie \
    Tanner Osprey Thatcher Puffin Draper Swallow Carter Oriole Sawyer Pipit Tinker Avocet Brewer \
    Kingfisher Piper Nightjar Archer";

impl Line {
    pub fn name(self) -> String {
        if let Some((_, name)) = FOUNDING.iter().find(|(line, _)| *line == self) {
            return (*name).to_owned();
        }
        let (list, n) = match self {
            Self::Meridian(n) => (MERIDIANS, n),
            Self::Parallel(n) => (PARALLELS, n),
        };
        let suffix = if self.class() == RoadClass::Street { "St" } else { "Ave" };
        nth_name(outwards(n) as usize, list, &[suffix])
    }

    /// What it is called where it crosses the river.
    pub fn bridge_name(self) -> String {
        if self == Self::Parallel(0) { "Old Bridge".to_owned() } else { self.name() + " Bridge" }
    }
}

/// The name of a straight run of road: its line's, or the bridge's if it crosses the river.
pub(crate) fn road_name(run: Rect) -> String {
    let line = Line::through(run.first(), run.w > 1);
    if run.cells().any(is_water) { line.bridge_name() } else { line.name() }
}

/// Counts outwards from zero, both ways in turn: 0, -1, 1, -2, 2.
fn outwards(n: i32) -> u32 {
    2 * n.unsigned_abs() - u32::from(n < 0)
}

/// "14 Elm St". Numbers rise away from the centre, with the odd ones on one side of the street.
pub fn address(building: &Building) -> String {
    let Building { lot, front, .. } = *building;
    let line = Line::through(lot.border(front).first(), front.runs_east());
    let along = if front.runs_east() { lot.x } else { lot.z };
    let number = 2 * outwards(along) + 1 + u32::from(matches!(front, Side::North | Side::West));
    let street = line.name();
    // "8 1st Ave" would be read as 81st.
    if street.starts_with(char::is_numeric) {
        format!("No. {number}, {street}")
    } else {
        format!("{number} {street}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_lines_share_a_name() {
        let lines = (-500..500).flat_map(|n| [Line::Meridian(n), Line::Parallel(n)]);
        assert_eq!(lines.map(Line::name).collect::<BTreeSet<_>>().len(), 2000);
    }
}

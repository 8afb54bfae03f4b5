//! The site's emblem, read from its favicon.

use diorama::Colour;
use kurbo::BezPath;

use crate::Error;

/// The side of the square that it is drawn in.
pub const SIDE: f64 = 32.0;

/// Its shapes from the back, without the tile that they stand on.
pub fn shapes() -> Result<Vec<(BezPath, Colour)>, Error> {
    let svg = roxmltree::Document::parse(include_str!("../../../../public/favicon.svg"));
    let svg = svg.map_err(|_| Error::Artwork)?;
    let shapes = svg.descendants().filter(|node| node.has_tag_name("path")).map(|node| {
        let fill = u32::from_str_radix(node.attribute("fill")?.strip_prefix('#')?, 16).ok()?;
        Some((BezPath::from_svg(node.attribute("d")?).ok()?, Colour::hex(fill)))
    });
    shapes.collect::<Option<_>>().ok_or(Error::Artwork)
}

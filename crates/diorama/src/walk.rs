//! Where a visitor on foot can go.

mod posts;

use city::{CELL_METRES, Cell, City, Kind, Rect, Side, land::is_water};
use glam::{Vec2, Vec3Swizzles};
use posts::Post;

use crate::{
    Bounds, Detail, Manner, Part, building,
    metres::{cell_at, middle, towards},
    scenery::{self, CARRIAGEWAY, KERB},
};

/// From the ground to a walker's eye.
pub const EYE_HEIGHT: f32 = 1.65;
/// How near a walker comes to a wall.
const ELBOW_ROOM: f32 = 0.45;
/// Too short to pass through the thinnest post.
const STEP: f32 = 0.15;
/// A walker steps over anything lower.
const KNEE: f32 = 0.7;
/// The cells of countryside round the city that are open to walkers.
const OUTSKIRTS: i32 = 4;
/// No stride is longer, so that the work of one is bounded.
const LONGEST_STRIDE: f32 = 40.0;

/// Where a stride ends. It slides along whatever is in its way, and is taken in steps too short to
/// pass through anything.
pub fn stride(city: &City, from: Vec2, by: Vec2) -> Vec2 {
    let by = by.clamp_length_max(LONGEST_STRIDE);
    let [first, last] = [from.min(from + by), from.max(from + by)].map(cell_at);
    let area = Rect::between(first, last).grown(1);
    let (mut walls, mut posts) = obstacles(city, area);
    // Someone who has been built over may walk out.
    walls.retain(|it| !it.touches(from));
    posts.retain(|it| !it.touches(from));
    let is_indoors = |at: Vec2| walls.iter().any(|it| it.touches(at));
    let post_at = |at: Vec2| posts.iter().find(|it| it.touches(at));
    let steps = (by.length() / STEP).ceil();
    (0..steps as u32).fold(from, |at, _| {
        let slide = |at: Vec2, axis: Vec2| {
            Some(at + by / steps * axis).filter(|&it| !is_indoors(it)).unwrap_or(at)
        };
        let next = slide(slide(at, Vec2::X), Vec2::Y);
        let Some(post) = post_at(next) else { return next };
        let mut ways = post.ways_round(at, next).into_iter();
        ways.find(|&it| !is_indoors(it) && post_at(it).is_none()).unwrap_or(at)
    })
}

/// The height of what a walker stands on.
pub fn footing(city: &City, at: Vec2) -> f32 {
    let cell = cell_at(at);
    let Some(ahead) = heading(city, cell) else { return 0.0 };
    let (offset, along) = (at - middle(cell), towards(ahead));
    let kerb = if offset.perp_dot(along).abs() > CARRIAGEWAY { KERB } else { 0.0 };
    kerb + scenery::deck(at)
}

/// A place on the pavement nearest to `near`, and the way along its street that is most like `facing`.
pub fn pavement(city: &City, near: Vec2, facing: Vec2) -> Option<(Vec2, Vec2)> {
    let limits = Bounds::of(city.bounds(), 0.0);
    let near = near.max(limits.min.xz()).min(limits.max.xz());
    let search = |cells: i32| {
        let dry = Rect::from(cell_at(near)).grown(cells).cells().filter(|&it| !is_water(it));
        // An avenue has its trees in these cells, so the next tree ahead is far off.
        let planted = dry.filter(|it| (it.x + it.z) % 2 == 0);
        let streets =
            planted.filter_map(|cell| Some((middle(cell), towards(heading(city, cell)?))));
        streets.min_by(|a, b| a.0.distance(near).total_cmp(&b.0.distance(near)))
    };
    let (centre, along) = [4, 16, 64, 160].into_iter().find_map(search)?;
    let along = along * along.dot(facing).signum();
    let across = along.perp() * along.perp().dot(near - centre).signum();
    // Trees and lamps stand at the north or west end of a cell. Just past one, the view is clear.
    let past_the_tree = (along * 1.2 - along.abs() * 4.7).clamp_length_max(CELL_METRES * 0.499);
    Some((centre + across * (CARRIAGEWAY + 0.05) + past_the_tree, along))
}

/// One way along a cell of straight road; none at a junction, a bend or an end.
fn heading(city: &City, cell: Cell) -> Option<Side> {
    city.road(cell)?;
    let mut exits = Side::ALL.into_iter().filter(|&side| city.road(cell.step(side)).is_some());
    let (one, other) = (exits.next()?, exits.next()?);
    (one == other.opposite() && exits.next().is_none()).then_some(one)
}

impl Bounds {
    fn touches(self, walker: Vec2) -> bool {
        self.gap(walker).max_element() < ELBOW_ROOM
    }
}

fn obstacles(city: &City, area: Rect) -> (Vec<Bounds>, Vec<Post>) {
    let (mut walls, mut lots) = (Vec::new(), Vec::new());
    let mut posts: Vec<_> =
        scenery::parts(city, area, Detail::Near).iter().filter_map(Post::of).collect();
    for cell in area.cells() {
        let standing = city.building_at(cell);
        let is_wet = is_water(cell) && city.road(cell).is_none();
        let is_closed = standing.is_some_and(|it| !is_open_air(it.building.kind));
        if is_wet || is_closed || !city.bounds().grown(OUTSKIRTS).contains(cell) {
            walls.push(Bounds::of(cell.into(), 0.0));
        } else if let Some(it) = standing.filter(|it| !lots.contains(&it.event.id)) {
            lots.push(it.event.id);
            for part in building(it, Manner::round(city, it), Detail::Near, f64::MAX) {
                match Post::of(&part) {
                    Some(post) => posts.push(post),
                    None => walls.extend(bulk(&part)),
                }
            }
        }
    }
    (walls, posts)
}

fn is_open_air(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Park | Plaza | Playground | SportsField | Monument | Zoo | Farm | Airfield)
}

/// What a walker would bump into on an open lot. Fences and hedges give way, or a park without a
/// gate would be shut.
fn bulk(part: &Part) -> Option<Bounds> {
    let it = Bounds::round(part);
    let is_wide = (it.max - it.min).xz().min_element() > posts::WIDEST;
    (is_wide && !part.shape.is_flat() && it.min.y < EYE_HEIGHT && it.max.y > KNEE).then_some(it)
}

#[cfg(test)]
mod tests {
    use city::{Dice, genesis};
    use glam::{Vec3, vec2};

    use super::*;
    use crate::Surface;

    fn village() -> City {
        City::fold(genesis(0.0).into_iter().map(|it| it.event)).unwrap()
    }

    #[test]
    fn a_wall_stops_the_longest_stride_and_a_slanting_one_slides_along_it() {
        // The Counting House begins at x = 10.
        let end = stride(&village(), vec2(5.0, -18.0), vec2(1e4, 0.0));
        assert!((9.0..10.0).contains(&end.x), "{end}");
        let end = stride(&village(), end, vec2(4.0, 4.0));
        assert!(end.x < 10.0 && (end.y + 14.0).abs() < 1e-3, "{end}");
    }

    #[test]
    fn a_walker_who_heads_straight_for_a_lamp_or_a_trunk_goes_round_it() {
        let city = village();
        let street = scenery::parts(&city, Rect::new(0, 2, 1, 5), Detail::Near);
        let is_stem = |it: &&Part| it.base() < 2.0 && it.top() > 2.0 && it.top() < 3.6;
        let stems = street.iter().filter(|it| it.shape == crate::Shape::Box).filter(is_stem);
        let stems: Vec<Vec2> = stems.map(|it| it.transform.translation.xz()).collect();
        assert!(stems.len() >= 4);
        for stem in stems {
            let mut at = stem - Vec2::Y * 2.0;
            for _ in 0..70 {
                at = stride(&city, at, Vec2::Y * 0.08);
                assert!(at.distance(stem) > 0.35, "{at} is in {stem}");
            }
            assert!(at.y > stem.y + 1.0, "{at} is stuck at {stem}");
        }
    }

    #[test]
    fn the_park_is_open() {
        let city = village();
        let depths = (0..20).map(|x| stride(&city, vec2(x as f32 - 40.0, 5.0), Vec2::Y * 15.0).y);
        assert!(depths.fold(0.0, f32::max) > 19.0);
    }

    #[test]
    fn the_river_is_crossed_only_by_the_bridge_and_on_its_deck() {
        let city = village();
        assert!(stride(&city, vec2(72.0, 15.0), Vec2::X * 35.0).x < 80.0);
        assert!(stride(&city, vec2(72.0, 5.0), Vec2::X * 35.0).x > 100.0);
        assert!(stride(&city, vec2(88.0, 5.0), Vec2::Y * 35.0).y < 10.0);

        let parts = scenery::parts(&city, Rect::new(8, 0, 2, 1), Detail::Near);
        let decks: Vec<_> =
            parts.iter().filter(|it| it.material.surface == Surface::Street).collect();
        assert_eq!(decks.len(), 2);
        for point in decks.iter().map(|it| it.transform.transform_point3(Vec3::Z * 0.3)) {
            assert!((footing(&city, point.xz()) - point.y).abs() < 0.1, "{point}");
        }
    }

    #[test]
    fn no_ramble_from_any_pavement_ends_indoors_or_in_the_water() {
        let (city, mut dice) = (village(), Dice::new(3));
        let mut within = |metres: f32| (vec2(dice.unit(), dice.unit()) * 2.0 - 1.0) * metres;
        for _ in 0..40 {
            let (mut at, _) = pavement(&city, within(400.0), within(1.0)).unwrap();
            assert_eq!(footing(&city, at), KERB);
            for _ in 0..40 {
                at = stride(&city, at, within(25.0));
                let cell = cell_at(at);
                assert!(city.building_at(cell).is_none_or(|it| is_open_air(it.building.kind)));
                assert!(!is_water(cell) || city.road(cell).is_some());
            }
        }
    }
}

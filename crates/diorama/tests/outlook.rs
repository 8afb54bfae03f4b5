//! Lenses, weather and themes.

#![cfg(test)]

use std::collections::BTreeSet;

use city::{City, Standing, clock::DAY_SECONDS, sample};
use diorama::{Air, BACKDROP, Colour, LENSES, Lens, Outlook, Stain, THEMES, Theme, Weather};
use glam::{Mat3, Vec3};

const FOUNDED: f64 = 1_800_000_000.5;

/// From linear sRGB to what is seen with each kind of cone missing, by rows (Machado, Oliveira and
/// Fernandes, 2009, at full severity).
const EYES: [(&str, [[f32; 3]; 3]); 4] = [
    ("full colour vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// In Oklab, where a difference of about 0.02 is just noticeable.
fn seen(colour: Colour, eye: [[f32; 3]; 3]) -> Vec3 {
    const CONES: [[f32; 3]; 3] =
        [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const LAB: [[f32; 3]; 3] =
        [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let times = |rows, it: Vec3| Mat3::from_cols_array_2d(&rows).transpose() * it;
    let linear = colour.0.map(|it| libm::powf((f32::from(it) / 255.0 + 0.055) / 1.055, 2.4));
    times(
        LAB,
        times(CONES, times(eye, linear.into()).clamp(Vec3::ZERO, Vec3::ONE)).map(libm::cbrtf),
    )
}

#[test]
fn every_eye_tells_the_bands_of_a_lens_from_each_other_and_from_the_backdrop() {
    for (lens, (eye, matrix)) in LENSES.iter().flat_map(|lens| EYES.map(|eye| (lens, eye))) {
        let colours: Vec<_> = lens.bands.iter().map(|band| band.colour).chain(BACKDROP).collect();
        for (index, &one) in colours.iter().enumerate() {
            for &other in &colours[..index] {
                let apart = seen(one, matrix).distance(seen(other, matrix));
                assert!(apart > 0.09, "{}: {one} and {other} are {apart} apart in {eye}", lens.id);
            }
        }
    }
}

#[test]
fn the_simulated_eyes_confuse_what_real_ones_do() {
    let [red, green] = [0xc06040, 0x609040].map(Colour::hex);
    let apart = EYES.map(|(_, eye)| seen(red, eye).distance(seen(green, eye)));
    assert!(apart[0] > 0.15 && apart[2] < 0.03, "{apart:?}");
}

/// The label of the band whose colour is under every cell of a building.
fn band_of(stain: &Stain, standing: Standing) -> Option<&'static str> {
    let (area, lot) = (stain.area, standing.building.lot);
    let under =
        lot.cells().map(|it| stain.cells[((it.z - area.z) * area.w + it.x - area.x) as usize]);
    let [[r, g, b, _]] = Vec::from_iter(BTreeSet::from_iter(under))[..] else { panic!("{lot:?}") };
    stain.lens.bands.iter().find(|band| band.colour.0 == [r, g, b]).map(|band| band.label)
}

fn stain(city: &City, lens: &str, mine: &[Standing]) -> Stain {
    let mine = mine.iter().map(|it| it.event.id).collect();
    Stain::of(city, Lens::named(lens).unwrap(), &mine)
}

#[test]
fn each_building_has_the_colour_that_the_legend_gives_it() {
    let planner = sample::neglected(300, 1, FOUNDED);
    let (city, all) = (planner.city(), Vec::from_iter(planner.city().buildings()));
    let [family, age, height, jobs, mine] =
        ["family", "age", "height", "jobs", "mine"].map(|id| stain(city, id, &all[40..43]));
    for (index, &it) in all.iter().enumerate() {
        let spec = it.building.kind.spec();
        assert_eq!(band_of(&family, it).unwrap(), format!("{:?}", spec.family).to_lowercase());
        assert_eq!(band_of(&height, it) == Some("2"), it.building.floors == 2);
        assert_eq!(band_of(&height, it) == Some("10 or more"), it.building.floors >= 10);
        assert_eq!(band_of(&jobs, it) == Some("both"), spec.jobs > 0 && spec.residents > 0);
        assert_eq!(band_of(&jobs, it) == Some("10+ jobs"), spec.jobs >= 10 && spec.residents == 0);
        assert_eq!(band_of(&mine, it).is_some(), (40..43).contains(&index));
    }
    let ends = [all[0], all[all.len() - 1]].map(|it| band_of(&age, it));
    assert_eq!(ends, [Some("oldest"), Some("newest")]);
    assert!(age.counts.iter().all(|&count| count.abs_diff(all.len() as u32 / 5) <= 1));
    let coloured = family.cells.iter().filter(|it| it[3] > 0).count();
    assert_eq!(coloured, all.iter().flat_map(|it| it.building.lot.cells()).count());
    assert_eq!(mine.counts, [3]);
}

#[test]
fn the_weather_is_mostly_fair_and_has_every_kind_in_it() {
    let moments = (0..20_000).map(|step| Air::at(FOUNDED, FOUNDED + f64::from(step) * 61.0));
    let mut counts = [0; Weather::ALL.len()];
    moments.for_each(|air| counts[air.weather() as usize] += 1);
    let [clear, cloud, foul @ ..] = counts;
    assert!(clear > 11_000 && clear + cloud > 15_000, "{counts:?}");
    assert!(foul.iter().all(|&count| count > 600), "{counts:?}");
}

#[test]
fn the_weather_never_jumps() {
    let at = |step: u32| Air::at(FOUNDED, FOUNDED + f64::from(step) * 0.25).figures();
    for step in 0..100_000 {
        let mut pairs = at(step).into_iter().zip(at(step + 1));
        assert!(pairs.all(|(a, b)| (a - b).abs() < 0.02 && (0.0..=1.0).contains(&a)), "{step}");
    }
}

#[test]
fn every_city_has_five_clear_days_and_then_weather_of_its_own() {
    let mut forecasts = BTreeSet::new();
    for founded in (0..20).map(|later| FOUNDED + f64::from(later)) {
        let on = |day: u32| Air::at(founded, founded + f64::from(day) * DAY_SECONDS);
        assert!((0..=5).all(|day| on(day) == Air::CLEAR));
        forecasts.insert(Vec::from_iter((6..60).map(|day| on(day).weather())));
    }
    assert_eq!(forecasts.len(), 20);
}

#[test]
fn roads_are_still_wet_when_the_rain_has_stopped() {
    let after = |seconds| Weather::Rain.air().turning(Air::CLEAR, seconds);
    assert!(after(25.0).rain == 0.0 && after(25.0).wet > 0.5);
    assert_eq!(after(60.0), Air::CLEAR);
}

#[test]
fn in_every_theme_and_weather_the_light_never_jumps_and_never_goes_out() {
    for (theme, weather) in THEMES.iter().flat_map(|it| Weather::ALL.iter().map(move |w| (it, w))) {
        let outlook = Outlook { theme, weather: weather.air(), stain: None };
        for step in 0..2400 {
            let [now, next] = [step, step + 1].map(|it| outlook.light(it as f32 / 100.0));
            let [a, b] = [now, next].map(|it| it.direct * it.direction.x + it.from_sky);
            assert!(a.distance(b) < 0.1, "{} in {weather:?} at step {step}", theme.id);
            assert!(now.from_sky.max_element() > 0.06, "{} in {weather:?}", theme.id);
        }
    }
}

#[test]
fn the_manual_names_every_lens_weather_and_theme() {
    let manual = include_str!("../../../docs/looks.md");
    let ids = LENSES.iter().map(|it| it.id).chain(THEMES.iter().map(|it| it.id));
    for id in ids.chain(Weather::ALL.iter().map(|it| it.name())) {
        assert!(manual.contains(&format!("| `{id}` |")), "{id}");
    }
    assert!(THEMES.iter().all(|it| std::ptr::eq(Theme::named(it.id).unwrap(), it)));
}

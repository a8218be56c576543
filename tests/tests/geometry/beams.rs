use fastrand::Rng;
use hex_core::iter::Beam;
use hex_core::{Board, Hex, HexSet, Layout, Point, Tile, hex, hex_set, hexes};
use hex_tests::support::{Arena, Column, Islands, Wide, drain};

/// The exact number `self.0 + self.1 * sqrt(3)`.
#[derive(Clone, Copy)]
struct Surd(i128, i128);

impl Surd {
    fn sign(self) -> i128 {
        if self.0 * self.0 > 3 * self.1 * self.1 { self.0.signum() } else { self.1.signum() }
    }

    fn value(self) -> f64 {
        #[allow(clippy::cast_precision_loss)]
        (self.0 as f64 + self.1 as f64 * 3f64.sqrt())
    }
}

/// A point in sixths of a unit, along the rows and across them.
fn plane(layout: Layout, point: Point) -> [i128; 2] {
    let right = i128::from(point.x) - i128::from(layout.origin().x);
    let y = i128::from(point.y) - i128::from(layout.origin().y);
    let down = if layout.is_y_up() { -y } else { y };
    if layout.is_flat_top() { [6 * down, 6 * right] } else { [6 * right, 6 * down] }
}

/// Whether the segment meets the hexagon, by the axes that could part them: the normals of the
/// edges and of the segment. Then how far it is from the other answer, in units.
fn meets(layout: Layout, ends: [Point; 2], hex: Hex) -> (bool, f64) {
    let (q, r) = if layout.is_flat_top() { (hex.r, hex.q) } else { (hex.q, hex.r) };
    let (q, r, pitch) = (i128::from(q), i128::from(r), i128::from(layout.pitch()));
    let [a, b] = ends.map(|end| plane(layout, end));
    // A corner is at (x, y * sqrt(3)).
    let corners = [(0, 2), (3, 1), (3, -1), (0, -2), (-3, -1), (-3, 1)]
        .map(|(x, y)| ((6 * q + 3 * r + x) * pitch, (3 * r + y) * pitch));
    let mut axes = vec![(1, Surd(0, 0)), (1, Surd(0, 1)), (1, Surd(0, -1))];
    axes.extend((a != b).then_some((a[1] - b[1], Surd(b[0] - a[0], 0))));
    let (mut meets, mut gap) = (true, f64::MIN);
    for (nx, ny) in axes {
        for side in [1, -1] {
            let beyond = corners.iter().flat_map(|&(x, y)| {
                [a, b].map(|end| {
                    let whole = nx * (end[0] - x) + ny.0 * end[1] - 3 * ny.1 * y;
                    Surd(side * whole, side * (ny.1 * end[1] - ny.0 * y))
                })
            });
            let least = beyond.clone().map(Surd::value).fold(f64::MAX, f64::min);
            let length = Surd(nx, 0).value().hypot(ny.value());
            gap = gap.max(least / length / 6.0);
            // Too far for the squares to fit, and for `f64` to be in doubt.
            let mut signs = beyond.map(|past| match past {
                _ if past.0.abs().max(past.1.abs()) < 1 << 62 => past.sign(),
                _ => past.value().signum() as i128,
            });
            meets &= !signs.all(|sign| sign > 0);
        }
    }
    (meets, gap.abs())
}

fn oriented(layout: Layout, kind: u8) -> Layout {
    let layout = if kind & 1 == 0 { layout } else { layout.with_flat_top() };
    if kind & 2 == 0 { layout } else { layout.with_y_up() }
}

/// Checks every promise of one beam. The model looks at about `samples` of its tiles, and around them.
fn check(layout: Layout, from: Point, to: Point, samples: usize) {
    let case = format!("{layout:?} {from:?} {to:?}");
    let beam = layout.beam(from, to).expect(&case);
    let tiles: Vec<Hex> = beam.clone().collect();
    assert_eq!(beam.len() as usize, tiles.len(), "{case}");
    assert_eq!(tiles.first().copied(), layout.to_hex(from), "{case}");
    assert_eq!(tiles.last().copied(), layout.to_hex(to), "{case}");
    assert!(tiles.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{case}");
    assert!(layout.beam(to, from).unwrap().eq(tiles.iter().rev().copied()), "{case}");
    let doubt = 0.02 + f64::from(layout.pitch()) / 1e6;
    for (index, tile) in tiles.iter().enumerate().step_by(tiles.len().div_ceil(samples)) {
        let near = &tiles[index.saturating_sub(3)..tiles.len().min(index + 4)];
        assert_eq!(near.iter().filter(|&other| other == tile).count(), 1, "{case}");
        for hex in tile.range(1) {
            let (meets, by) = meets(layout, [from, to], hex);
            assert!(meets == near.contains(&hex) || by < doubt, "{case}: {hex}, by {by}");
        }
    }
}

#[test]
fn a_sensor_s_beams_are_exactly_the_model_s() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let layout = oriented(Layout::new(151).with_origin(Point::new(-70, 900)), rng.u8(..));
        let from = Point::new(rng.i32(-500..500), rng.i32(400..1400));
        let to = layout.ahead(from, rng.i32(..), rng.u32(..600)).unwrap();
        let mut tiles = drain(layout.beam(from, to).unwrap());
        tiles.sort();
        let around = layout.to_hex(from).unwrap().range(6);
        let mut met: Vec<Hex> = around.filter(|&hex| meets(layout, [from, to], hex).0).collect();
        met.sort();
        assert_eq!(tiles, met, "{layout:?} {from:?} {to:?}");
    }
}

#[test]
fn beams_of_every_scale_match_the_model() {
    let mut rng = Rng::with_seed(2);
    for round in 0..1500 {
        let pitch = 1 + (rng.u32(..Layout::MAX_PITCH) >> rng.u32(..25));
        let origin = Point::new(rng.i32(..), rng.i32(..));
        let layout = oriented(Layout::new(pitch).with_origin(origin), rng.u8(..));
        let mut near = |center: Point, tiles: i64| {
            let reach = (tiles * i64::from(pitch)) >> rng.u32(..3);
            let [x, y] = [center.x, center.y].map(|at| {
                let at = i64::from(at) + rng.i64(-reach..=reach);
                at.clamp(i32::MIN.into(), i32::MAX.into()) as i32
            });
            Point::new(x, y)
        };
        let from = near(origin, 19_000);
        let to = if round % 50 == 0 { near(origin, 19_000) } else { near(from, 6) };
        check(layout, from, to, 4);
    }
}

#[test]
fn beams_between_corners_and_across_the_grid_reach_their_ends() {
    let mut rng = Rng::with_seed(3);
    for pitch in [1, 2, 3, 64, 150, 1 << 15, 5_000_001, Layout::MAX_PITCH] {
        for kind in 0..4 {
            let layout = oriented(Layout::new(pitch), kind);
            for _ in 0..25 {
                let [from, to] = [(); 2].map(|()| {
                    let hex = Hex::new(rng.i16(-2..3), rng.i16(-2..3));
                    layout.corners(hex).unwrap()[rng.usize(..6)]
                });
                check(layout, from, to, 3);
            }
        }
    }
    let layout = Layout::new(40_000);
    for (q, r) in [(32_766, 32_766), (32_766, -32_766)] {
        let [from, to] = [Hex::new(q, r), Hex::new(-q, -r)].map(|hex| layout.corners(hex).unwrap());
        let inside = |corners: [Point; 6], side: usize| {
            Point::new(corners[side].x, corners[side].y.midpoint(corners[side + 3].y))
        };
        check(layout, inside(from, 1), inside(to, 1), 50);
    }
}

#[test]
fn ends_that_hug_an_edge_stay_in_their_tiles() {
    // At this pitch a unit is finer than the beam's own fixed point.
    let (layout, mut rng) = (Layout::new(Layout::MAX_PITCH - 1), Rng::with_seed(6));
    let corners = layout.corners(Hex::ORIGIN).unwrap();
    for side in (0..6).cycle().take(300) {
        let (a, b) = (corners[side], corners[(side + 1) % 6]);
        let [from, to] = [(); 2].map(|()| {
            let part = rng.f64();
            let mut between =
                |a: i32, b: i32| a + (f64::from(b - a) * part) as i32 + rng.i32(-2..3);
            Point::new(between(a.x, b.x), between(a.y, b.y))
        });
        check(layout, from, to, 1);
    }
}

#[test]
fn along_an_edge_a_beam_keeps_to_the_side_of_to_hex() {
    for (pitch, kind, column) in (0..56).map(|n| ([150, 128][n % 2], n / 2 % 4, n as i32 / 8 - 3)) {
        let layout = oriented(Layout::new(pitch), kind as u8);
        let at = |across| match column * pitch as i32 / 2 {
            along if layout.is_flat_top() => Point::new(across, along),
            along => Point::new(along, across),
        };
        let mut expected: Vec<Hex> = (-500..=500).filter_map(|y| layout.to_hex(at(y))).collect();
        expected.dedup();
        assert_eq!(drain(layout.beam(at(-500), at(500)).unwrap()), expected);
    }
}

#[test]
fn a_beam_that_leaves_the_grid_is_none() {
    let layout = Layout::new(100);
    let beam = |down: i32| {
        let start = layout.to_point(hex!(0, 32_767)).unwrap();
        let [from, to] = [0, 300].map(|right| Point::new(start.x + right, start.y + down));
        assert!(layout.to_hex(from).is_some() && layout.to_hex(to).is_some());
        layout.beam(from, to).map(|beam| beam.len())
    };
    assert_eq!([beam(0), beam(-40), beam(40)], [Some(4), Some(7), None]);
    assert!(layout.beam(Point::new(0, 0), Point::new(i32::MAX, 0)).is_none());
    assert!(layout.beam(Point::new(0, i32::MIN), Point::new(0, 0)).is_none());
}

#[test]
fn a_long_beam_makes_the_same_set_as_its_tiles() {
    fn stepped<B: Board>(beam: Beam) -> HexSet<B> {
        beam.filter_map(Tile::new).collect()
    }
    fn on<B: Board>(rng: &mut Rng) {
        for _ in 0..40 {
            let layout = oriented(Layout::new(90), rng.u8(..));
            let tile = Tile::<B>::all().nth(rng.usize(..B::LEN)).unwrap();
            let through = layout.to_point(tile.hex()).unwrap();
            let degrees = rng.i32(0..24_000) * [1, 30][rng.usize(..2)];
            let from = layout.ahead(through, degrees, 200_000).unwrap();
            let to = layout.ahead(through, degrees + 180, rng.u32(..900)).unwrap();
            for beam in [layout.beam(from, to).unwrap(), layout.beam(to, from).unwrap()] {
                let asked = hex_core::__private::walk(beam.clone()).into_set::<B>();
                assert!(asked.contains(tile) && asked == stepped(beam), "{from:?} {to:?}");
            }
        }
    }
    const FLOOR: Layout = Layout::new(100);
    const LONG: Beam =
        FLOOR.beam(Point::new(-3_000_000, -999_970), Point::new(3_000_000, 1_000_000)).unwrap();
    const SET: HexSet<Arena> = hex_set!(Arena, from LONG);
    assert!(SET.len() > 15 && SET == stepped(LONG));
    assert_eq!(
        hexes!(FLOOR.beam(Point::new(0, 35), Point::new(100, 35)).unwrap()),
        [hex!(0, 0), hex!(0, 1), hex!(1, 0)]
    );
    let mut rng = Rng::with_seed(4);
    on::<Arena>(&mut rng);
    on::<Column>(&mut rng);
    on::<Islands>(&mut rng);
    on::<Wide>(&mut rng);
}

/// How far `ahead` is from the true point, in x and y.
fn miss(layout: Layout, from: Point, degrees: i32, distance: u32) -> [f64; 2] {
    let found = layout.ahead(from, degrees, distance).unwrap();
    let (sin, cos) = f64::from(degrees % 360).to_radians().sin_cos();
    let rise = if layout.is_y_up() { sin } else { -sin };
    [(found.x, from.x, cos), (found.y, from.y, rise)]
        .map(|(to, from, part)| f64::from(to) - f64::from(from) - part * f64::from(distance))
}

#[test]
fn ahead_is_within_a_unit_up_to_30_000() {
    // The other octants mirror these.
    for degrees in 0..=45 {
        for distance in 0..=30_000 {
            let [x, y] = miss(Layout::new(1), Point::new(0, 0), degrees, distance);
            assert!(x.hypot(y) < 1.0, "{distance} at {degrees} degrees");
        }
    }
}

#[test]
fn ahead_takes_any_heading_and_distance() {
    let mut rng = Rng::with_seed(5);
    for degrees in (-400..400).chain([i32::MIN, i32::MAX]).chain((0..999).map(|n| n * 2_000_003)) {
        let layout = oriented(Layout::new(300).with_origin(Point::new(5, 6)), rng.u8(..));
        let from = Point::new(rng.i32(..) / 2, rng.i32(..) / 2);
        let distance = rng.u32(..1 << 30) >> rng.u32(..30);
        let limit = 0.500_001 + f64::from(distance) / 131_072.0;
        assert!(miss(layout, from, degrees, distance).iter().all(|part| part.abs() <= limit));
    }
    let (layout, left) = (Layout::new(1), Point::new(i32::MIN, 0));
    assert_eq!(layout.ahead(left, 0, u32::MAX), Some(Point::new(i32::MAX, 0)));
    assert_eq!([layout.ahead(left, 180, 1), layout.ahead(left, 90, u32::MAX)], [None, None]);
}

#[test]
fn a_pitch_ahead_is_the_neighbor_of_that_heading() {
    for kind in 0..4 {
        let layout = oriented(Layout::new(300).with_origin(Point::new(40, -7)), kind);
        for way in hex_core::HexDirection::ALL {
            let found = layout.ahead(layout.origin(), layout.to_degrees(way), 300);
            assert_eq!(found, layout.to_point(Hex::ORIGIN.neighbor(way)));
        }
    }
}

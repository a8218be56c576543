use hex_core::{Hex, HexDirection, Layout, Point, dir, hex};
use hex_tests::geometry::{self as model, Pair, moved, pair};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, edgy_i32, panic_message, seeded};

/// A layout in `f64`, whose error is far below a unit.
#[derive(Debug, Clone, Copy)]
struct Floor {
    pitch: u32,
    flat: bool,
    up: bool,
    origin: (i32, i32),
}

impl Floor {
    fn layout(self) -> Layout {
        let layout = Layout::new(self.pitch).with_origin(Point::new(self.origin.0, self.origin.1));
        let layout = if self.flat { layout.with_flat_top() } else { layout };
        if self.up { layout.with_y_up() } else { layout }
    }

    /// `length` pitches at `degrees` to the left of direction E.
    fn toward(self, degrees: f64, length: f64) -> [f64; 2] {
        let (sin, cos) = (degrees - if self.flat { 30.0 } else { 0.0 }).to_radians().sin_cos();
        [cos, if self.up { sin } else { -sin }].map(|part| part * length * f64::from(self.pitch))
    }

    fn center(self, (q, r): Pair) -> [f64; 2] {
        let (east, southeast) =
            (self.toward(0.0, f64::from(q as i32)), self.toward(-60.0, f64::from(r as i32)));
        [
            f64::from(self.origin.0) + east[0] + southeast[0],
            f64::from(self.origin.1) + east[1] + southeast[1],
        ]
    }

    /// How far `point` lies outside a tile; negative inside it.
    fn outside(self, tile: Pair, point: [f64; 2]) -> f64 {
        let (center, pitch) = (self.center(tile), f64::from(self.pitch));
        let past_edge = |side| {
            let normal = self.toward(60.0 * f64::from(side), 1.0 / pitch);
            (point[0] - center[0]) * normal[0] + (point[1] - center[1]) * normal[1] - pitch / 2.0
        };
        (0..6).map(past_edge).fold(f64::MIN, f64::max)
    }

    fn check(self, found: Option<Hex>, point: [f64; 2]) {
        if let Some(hex) = found {
            assert!(self.outside(pair(hex), point) < 0.02, "{point:?} is not in {hex}");
            return;
        }
        let along = |degrees| {
            let axis = self.toward(degrees, 2.0 / 3f64.sqrt() / f64::from(self.pitch).powi(2));
            let sum = (point[0] - f64::from(self.origin.0)) * axis[0]
                + (point[1] - f64::from(self.origin.1)) * axis[1];
            sum.clamp(-1e6, 1e6) as i64
        };
        for tile in model::range((along(30.0), along(-90.0)), 2) {
            assert!(
                model::hex(tile).is_none() || self.outside(tile, point) > -0.02,
                "{point:?} is in {tile:?}"
            );
        }
    }
}

fn floors() -> impl Strategy<Value = Floor> {
    let pitch = prop_oneof![
        1..40u32,
        40..3000u32,
        60_000..70_000u32,
        1..=Layout::MAX_PITCH,
        Just(Layout::MAX_PITCH)
    ];
    (pitch, any::<bool>(), any::<bool>(), edgy_i32(), edgy_i32())
        .prop_map(|(pitch, flat, up, x, y)| Floor { pitch, flat, up, origin: (x, y) })
}

fn assert_near(found: Option<Point>, exact: [f64; 2]) {
    match found {
        Some(Point { x, y }) => {
            assert!((f64::from(x) - exact[0]).abs().max((f64::from(y) - exact[1]).abs()) < 0.501);
        }
        None => assert!(exact.iter().any(|part| (part + 0.5).abs() > 2_147_483_647.99)),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_point_finds_its_tile(floor in floors(), x in edgy_i32(), y in edgy_i32()) {
        floor.check(floor.layout().to_hex(Point::new(x, y)), [x.into(), y.into()]);
    }

    #[test]
    fn points_near_a_tile_find_theirs(floor in floors(), hex in edgy_hex(), angle in 0.0..360.0, length in 0.45..0.62) {
        let (center, away) = (floor.center(pair(hex)), floor.toward(angle, length));
        let (x, y) = ((center[0] + away[0]) as i32, (center[1] + away[1]) as i32);
        floor.check(floor.layout().to_hex(Point::new(x, y)), [x.into(), y.into()]);
        let point = [(center[0] + away[0]) as f32, (center[1] + away[1]) as f32];
        floor.check(floor.layout().to_hex_f32(point), point.map(f64::from));
    }

    #[test]
    fn centers_and_corners(floor in floors(), hex in edgy_hex()) {
        let (layout, center) = (floor.layout(), floor.center(pair(hex)));
        prop_assert_eq!((layout.pitch(), layout.is_flat_top(), layout.is_y_up()), (floor.pitch, floor.flat, floor.up));
        let near = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| Point::new(floor.origin.0 ^ x, floor.origin.1 ^ y));
        prop_assert_eq!(near.map(|point| point.equals(layout.origin())), [true, false, false]);
        let assert_close = |found: [f32; 2], exact: [f64; 2]| {
            assert!((0..2).all(|i| (f64::from(found[i]) - exact[i]).abs() <= exact[i].abs() / 1e7 + 0.001));
        };
        assert_near(layout.to_point(hex), center);
        assert_close(layout.to_point_f32(hex), center);
        let exact = [30.0, 90.0, 150.0, 210.0, 270.0, 330.0].map(|degrees| {
            let away = floor.toward(degrees, 1.0 / 3f64.sqrt());
            [center[0] + away[0], center[1] + away[1]]
        });
        (0..6).for_each(|i| assert_close(layout.corners_f32(hex)[i], exact[i]));
        match layout.corners(hex) {
            Some(corners) => (0..6).for_each(|i| assert_near(Some(corners[i]), exact[i])),
            None => prop_assert!(exact.as_flattened().iter().any(|part| part.abs() > 2_147_483_647.0)),
        }
        let beside = model::hex(moved(pair(hex), (1, 0), 1)).and_then(|east| layout.corners(east));
        if let Some((ours, theirs)) = layout.corners(hex).zip(beside) {
            prop_assert_eq!([ours[0], ours[5]], [theirs[2], theirs[3]]);
        }
    }

    #[test]
    fn any_heading_finds_its_direction(floor in floors(), degrees in edgy_i32()) {
        let layout = floor.layout();
        let heading = layout.to_degrees(layout.to_direction(degrees));
        prop_assert!((i64::from(degrees) - i64::from(heading) + 30).rem_euclid(360) < 60);
    }
}

#[test]
fn known_values() {
    let floor = Layout::new(300);
    assert_eq!(floor.to_hex(Point::new(24_000, 0)), Some(hex!(80, 0)));
    assert_eq!(floor.to_point(hex!(0, 1)), Some(Point::new(150, 260)));
    assert_eq!(floor.with_flat_top().with_y_up().to_point(hex!(0, 1)), Some(Point::new(0, -300)));
    assert_eq!(HexDirection::ALL.map(|d| floor.to_degrees(d)), [0, 60, 120, 180, 240, 300]);
    assert_eq!(
        HexDirection::ALL.map(|d| floor.with_flat_top().to_degrees(d)),
        [330, 30, 90, 150, 210, 270]
    );
    assert_eq!(
        [29, 30, 329, 330].map(|degrees| floor.to_direction(degrees)),
        [dir!(E), dir!(NE), dir!(SE), dir!(E)]
    );
}

#[test]
fn far_points_do_not_wrap_onto_the_grid() {
    for y in [1_239_850_262, -1_239_850_262] {
        assert_eq!(
            [i32::MIN, i32::MAX].map(|x| Layout::new(1).to_hex(Point::new(x, y))),
            [None; 2]
        );
    }
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(Layout::try_new(Layout::MAX_PITCH + 1).unwrap_err().pitch, 16_777_217);
    assert_eq!(panic_message(|| Layout::new(0)), "the pitch is 0, but must be from 1 to 16777216");
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        assert_eq!(
            [[bad, 0.0], [0.0, bad]].map(|point| Layout::new(9).to_hex_f32(point)),
            [None; 2]
        );
    }
}

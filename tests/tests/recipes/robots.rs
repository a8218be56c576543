//! Robots on a real floor.

use fastrand::Rng;
use hex_tests::geometry::{distance, pair, range};
use hex_tests::search::totals;
use hex_tests::support::{Arena, FlatOdd, Islands, Rectangle, Three};

use crate::levels::on_levels;

#[test]
fn a_wide_robot_keeps_its_margin() {
    a_margin_for_a_wide_robot!();
    on_levels::<Arena>(200, |level, rng| {
        let (margin, ground) = (rng.u32(..3), &level.ground);
        let is_open = |place| ground.number(place).is_some_and(|tile| ground.open[tile]);
        let fits = |tile: usize| range(ground.places[tile], margin.into()).into_iter().all(is_open);
        level.check_path(wide_path(level.open, margin, level.from, level.goal).as_ref(), fits);
    });
}

#[test]
fn a_drone_knows_the_fuel_home_from_every_open_tile() {
    the_cost_to_a_goal_from_everywhere!();
    on_levels::<Three>(60, |mut level, rng| {
        let (home, downwind) = (level.goal.index(), rng.usize(..6));
        let fuel = fuel_home(&level.open, level.goal, HexDirection::ALL[downwind]);
        level.ground.open[home] = true;
        for tile in Tile::all() {
            let ways = level
                .ground
                .ways(&[tile.index()], &|_, way, _| Some(if way == downwind { 1 } else { 3 }));
            assert_eq!(
                fuel.at(tile).map(u64::from),
                totals(&ways)[home].filter(|_| level.ground.open[tile.index()])
            );
        }
    });
}

mod lanes {
    use super::{Arena, FlatOdd, Islands, Rectangle, distance, on_levels, pair};

    covering_a_floor_in_lanes!();

    #[test]
    fn a_mower_cuts_all_that_it_can_return_from_and_never_runs_flat() {
        fn on<B: Board>(count: usize) {
            on_levels::<B>(count, |level, rng| {
                let (dock, battery) =
                    (level.from, [rng.u32(..6), rng.u32(..60), u32::MAX][rng.usize(..3)]);
                let (mut here, mut used, mut cut) = (dock, 0, HexSet::from(dock));
                let left = mow(level.open, dock, battery, |tile| {
                    assert_eq!(distance(pair(here.hex()), pair(tile.hex())), 1);
                    assert!(used < battery && (tile == dock || level.open.contains(tile)));
                    (here, used) = (tile, if tile == dock { 0 } else { used + 1 });
                    cut.insert(tile);
                });
                let steps = level.ground.steps(&[dock.index()]);
                let in_range = HexSet::from_fn(|tile| {
                    steps[tile.index()].is_some_and(|steps| 2 * steps <= battery.into())
                });
                assert_eq!((here, cut, left), (dock, in_range, level.open - in_range));
            });
        }
        on::<Rectangle>(150);
        on::<FlatOdd>(50);
        on::<Arena>(30);
        on::<Islands>(10);
    }

    #[test]
    fn on_an_open_floor_a_mower_drives_each_lane_from_end_to_end() {
        for dock in Tile::<Rectangle>::all() {
            let mut track = vec![dock];
            mow(HexSet::ALL, dock, 1000, |tile| track.push(tile));
            let mut rows: Vec<_> = track
                .chunk_by(|a, b| a.hex().r == b.hex().r)
                .filter(|run| run.len() >= 6)
                .map(|run| run[0].hex().r)
                .collect();
            rows.retain(|&row| row != dock.hex().r);
            assert_eq!(rows.len(), 7, "{track:?}");
            assert!(track.len() <= Rectangle::LEN + 20, "{track:?}");
        }
    }
}

#[test]
fn a_turned_grid_has_its_centers_where_trigonometry_puts_them() {
    a_grid_turned_by_any_angle!();
    let rng = &mut Rng::with_seed(30);
    for case in 0..3000 {
        // `ahead` is exact to one part in 131,072, so it is tried on a smaller floor.
        let (degrees, is_whole) = (rng.f64() * 1440.0 - 720.0, case % 2 == 0);
        let (degrees, extent) = if is_whole { (degrees.round(), 200) } else { (degrees, 30_000) };
        let (sin, cos) = degrees.to_radians().sin_cos();
        let scaled = |ratio: f64| (ratio * f64::from(1 << 30)).round() as i32;
        let east = if is_whole {
            GRID.ahead(Point::new(0, 0), degrees as i32, 1 << 30).unwrap()
        } else {
            Point::new(scaled(cos), scaled(sin))
        };
        let gap = |(q, r): (i64, i64), point: Point| {
            let (along, up) = (
                75.0 * f64::from((2 * q + r) as i32),
                -150.0 * 0.75f64.sqrt() * f64::from(r as i32),
            );
            (along * cos - up * sin - f64::from(point.x))
                .hypot(along * sin + up * cos - f64::from(point.y))
        };
        let hex = Hex::new(rng.i16(-extent..extent), rng.i16(-extent..extent));
        let center = to_point(hex, east).unwrap();
        assert!(gap(pair(hex), center) < 2.0, "{hex:?} at {degrees}");
        let point = Point::new(center.x + rng.i32(-200..200), center.y + rng.i32(-200..200));
        let least =
            range(pair(hex), 3).into_iter().map(|place| gap(place, point)).fold(f64::MAX, f64::min);
        assert!(
            gap(pair(to_hex(point, east).unwrap()), point) < least + 4.0,
            "{point:?} at {degrees}"
        );
        assert_eq!(to_hex(Point::new(i32::MIN, i32::MAX), east), None);
    }
}

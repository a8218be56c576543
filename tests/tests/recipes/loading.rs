//! Levels that come from a file or from flash.

use fastrand::Rng;
use hex_core::Tile;
use hex_tests::geometry::pair;
use hex_tests::support::{FlatOdd, Rectangle, Three, random_set, random_walls};

#[test]
fn a_cell_with_no_cost_is_blocked_and_the_others_keep_theirs() {
    a_tiled_maps_costs!();
    let rng = &mut Rng::with_seed(31);
    for _ in 0..50 {
        let tolls =
            HexMap::<Rectangle, _>::from_fn(|_| [None, Some(0), Some(rng.u16(..))][rng.usize(..3)]);
        let (open, costs) = split(&tolls);
        assert!(Tile::all().all(|tile| open.contains(tile).then_some(costs[tile]) == tolls[tile]));
    }
}

#[test]
fn a_level_loads_whole_or_is_refused() {
    a_level_of_any_size_at_run_time!();
    let rng = &mut Rng::with_seed(32);
    for _ in 0..150 {
        let [columns, rows] =
            [64, 48].map(|most| [rng.i64(1..most), most, most + 1][rng.usize(..3)]);
        let (ending, mut text, mut floor) =
            (["\n", "\r\n", " \n"][rng.usize(..3)], String::new(), Vec::new());
        text.extend(rng.bool().then_some('\u{feff}'));
        for row in 0..rows {
            for column in 0..columns {
                let is_floor = rng.bool();
                text.push(if is_floor { '.' } else { '#' });
                floor.extend(is_floor.then_some((column - row / 2, row)));
            }
            text += ending;
        }
        text += &ending.repeat(rng.usize(..3));
        let expected = match (columns, rows) {
            (65, _) => Err("a row is too long"),
            (_, 49) => Err("the level has too many rows"),
            _ => Ok(floor),
        };
        assert_eq!(
            load(&text).map(|open| open.iter().map(|tile| pair(tile.hex())).collect()),
            expected
        );
        assert_eq!(load(&format!("o{text}")), Err("a tile is neither `.` nor `#`"));
    }
}

#[test]
fn a_saved_map_comes_back_whole_or_not_at_all() {
    saving_a_map_to_flash!();
    /// `Other` has as many tiles as `B`, or as many bytes.
    fn on<B: Board, Other: Board>(rng: &mut Rng) {
        for percent in (0..=100).step_by(10) {
            let (open, walls) = (random_set::<B>(rng, percent), random_walls(rng, percent / 2));
            let (mut page, length) = ([0xff; 256], 4 * B::LEN.div_ceil(8) + 4);
            assert_eq!((save(&open, &walls, &mut page[..length - 1]), page), (None, [0xff; 256]));
            assert_eq!(save(&open, &walls, &mut page), Some(length));
            assert!(page[length..].iter().all(|&byte| byte == 0xff));
            assert_eq!([restore(&page), restore(&page[..length])], [Some((open, walls)); 2]);
            assert_eq!(restore::<Other>(&page), None);
            for written in (0..length).rev() {
                let was_erased = std::mem::replace(&mut page[written], 0xff) == 0xff;
                assert_eq!(restore::<B>(&page[..written]), None);
                assert!(restore::<B>(&page).is_none() || was_erased && written >= length - 4);
            }
        }
    }
    hex_core::board!(Turned = rectangle(8, 6));
    hex_core::board!(Staggered = rectangle(6, 8, even));
    let rng = &mut Rng::with_seed(33);
    on::<Rectangle, Turned>(rng);
    on::<Rectangle, Staggered>(rng);
    on::<Three, FlatOdd>(rng);
}

//! What the units of a game can reach and see, and the rules of games.

use fastrand::Rng;
use hex_core::Tile;
use hex_tests::geometry::{STEPS, distance, lines, moved, pair};
use hex_tests::search::totals;
use hex_tests::support::{Rectangle, random_set};

use crate::levels::on_levels;

#[test]
fn a_unit_stops_next_to_an_enemy() {
    zones_of_control!();
    on_levels::<Rectangle>(300, |level, rng| {
        let (enemies, budget) = (random_set(rng, 8).without(level.from), rng.u32(..9));
        let gap = |tile: usize| {
            let gaps =
                enemies.iter().map(|enemy| distance(pair(enemy.hex()), level.ground.places[tile]));
            gaps.min().unwrap_or(9)
        };
        let unit = level.from.index();
        let toll = |from, _, to| (gap(to) > 0 && (from == unit || gap(from) > 1)).then_some(1);
        let reach = moves(level.open, enemies, level.from, budget);
        for (tile, steps) in Tile::all().zip(totals(&level.ground.ways(&[unit], &toll))) {
            assert_eq!(
                reach.at(tile),
                steps.map(|steps| steps as u32).filter(|&steps| steps <= budget)
            );
        }
    });
}

#[test]
fn an_archer_can_reach_each_post_and_shoot_from_it() {
    the_tiles_from_which_a_unit_can_attack!();
    on_levels::<Rectangle>(300, |level, _| {
        let (archer, target, mut ground) = (level.from.index(), level.goal.index(), level.ground);
        (ground.open[archer], ground.open[target]) = (true, false);
        let steps = ground.steps(&[archer]);
        let is_post = |post: usize| {
            let range = distance(ground.places[post], ground.places[target]);
            steps[post].is_some_and(|steps| steps <= 3)
                && (2..=3).contains(&range)
                && ground.sees(post, target)
        };
        assert_eq!(
            posts(level.open, level.from, level.goal),
            HexSet::from_fn(|tile| is_post(tile.index()))
        );
    });
}

#[test]
fn both_halves_of_a_cart_keep_to_open_tiles() {
    units_two_tiles_wide!();
    on_levels::<Rectangle>(300, |level, _| {
        let fits = |tile: usize| level.ground.open[tile] && level.ground.enter(tile, 0).is_some();
        level.check_path(cart_path(level.open, level.from, level.goal).as_ref(), fits);
    });
}

#[test]
fn only_a_tile_above_the_line_of_sight_hides() {
    sight_over_heights!();
    on_levels::<Rectangle>(100, |level, rng| {
        let highest = [1, 4, u16::MAX][rng.usize(..3)];
        let heights = HexMap::from_fn(|_| rng.u16(..=highest));
        for to in Tile::all() {
            let [line, _] = lines(pair(level.from.hex()), pair(to.hex()));
            let (eye, ground) = (f64::from(heights[level.from]) + 1.0, f64::from(heights[to]));
            let hides = |gone: usize| {
                let ray = eye
                    + (ground - eye) * f64::from(gone as u16) / f64::from(line.len() as u16 - 1);
                level
                    .ground
                    .number(line[gone])
                    .is_some_and(|tile| f64::from(heights.as_slice()[tile]) > ray + 1e-6)
            };
            assert_eq!(sees(&heights, level.from, to), !(1..line.len() - 1).any(hides));
        }
    });
}

#[test]
fn a_guard_watches_60_degrees_to_each_side() {
    cones!();
    on_levels::<Rectangle>(200, |level, rng| {
        let (guard, facing, range) = (level.from.index(), rng.usize(..6), rng.u32(..8));
        let point = |(q, r): (i64, i64)| {
            (f64::from((2 * q + r) as i32) / 2.0, f64::from(r as i32) * 0.75f64.sqrt())
        };
        let is_watched = |tile: usize| {
            let [here, there] = [guard, tile].map(|tile| level.ground.places[tile]);
            let ((x, y), ahead) = (point(moved(there, here, -1)), point(STEPS[facing]));
            x * ahead.0 + y * ahead.1 >= x.hypot(y) / 2.0 - 1e-9
                && distance(here, there) <= range.into()
                && level.ground.sees(guard, tile)
        };
        let found = watched(level.open, level.from, HexDirection::ALL[facing], range);
        assert_eq!(found, HexSet::from_fn(|tile| is_watched(tile.index())));
    });
}

#[test]
fn life_follows_its_rule_across_the_seams() {
    life_on_a_torus!();
    let rng = &mut Rng::with_seed(29);
    for percent in 0..=100 {
        let live = random_set::<World>(rng, percent);
        let lives = |tile: Tile<World>| {
            let is_alive = |&step: &(i64, i64)| {
                let (q, r) = moved(pair(tile.hex()), step, 1);
                live.contains(
                    Tile::from_index((r.rem_euclid(8) * 8 + q.rem_euclid(8)) as usize).unwrap(),
                )
            };
            matches!(
                (live.contains(tile), STEPS.into_iter().filter(is_alive).count()),
                (false, 2) | (true, 3 | 4)
            )
        };
        assert_eq!(generation(live), HexSet::from_fn(lives));
    }
}

use std::collections::{BTreeMap, BTreeSet};

use hex_core::{HexSet, Terrain, Tile, board, route, tile};
use hex_tests::geometry::{Pair, STEPS, distance, lines, moved, pair};
use hex_tests::search::Ground;

use crate::levels::{any_tile, on_every_terrain};
use crate::subject::Steps;

/// The steps of the line over `span`, if they are open.
fn open_line(ground: &Ground, mut tile: usize, span: Pair) -> Option<Steps> {
    let [line, _] = lines((0, 0), span);
    let step = |ends: &[Pair]| {
        let way = STEPS.iter().position(|&step| moved(ends[0], step, 1) == ends[1])?;
        tile = ground.enter(tile, way)?;
        Some((way, tile))
    };
    line.windows(2).map(step).collect()
}

/// The straightest path, unless shortest paths reach some tile at two places in the plane.
fn model(ground: &Ground, from: usize, to: usize) -> Option<Steps> {
    let (steps, left) = (ground.steps(&[from])[to]?, ground.steps(&[to]));
    let onward = |tile: usize, steps_left: u64| {
        let exits = (0..6).filter_map(move |way| Some((way, ground.enter(tile, way)?)));
        exits.filter(|exit| left[exit.1] == Some(steps_left)).collect::<Steps>()
    };
    let (mut places, mut levels) = (BTreeMap::from([(from, (0, 0))]), vec![BTreeSet::from([from])]);
    for steps_left in (0..steps).rev() {
        let mut level = BTreeSet::new();
        for &tile in levels.last()? {
            for (way, next) in onward(tile, steps_left) {
                let place = moved(places[&tile], STEPS[way], 1);
                if *places.entry(next).or_insert(place) != place {
                    return None;
                }
                level.insert(next);
            }
        }
        levels.push(level);
    }
    let offset = |tile| (places[&to].0 * places[&tile].1 - places[&to].1 * places[&tile].0).abs();
    let mut strays = BTreeMap::from([(to, 0)]);
    for (level, steps_left) in levels.iter().rev().skip(1).zip(0..) {
        for &tile in level {
            let rest = onward(tile, steps_left).iter().map(|exit| strays[&exit.1]).min()?;
            strays.insert(tile, rest.max(offset(tile)));
        }
    }
    let mut here = from;
    let step = |steps_left| {
        let exits = onward(here, steps_left).into_iter();
        let best = exits.min_by_key(|&(way, next)| (strays[&next], offset(next), way))?;
        here = best.1;
        Some(best)
    };
    (0..steps).rev().map(step).collect()
}

#[test]
fn the_straightest_path_matches_the_model() {
    on_every_terrain(|subject, ground, rng| {
        for _ in 0..12 {
            let (from, to) = (any_tile(ground, rng), any_tile(ground, rng));
            let found = subject.straightest_path(from, to);
            assert_eq!(found.as_ref().map(|path| path.len() as u64), ground.steps(&[from])[to]);
            let Some(found) = found else { continue };
            let end = found.iter().try_fold(from, |tile, step| ground.enter(tile, step.0));
            assert_eq!(end, Some(to));

            let apart = moved(ground.places[to], ground.places[from], -1);
            let mut spans: Vec<_> = ground.copies.iter().map(|&by| moved(apart, by, 1)).collect();
            let least = spans.iter().map(|&span| distance((0, 0), span)).min();
            spans.retain(|&span| Some(distance((0, 0), span)) == least);
            // Of copies that are equally near, only the board itself has a stated rank.
            if spans.len() == 1 || spans[0] == apart {
                let expected =
                    open_line(ground, from, spans[0]).or_else(|| model(ground, from, to));
                assert!(expected.is_some() || ground.copies.len() > 1);
                assert!(expected.is_none_or(|path| path == found), "{from} to {to}: {found:?}");
            }
        }
    });
}

#[test]
fn on_open_ground_it_is_within_half_a_tile_of_the_line() {
    board!(Field = flat rhombus(14, 9));
    for (from, to) in Tile::<Field>::all().flat_map(|from| Tile::all().map(move |to| (from, to))) {
        let path = Terrain::new(&HexSet::ALL).straightest_path(from, to).unwrap();
        assert!(path.tiles().map(Tile::hex).eq(from.hex().line_to(to.hex()).skip(1)));
        let offset = |tile: Tile<Field>| moved(pair(tile.hex()), pair(from.hex()), -1);
        let (q, r) = offset(to);
        for cross in path.tiles().map(offset).map(|at| q * at.1 - r * at.0) {
            assert!(3 * cross * cross <= q * q + q * r + r * r);
        }
    }
}

#[test]
fn the_long_way_round_the_world_has_a_line_of_its_own() {
    board!(World = rhombus(9, 3));
    let open = HexSet::from_fn(|tile: Tile<World>| tile.hex().q != 1);
    let world = Terrain::new(&open).wrapping_east_west();
    let path = world.straightest_path(tile!(World, 2, 0), tile!(World, 0, 2)).unwrap();
    assert_eq!(path.directions(), route!(E * 2, SE, E * 3, SE, E * 2));
}

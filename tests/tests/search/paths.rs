use fastrand::Rng;
use hex_core::{Hex, HexDirection, HexSet, Terrain, Tile, dir, route, tile};
use hex_tests::search::Ground;
use hex_tests::support::{Arena, random_set, random_tile};

use crate::levels::{any_tile, check_steps_from, on_every_terrain, some_tiles};
use crate::subject::Subject;

fn reached(steps: &[Option<u64>], limit: u64) -> Vec<usize> {
    (0..steps.len()).filter(|&tile| steps[tile].is_some_and(|steps| steps <= limit)).collect()
}

#[test]
fn floods_and_paths_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        let from = any_tile(ground, rng);
        let field = ground.steps(&[from]);
        assert_eq!(subject.flood(from), reached(&field, u64::MAX));
        for limit in [0, 1, 2, 9, 30] {
            assert_eq!(subject.within(from, limit), reached(&field, limit.into()));
        }
        let farthest = (0..field.len()).max_by_key(|&tile| field[tile]).unwrap();
        for to in [from, farthest, any_tile(ground, rng), any_tile(ground, rng)] {
            let (path, (answer, steps)) = (ground.path(from, to), subject.sliced_path(from, to));
            assert_eq!([subject.steps(from, to), answer], [field[to]; 2]);
            assert_eq!(subject.path(from, to), path);
            check_steps_from(from, path.as_deref().unwrap_or_default(), &steps);
            let Some(path) = path else { continue };
            assert_eq!(
                subject.follow(from, &path.iter().map(|step| step.0).collect::<Vec<_>>()),
                Ok(to)
            );
        }
        for way in 0..6 {
            let expected = match ground.beyond[from][way] {
                Some(next) if next == from || ground.open[next] => Ok(next),
                Some(_) => Err("BlockedTile".into()),
                None => Err(if ground.walled[from][way] { "Wall" } else { "Rim" }.into()),
            };
            assert_eq!(subject.follow(from, &[way]), expected);
            assert_eq!(subject.neighbor(from, way), ground.enter(from, way));
        }
    });
}

#[test]
fn exits_match_the_model() {
    on_every_terrain(|subject, ground, _| {
        for (from, beyond) in ground.beyond.iter().enumerate() {
            let open = (0..6).filter(|&way| beyond[way].is_some_and(|next| ground.open[next]));
            assert_eq!(subject.exits(from), open.collect::<Vec<_>>());
        }
    });
}

#[test]
fn fields_and_nearest_targets_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        let from = any_tile(ground, rng);
        let field = ground.steps(&[from]);
        for sources in [vec![], vec![from], some_tiles(ground, 1, rng), some_tiles(ground, 20, rng)]
        {
            let nearest = sources.iter().filter_map(|&tile| Some((field[tile]?, tile))).min();
            let first_step = |to| ground.path(from, to).unwrap().first().map(|step| step.0);
            assert_eq!(
                subject.nearest(from, &sources),
                nearest.map(|(steps, to)| (steps, to, first_step(to)))
            );
            let (found, onward) = subject.sliced_nearest(from, &sources);
            assert_eq!(found, subject.nearest(from, &sources));
            let path = nearest.and_then(|(_, to)| ground.path(from, to));
            check_steps_from(from, &path.unwrap_or_default(), &onward);
            let steps = ground.steps(&sources);
            assert_eq!(subject.flood_all(&sources), reached(&steps, u64::MAX));
            let down =
                |tile: usize| Some(ground.step_to(tile, &steps, steps[tile]?.checked_sub(1)?)?.0);
            assert_eq!(subject.flow(&sources), (0..steps.len()).map(down).collect::<Vec<_>>());
            assert_eq!(subject.distances(&sources), steps);
        }
    });
}

#[test]
fn regions_match_the_model() {
    on_every_terrain(|subject, ground, _| {
        let (mut left, mut regions) = (ground.open.clone(), Vec::new());
        while let Some(first) = left.iter().position(|&is_left| is_left) {
            regions.push(reached(&ground.steps(&[first]), u64::MAX));
            regions[regions.len() - 1].iter().for_each(|&tile| left[tile] = false);
        }
        assert_eq!(subject.regions(), (regions.len(), regions));
    });
}

/// Sweeps run in six directions, on rows that lean or are staggered, of one word or several.
#[test]
fn short_detours_match_the_model_in_every_direction() {
    fn check<B: hex_core::Board>() {
        let rng = &mut Rng::with_seed(19);
        for percent in [95, 85, 75] {
            let open = random_set::<B>(rng, percent);
            let (terrain, ground) = (Terrain::new(&open), Ground::new(&open, &[], &[]));
            for _ in 0..25 {
                let [from, to] = [(); 2].map(|()| random_tile::<B>(rng).index());
                let path = ground.path(from, to);
                assert_eq!(
                    Subject::steps(&terrain, from, to),
                    path.as_ref().map(|path| path.len() as u64)
                );
                assert_eq!(Subject::path(&terrain, from, to), path);
            }
        }
    }
    hex_tests::on_every_board!(check: Arena Stride65 Wide FlatOdd Islands Reef);
}

hex_core::board!(Tall = rhombus(40, 60));

fn at(q: i16, r: i16) -> Tile<Tall> {
    Tile::new(Hex::new(q, r - 25)).unwrap()
}

fn check_way(from: Tile<Tall>, to: Tile<Tall>, open: &HexSet<Tall>) {
    let expected = Ground::new(open, &[], &[]).path(from.index(), to.index()).unwrap();
    assert!(
        open.path(from, to)
            .unwrap()
            .tiles()
            .map(Tile::index)
            .eq(expected.iter().map(|step| step.1))
    );
    assert_eq!(open.steps(from, to), Some(expected.len() as u32));
}

/// A wall across the board with one gap, so that the way strays from its rows by every amount.
#[test]
fn detours_of_every_size() {
    for (from, to) in [(at(5, 50), at(35, 50)), (at(39, 47), at(0, 55)), (at(19, 52), at(21, 48))] {
        for gap in 0..60 {
            let open = HexSet::from_fn(|tile| tile.hex().q != 20 || tile.hex().r == gap);
            check_way(from, to, &open);
        }
    }
}

/// Two ways round: one strays as far as its length allows, and the other winds within a few rows.
#[test]
fn a_far_detour_beats_a_longer_near_one() {
    for (side, row) in [(1, 50), (1, 51), (1, 52), (-1, 50), (-1, 51), (-1, 52)] {
        let from = at(20 - 6 * side, row);
        let times =
            |direction: HexDirection, count| vec![direction + (1 - i32::from(side)) / 2 * 3; count];
        for (far, near) in (3..10).flat_map(|far| (0..4).map(move |near| (far, near))) {
            let ways = [
                [times(dir!(NE), far), times(dir!(SE), far), times(dir!(E), 12 - far)].concat(),
                [
                    times(dir!(SW), near),
                    times(dir!(SE), 3 - near),
                    times(dir!(E), 9 + near),
                    times(dir!(NE), 3),
                ]
                .concat(),
            ];
            let walk = |way: &Vec<_>, len| HexSet::ALL.follow(from, &way[..len]);
            let open = ways.iter().flat_map(|way| (0..=way.len()).map(move |len| walk(way, len)));
            check_way(from, at(20 + 6 * side, row), &open.collect());
        }
    }
}

#[test]
fn the_start_counts_as_open_and_the_goal_does_not() {
    let (start, next) = (tile!(Arena, 0, 0), tile!(Arena, 1, 0));
    let open = HexSet::from(next);
    assert_eq!((open.steps(start, next), open.steps(next, start)), (Some(1), None));
    assert_eq!(open.steps(start, start), Some(0));
    assert_eq!(open.follow(start, &route!(E, W)), start);
}

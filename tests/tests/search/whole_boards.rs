use hex_core::{HexMap, HexSet, Terrain, Tile};
use hex_tests::search::Ground;
use hex_tests::support::{Rectangle, Row, random_set};

use crate::levels::{any_tile, on_every_terrain, some_tiles};

fn counts(ground: &Ground, live: &[usize]) -> Vec<u32> {
    let is_live = |next: &usize| live.binary_search(next).is_ok();
    let count =
        |tile| (0..6).filter_map(|way| ground.enter(tile, way)).filter(is_live).count() as u32;
    (0..ground.open.len()).map(count).collect()
}

#[test]
fn neighbor_counts_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        for percent in [30, 70, 100] {
            let live = some_tiles(ground, percent, rng);
            let expected = counts(ground, &live);
            for count in [0, 1, 2, 3, 4, 5, 6, 7, 8, u32::MAX] {
                let tiles = |keep: fn(&u32, &u32) -> bool| {
                    (0..expected.len()).filter(|&tile| keep(&expected[tile], &count)).collect()
                };
                let expected = (expected.clone(), [tiles(u32::eq), tiles(u32::ge)]);
                assert_eq!(subject.neighbor_counts(&live, count), expected, "{count}");
            }
        }
    });
}

#[test]
fn a_seam_too_long_for_a_table_is_counted_too() {
    let live: HexSet<Row> = random_set(&mut fastrand::Rng::with_seed(3), 50);
    let found = Terrain::new(&HexSet::ALL).wrapping().neighbor_counts(live);
    let ground = Ground::new(&HexSet::<Row>::ALL, &[], &[(1000, 0), (0, 1)]);
    let live: Vec<_> = live.iter().map(Tile::index).collect();
    assert!(Tile::all().map(|tile| found.at(tile)).eq(counts(&ground, &live)));
}

#[test]
fn territories_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        let ours = [some_tiles(ground, 1, rng), vec![any_tile(ground, rng)]].concat();
        for theirs in
            [vec![], vec![any_tile(ground, rng)], some_tiles(ground, 10, rng), ours[..1].to_vec()]
        {
            let (us, them) = (ground.steps(&ours), ground.steps(&theirs));
            let expected = [(&us, &them), (&them, &us)].map(|(own, other)| {
                let is_first =
                    |&at: &usize| own[at].is_some() && (other[at].is_none() || own[at] < other[at]);
                (0..own.len()).filter(is_first).collect::<Vec<_>>()
            });
            assert_eq!(subject.territory(&ours, &theirs), expected[0]);
            assert_eq!(subject.territories(&ours, &theirs), expected);
        }
    });
}

/// Whether some neighbor of `lost` cannot reach the others without it.
fn splits(ground: &Ground, lost: usize) -> bool {
    let exits = |tile| {
        (0..6).filter_map(move |way| ground.enter(tile, way)).filter(move |&next| next != lost)
    };
    let mut apart: Vec<_> = exits(lost).collect();
    let (mut seen, mut queue) =
        (vec![false; ground.open.len()], std::collections::VecDeque::from_iter(apart.pop()));
    while let Some(tile) = queue.pop_front().filter(|_| !apart.is_empty()) {
        apart.retain(|&other| other != tile);
        queue.extend(exits(tile).filter(|&next| !std::mem::replace(&mut seen[next], true)));
    }
    !apart.is_empty()
}

#[test]
fn chokepoints_match_the_model() {
    on_every_terrain(|subject, ground, _| {
        let expected =
            (0..ground.open.len()).filter(|&tile| ground.open[tile] && splits(ground, tile));
        assert_eq!(subject.chokepoints(), expected.collect::<Vec<_>>());
    });
}

#[test]
fn fields_list_the_tiles_that_they_reach() {
    let open = random_set::<Rectangle>(&mut fastrand::Rng::with_seed(24), 60);
    let (floor, home) = (Terrain::new(&open), open.first().unwrap());
    let (steps, costs) =
        (floor.distances(home.into()), floor.cost_field(home.into(), &HexMap::filled(3)));
    let expected: Vec<_> =
        Tile::all().filter_map(|tile| Some((tile, floor.steps(home, tile)?))).collect();
    assert!(1 < expected.len() && expected.len() < 48);
    assert_eq!(Vec::from_iter(&steps), expected);
    assert!(costs.iter().eq(expected.iter().map(|&(tile, steps)| (tile, 3 * steps))));
}

#[test]
fn growing_takes_one_open_step() {
    on_every_terrain(|subject, ground, rng| {
        for percent in [3, 40] {
            let mut tiles = some_tiles(ground, percent, rng);
            let grown = subject.grow(&tiles);
            tiles.extend(
                tiles
                    .clone()
                    .iter()
                    .flat_map(|&tile| (0..6).filter_map(move |way| ground.enter(tile, way))),
            );
            tiles.sort_unstable();
            tiles.dedup();
            assert_eq!(grown, tiles);
        }
    });
}

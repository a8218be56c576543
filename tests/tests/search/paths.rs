use std::collections::BTreeMap;

use fastrand::Rng;
use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, Path, Tile, dir, hex_set, route, tile};
use hex_tests::search::{self as model, Passable};

use hex_tests::on_every_board;
use hex_tests::support::{Arena, Small, corridor, drain, random_set, random_tile, random_walls};

/// Open boards, mazes, islands and one long corridor.
fn for_each_level<B: Board>(mut check: impl FnMut(HexSet<B>, &mut Rng)) {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..(600 / B::LEN).clamp(1, 8) {
        for percent in [100, 80, 62, 52, 30] {
            check(random_set(rng, percent), rng);
        }
        check(corridor(), rng);
    }
}

/// The lowest direction from `tile` that leads one step down `field`.
fn downhill<B: Board>(
    tile: Tile<B>,
    field: &BTreeMap<Tile<B>, u64>,
    passable: Passable<B>,
) -> Option<(HexDirection, Tile<B>)> {
    let below = field.get(&tile)?.checked_sub(1)?;
    let exits = model::exits(tile, &|from, direction, to| passable(to, direction.opposite(), from));
    exits.into_iter().find(|(_, next)| field.get(next) == Some(&below))
}

fn check_path<B: Board>(path: &Path<B>, from: Tile<B>, to: Tile<B>, passable: Passable<B>) {
    let backward: Passable<B> = &|a, direction, b| passable(b, direction.opposite(), a);
    let field = model::steps([to], backward);
    let rule = |tile| downhill(tile, &field, backward);
    let (directions, tiles): (Vec<_>, Vec<_>) =
        std::iter::successors(rule(from), |step| rule(step.1)).unzip();
    assert_eq!(
        (path.start(), path.directions(), drain(path.tiles())),
        (from, &directions[..], tiles)
    );
    assert_eq!((path.len(), path.is_empty()), (directions.len(), from == to));
}

/// `HexSet` and `WallSet` have the same searches.
macro_rules! check_searches {
    ($ground:expr, $passable:expr, $rng:expr) => {{
        let (ground, passable, rng): (_, Passable<B>, &mut Rng) = ($ground, $passable, $rng);
        let from = random_tile::<B>(rng);
        let field = model::steps([from], passable);
        assert_eq!(ground.flood(from), field.keys().copied().collect());
        for limit in [0, 1, 2, 9, 30] {
            let near = field.iter().filter(|(_, steps)| **steps <= limit).map(|(tile, _)| *tile);
            assert_eq!(ground.within(from, limit as u32), near.collect());
        }
        let farthest = *field.iter().max_by_key(|(_, steps)| **steps).unwrap().0;
        for to in [from, farthest, random_tile(rng), random_tile(rng)] {
            assert_eq!(ground.steps(from, to).map(u64::from), field.get(&to).copied());
            let path = ground.path(from, to);
            assert_eq!(path.is_some(), field.contains_key(&to));
            if let Some(path) = path {
                check_path(&path, from, to, passable);
                assert_eq!(ground.follow(from, path.directions()), to);
            }
        }
        for sources in [
            HexSet::EMPTY,
            farthest.into(),
            random_set(rng, 1),
            random_set(rng, 20).with(from),
            random_set(rng, 20),
        ] {
            let nearest =
                sources.iter().filter_map(|tile| Some((*field.get(&tile)? as u32, tile))).min();
            let found = ground.nearest(from, sources);
            assert_eq!(found.map(|found| (found.steps, found.tile)), nearest);
            if let Some(found) = found {
                let path = ground.path(from, found.tile).unwrap();
                assert_eq!(found.first_step, path.directions().first().copied());
            }
            let expected = model::steps(sources, passable);
            let (distances, flow) = (ground.distances(sources), ground.flow(sources));
            for tile in Tile::all() {
                assert_eq!(distances.at(tile).map(u64::from), expected.get(&tile).copied());
                assert_eq!(flow[tile], downhill(tile, &expected, passable).map(|step| step.0));
            }
        }
    }};
}

#[test]
fn searches_over_tiles_match_the_model() {
    fn check<B: Board>() {
        for_each_level::<B>(|open, rng| check_searches!(open, &|_, _, to| open.contains(to), rng));
    }
    on_every_board!(check);
}

#[test]
fn searches_between_walls_match_the_model() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(8);
        let winding = hex_core::WallSet::around(!corridor::<B>());
        for walls in [0, 30, 55, 65]
            .map(|percent| random_walls::<B>(rng, percent))
            .into_iter()
            .chain([winding])
        {
            check_searches!(walls, &|from, direction, _| !walls.contains(from, direction), rng);
        }
    }
    on_every_board!(check);
}

#[test]
fn territory_and_regions_match_the_model() {
    fn check<B: Board>() {
        for_each_level::<B>(|open, rng| {
            let passable: Passable<B> = &|_, _, to| open.contains(to);
            let ours = random_set(rng, 1).with(random_tile(rng));
            for theirs in [HexSet::EMPTY, random_tile(rng).into(), random_set(rng, 10)] {
                let (us, them) = (model::steps(ours, passable), model::steps(theirs, passable));
                let first = us
                    .iter()
                    .filter(|(tile, steps)| them.get(tile).is_none_or(|other| other > steps));
                assert_eq!(open.territory(ours, theirs), first.map(|(tile, _)| *tile).collect());
            }
            let (mut rest, mut expected) = (open, Vec::new());
            while let Some(tile) = rest.first() {
                expected.push(model::steps([tile], passable).into_keys().collect::<HexSet<B>>());
                rest -= expected[expected.len() - 1];
            }
            assert_eq!(
                (open.regions().len(), open.regions().collect()),
                (expected.len(), expected)
            );
        });
    }
    on_every_board!(check);
}

#[test]
fn cheapest_paths_match_the_model() {
    fn check<B: Board>() {
        for_each_level::<B>(|open, rng| {
            let prices = [0..=2, 1..=9, 65_000..=u16::MAX][rng.usize(..3)].clone();
            let costs = HexMap::from_fn(|_| rng.u16(prices.clone()));
            let from = random_tile(rng);
            let expected = model::cheapest([from], |tile| {
                let exits = model::exits(tile, &|_, _, to| open.contains(to));
                exits.into_iter().map(|(_, next)| (next, costs[next].into())).collect()
            });
            for to in [from, random_tile(rng), random_tile(rng), random_tile(rng)] {
                let found = open.cheapest_path(from, to, &costs);
                assert_eq!(found.map(|(_, cost)| cost.into()), expected.get(&to).copied());
                let Some((path, cost)) = found else { continue };
                assert_eq!(open.follow(from, path.directions()), to);
                assert_eq!(path.tiles().map(|tile| u32::from(costs[tile])).sum::<u32>(), cost);
                let affordable = expected.iter().filter(|(_, total)| **total <= cost.into());
                assert_eq!(
                    open.within_cost(from, cost, &costs),
                    affordable.map(|(tile, _)| *tile).collect()
                );
            }
        });
    }
    on_every_board!(check);
}

// Large enough that a search for one goal keeps to a band of rows.
hex_core::board!(Tall = rhombus(40, 100));

fn at(q: i16, r: i16) -> Tile<Tall> {
    Tile::new(Hex::new(q, r)).unwrap()
}

fn check_way(from: Tile<Tall>, to: Tile<Tall>, open: &HexSet<Tall>) {
    let path = open.path(from, to).unwrap();
    check_path(&path, from, to, &|_, _, to| open.contains(to));
    assert_eq!(open.steps(from, to), Some(path.len() as u32));
}

/// A wall across the board with one gap, so that the way strays from its rows by every amount.
#[test]
fn detours_of_every_size() {
    for (from, to) in [(at(5, 50), at(35, 50)), (at(39, 47), at(0, 55)), (at(19, 52), at(21, 48))] {
        for gap in 0..100 {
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
fn each_tile_is_entered_from_its_first_settled_neighbor() {
    let rng = &mut Rng::with_seed(17);
    let (costs, from) = (HexMap::from_fn(|_| rng.u16(1..=2)), tile!(Arena, 1, 2));
    let totals = model::cheapest([from], |tile| {
        tile.neighbors().map(|next| (next, costs[next].into())).collect()
    });
    for to in HexSet::ALL.without(from) {
        let (path, _) = HexSet::ALL.cheapest_path(from, to, &costs).unwrap();
        let before = to.neighbor(path.directions().last().unwrap().opposite());
        assert_eq!(before, to.neighbors().min_by_key(|tile| (totals[tile], *tile)));
    }
}

#[test]
fn a_distance_field_lists_every_tile() {
    hex_core::board!(Lane = rhombus(3, 1));
    let field = hex_set!(Lane, "##.").distances(tile!(Lane, 0, 0).into());
    assert_eq!(
        format!("{field:?}"),
        "{Tile(0, 0): Some(0), Tile(1, 0): Some(1), Tile(2, 0): None}"
    );
}

#[test]
fn equally_cheap_paths_go_by_reading_order() {
    let (open, costs) = (!hex_set!(Small, "..\n.#.\n.."), HexMap::filled(1));
    let (west, east) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    let (path, _) = open.cheapest_path(east, west, &costs).unwrap();
    assert_eq!(format!("{path:?}"), "Path(Tile(1, 0), [NW, W, SW])");
    assert_eq!(Some(path), open.path(east, west));
    assert_ne!(Some(path), open.path(west, east));
    let hasher = std::hash::RandomState::new();
    let hash = |path| std::hash::BuildHasher::hash_one(&hasher, path);
    assert!(
        hash(Some(path)) == hash(open.path(east, west))
            && hash(Some(path)) != hash(open.path(west, east))
    );
    assert_ne!(Some(path), HexSet::ALL.path(east, west));
}

#[test]
fn the_start_counts_as_open_and_the_goal_does_not() {
    let (start, next) = (tile!(Arena, 0, 0), tile!(Arena, 1, 0));
    let open = HexSet::from(next);
    assert_eq!((open.steps(start, next), open.steps(next, start)), (Some(1), None));
    assert_eq!(open.steps(start, start), Some(0));
    assert_eq!(open.follow(start, &route!(E, W)), start);
}

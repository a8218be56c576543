//! One unit, with moves of its own.

use hex_core::{HexDirection, MotionCosts};
use hex_tests::support::{random_set, random_tile};

use crate::levels::{Node, on_levels};

fn turned((tile, facing): Node, price: u64) -> Vec<(Node, u64)> {
    [1, 5].map(|by| ((tile, (facing + by) % 6), price)).to_vec()
}

#[test]
fn lifts_shorten_the_way_and_land_on_no_blocked_tile() {
    a_lift_or_a_portal!();
    let mut search = Search::new();
    on_levels::<Hall>(300, |level, rng| {
        let lifts: Vec<_> =
            (0..rng.usize(..9)).map(|_| [random_tile(rng), random_tile(rng)]).collect();
        let expected = level.least_cost(1, 0, |(tile, _)| {
            let lifts =
                lifts.iter().filter(|lift| lift[0].index() == tile).map(|lift| lift[1].index());
            let ends = level.ground.beyond[tile].into_iter().flatten().chain(lifts);
            ends.filter(|&end| level.ground.open[end]).map(|end| ((end, 0), 1)).collect()
        });
        assert_eq!(ride(&mut search, level.open, &lifts, [level.from, level.goal]), Ok(expected));
    });
}

#[test]
fn reversing_costs_what_the_model_says() {
    reversing!();
    on_levels::<Depot>(200, |level, rng| {
        let facing = rng.usize(..6);
        let expected = level.least_cost(6, facing, |(tile, facing)| {
            let step =
                |by, price| Some(((level.ground.enter(tile, (facing + by) % 6)?, facing), price));
            turned((tile, facing), 4).into_iter().chain(step(0, 2)).chain(step(3, 3)).collect()
        });
        let from = Spot { facing: HexDirection::ALL[facing], ..Spot::new(level.from) };
        assert_eq!(shunt(Terrain::new(&level.open), from, level.goal), Ok(expected));
    });
}

#[test]
fn a_ship_turns_once_at_most_with_each_step() {
    a_limit_on_turning!();
    on_levels::<Sea>(200, |level, rng| {
        let facing = rng.usize(..6);
        let expected = level.least_cost(6, facing, |(tile, facing)| {
            let ways = (0..6).filter(|way| matches!(facing.abs_diff(*way), 0 | 1 | 5));
            ways.filter_map(|way| Some(((level.ground.enter(tile, way)?, way), 1))).collect()
        });
        let from = Spot { facing: HexDirection::ALL[facing], ..Spot::new(level.from) };
        assert_eq!(sail(Terrain::new(&level.open), from, level.goal), Ok(expected));
    });
}

#[test]
fn a_slide_ends_where_the_ice_does_or_at_an_obstacle() {
    ice!();
    on_levels::<Pond>(300, |level, rng| {
        let percent = rng.u8(..=110);
        let ice = random_set::<Pond>(rng, percent);
        let is_ice: Vec<_> = Tile::all().map(|tile| ice.contains(tile)).collect();
        let slide = |from, way| {
            let mut tile = level.ground.enter(from, way)?;
            while let Some(next) = level.ground.enter(tile, way).filter(|_| is_ice[tile]) {
                tile = next;
            }
            Some(((tile, 0), 1))
        };
        let expected =
            level.least_cost(1, 0, |(tile, _)| (0..6).filter_map(|way| slide(tile, way)).collect());
        assert_eq!(skate(Terrain::new(&level.open), ice, level.from, level.goal), Ok(expected));
    });
}

/// In the model, a whole turn is one move.
#[test]
fn no_turn_ends_on_a_friend() {
    passing_friends!();
    on_levels::<Pass>(150, |level, rng| {
        let percent = rng.u8(..90);
        let friends = random_set::<Pass>(rng, percent);
        let expected = level.least_cost(1, 0, |(tile, _)| {
            let ends = Tile::all().zip(level.ground.steps(&[tile]));
            let ends = ends.filter(|&(end, steps)| {
                steps.is_some_and(|steps| steps <= 3) && !friends.contains(end)
            });
            ends.map(|(end, _)| ((end.index(), 0), 1)).collect()
        });
        assert_eq!(turns(level.open, friends, level.from, level.goal), Ok(expected));
    });
}

#[test]
fn an_estimate_changes_no_cost_and_has_room_for_any_level() {
    an_estimate_from_a_cost_field!();
    on_levels::<Yard>(150, |level, rng| {
        let (facing, highest) = (rng.usize(..6), [0, 1, 5, u16::MAX][rng.usize(..4)]);
        let mud = HexMap::from_fn(|_| rng.u16(..=highest));
        let (start, motion) = (6 * level.from.index() + facing, MotionCosts { step: 0, turn: 3 });
        let costs = level.ground.pose_costs(start, motion, &|_, _, to| Some(mud.as_slice()[to]));
        let expected =
            costs[6 * level.goal.index()..][..6].iter().flatten().min().map(|&cost| cost as u32);
        let from = Spot { facing: HexDirection::ALL[facing], ..Spot::new(level.from) };
        assert_eq!(drive(level.open, &mud, from, level.goal), Ok(expected));
    });
}

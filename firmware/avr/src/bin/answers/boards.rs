//! Tiles, sets, walls and searches.

use hex_core::{Board, HexMap, HexSet, MotionCosts, Pose, Tile, WallSet};

use crate::trial::{Trial, trials};

const LEVELS: u16 = 10;

/// Sets and wall sets have these searches under the same names, but share no trait.
macro_rules! shared_searches {
    ($name:literal, $level:expr) => {
        trials(concat!($name, ": flood, within"), LEVELS, |t| {
            let (level, from, steps) = ($level(t), t.tile(), t.below(9));
            t.note_set(&level.flood(from));
            t.note_set(&level.within(from, steps));
        });
        trials(concat!($name, ": steps, path, nearest"), 2 * LEVELS, |t| {
            let (level, from, to) = ($level(t), t.tile(), t.tile());
            t.note(&level.steps(from, to));
            t.note(&level.path(from, to));
            let targets = HexSet::EMPTY.with(to).with(t.tile());
            t.note(&level.nearest(from, targets));
        });
        trials(concat!($name, ": distances, flow"), LEVELS, |t| {
            let (level, goals) = ($level(t), HexSet::EMPTY.with(t.tile()).with(t.tile()));
            t.note(&level.distances(goals));
            t.note(&level.flow(goals));
        });
        trials(concat!($name, ": plan"), LEVELS, |t| {
            let (level, to) = ($level(t), t.tile());
            let from = Pose::new(t.tile::<B>().hex(), t.direction());
            let costs = MotionCosts { step: t.number() as u16, turn: t.below(9) as u16 };
            let plan = level.plan(from, to, Some(t.direction()), costs);
            t.note(&plan.as_ref().map(|plan| (plan, plan.cost())));
        });
    };
}

#[inline(never)]
fn walls<B: Board>(t: &mut Trial) -> WallSet<B> {
    let mut walls = WallSet::EMPTY;
    for _ in 0..t.below(2 * B::LEN as u32) {
        walls.insert(t.tile(), t.direction());
    }
    walls
}

pub fn sets_and_searches<B: Board>() {
    trials("tiles", 200, |t| {
        let (tile, way, hex) = (t.tile::<B>(), t.direction(), t.hex());
        t.note(&(tile.hex(), tile.neighbor(way), Tile::<B>::new(hex)));
    });
    trials("sets", LEVELS, |t| {
        let (a, b, way) = (t.set::<B>(), t.set(), t.direction());
        for set in [a.symmetric_difference(b), a.shift(way), a.complement().grow(), b.border()] {
            t.note_set(&set);
            t.note(&(
                set.len(),
                set.nth(9),
                HexSet::from_bytes(set.to_bytes().as_ref()) == Ok(set),
            ));
        }
    });
    trials("walls", LEVELS, |t| {
        let walls = walls::<B>(t);
        t.note(&walls.len());
        t.note_each(walls.iter());
    });
    shared_searches!("open tiles", Trial::set::<B>);
    shared_searches!("walls", walls::<B>);
    trials("regions, territory", LEVELS, |t| {
        let (open, ours, theirs) = (t.set::<B>(), t.tile(), t.tile());
        open.regions().for_each(|region| t.note_set(&region));
        t.note_set(&open.territory(ours.into(), theirs.into()));
    });
    trials("cheapest_path, within_cost", LEVELS, |t| {
        let (open, from, to) = (t.set::<B>(), t.tile(), t.tile());
        let costs = HexMap::from_fn(|_| t.number() as u16);
        t.note(&open.cheapest_path(from, to, &costs));
        t.note_set(&open.within_cost(from, 70_000, &costs));
    });
    trials("sight", LEVELS, |t| {
        let (open, from, to, radius) = (t.set::<B>(), t.tile(), t.tile(), t.below(20));
        t.note(&open.sees(from, to));
        t.note_set(&open.field_of_view(from, radius));
    });
}

//! Every kind of terrain, on every kind of board, beside its model.

use fastrand::Rng;
use hex_core::{Board, CylinderBoard, HexSet, Terrain, WallSet, WrappingBoard, board};
use hex_tests::geometry::{Pair, pair};
use hex_tests::search::Ground;
use hex_tests::support::*;

use crate::subject::Subject;

pub type Check = fn(&dyn Subject, &Ground, &mut Rng);

pub fn wall_list<B: Board>(walls: &WallSet<B>) -> Vec<[Pair; 2]> {
    walls.iter().map(|edge| edge.hexes().map(pair)).collect()
}

type Level<'a, B> = &'a dyn Fn(&HexSet<B>, &WallSet<B>, &mut Rng);

/// Open boards, mazes, islands and one long corridor.
fn for_each_level<B: Board>(check: Level<B>) {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..(300 / B::LEN).clamp(1, 4) {
        for (open, walled) in [(100, 45), (80, 20), (62, 5), (40, 0)] {
            check(&random_set(rng, open), &random_walls(rng, walled), rng);
        }
        check(&corridor(), &WallSet::EMPTY, rng);
    }
}

fn plain<B: Board>(check: Check) {
    for_each_level::<B>(&|open, _, rng| {
        check(&Terrain::new(open), &Ground::new(open, &[], &[]), rng);
    });
}

fn walled<B: Board>(check: Check) {
    for_each_level::<B>(&|open, walls, rng| {
        check(
            &Terrain::new(open).with_walls(walls),
            &Ground::new(open, &wall_list(walls), &[]),
            rng,
        );
    });
}

fn torus<B: WrappingBoard>(periods: [Pair; 2], check: Check) {
    for_each_level::<B>(&|open, _, rng| {
        check(&Terrain::new(open).wrapping(), &Ground::new(open, &[], &periods), rng);
    });
}

fn walled_torus<B: WrappingBoard>(periods: [Pair; 2], check: Check) {
    for_each_level::<B>(&|open, walls, rng| {
        let ground = Ground::new(open, &wall_list(walls), &periods);
        check(&Terrain::new(open).wrapping().with_walls(walls), &ground, rng);
    });
}

fn walled_cylinder<B: CylinderBoard>(period: Pair, check: Check) {
    for_each_level::<B>(&|open, walls, rng| {
        let ground = Ground::new(open, &wall_list(walls), &[period]);
        check(&Terrain::new(open).with_walls(walls).wrapping_east_west(), &ground, rng);
    });
}

board!(Ribbon = rectangle(3, 200, even));

pub fn on_every_terrain(check: Check) {
    macro_rules! run {
        ($($kind:ident: $($board:ident)*;)*) => { $($($kind::<$board>(check);)*)* };
    }
    run! {
        plain: Dot Arena Triangle Column Row Stride64 Stride65 Wide Ribbon FlatOdd Islands Reef;
        walled: Arena Stride63 Stride64 Stride65 Wide Islands;
    }
    torus::<Three>([(7, -3), (4, -7)], check);
    torus::<FlatEven>([(6, -3), (0, 3)], check);
    walled_torus::<Rectangle>([(6, 0), (-4, 8)], check);
    walled_torus::<Rhombus>([(7, 0), (0, 5)], check);
    walled_cylinder::<Rectangle>((6, 0), check);
    walled_cylinder::<Column>((1, 0), check);
    walled_cylinder::<FlatOdd>((8, -4), check);
}

pub fn some_tiles(ground: &Ground, percent: u8, rng: &mut Rng) -> Vec<usize> {
    (0..ground.open.len()).filter(|_| rng.u8(..100) < percent).collect()
}

pub fn any_tile(ground: &Ground, rng: &mut Rng) -> usize {
    rng.usize(..ground.open.len())
}

/// A sliced search's steps must be those of this path, and end at its goal.
pub fn check_steps_from(from: usize, path: &[(usize, usize)], steps: &[Option<usize>]) {
    let end = path.iter().fold(from, |tile, &(direction, next)| {
        assert_eq!(steps[tile], Some(direction));
        next
    });
    assert_eq!(steps[end], None);
}

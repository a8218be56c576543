//! Prints the instructions and stack of a baked route's look-up, and of a set's symmetries.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::levels::ROOMS;
use baselines::{Floor32, Radius8};
use hex_core::{Board, HexDirection, PackedRoutes, Terrain, packed_routes};
use hex_core::{HexMap, HexSet, Symmetry, Tile, table};
use measure::jobs::{self, BAKED_LEVEL};
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::process;

const SETS: u32 = 64;

/// For each symmetry but the identity, the tile that each tile comes from.
static SOURCES: [HexMap<Radius8, Tile<Radius8>>; 11] = {
    let (mut sources, mut index) = ([table!(Radius8, |tile| tile); 11], 0);
    while index < 11 {
        let back = Symmetry::ALL[index + 1];
        sources[index] = table!(Radius8, |tile| Tile::new(tile.hex().transform(back)).unwrap());
        index += 1;
    }
    sources
};

/// What an expert writes: it drops an image at the first tile where it loses, and builds one that wins.
fn canonical_by_tables(set: &HexSet<Radius8>) -> HexSet<Radius8> {
    let mut least = *set;
    for sources in &SOURCES {
        let differs =
            sources.iter().find(|&(tile, &source)| set.contains(source) != least.contains(tile));
        if differs.is_some_and(|(tile, _)| least.contains(tile)) {
            least = HexSet::from_fn(|tile| set.contains(sources[tile]));
        }
    }
    least
}

/// Looks up 256 random pairs of open tiles.
fn packed<B: Board>(
    job: &str,
    open: &HexSet<B>,
    step: fn(Tile<B>, Tile<B>) -> Option<HexDirection>,
) {
    let (mut meter, mut dice) = (Meter::default(), Rand32::new(1));
    for _ in 0..256 {
        let [from, to] =
            [(); 2].map(|()| open.nth(dice.rand_range(0..open.len() as u32) as usize).unwrap());
        let next =
            meter.run(|| step(black_box(from), black_box(to))).and_then(|way| from.neighbor(way));
        let left = next.filter(|&next| open.contains(next)).and_then(|next| open.steps(next, to));
        assert_eq!(left, open.steps(from, to).and_then(|steps| steps.checked_sub(1)));
    }
    meter::print_rows(job, &["hex-core"], &[meter]);
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    let mut dice = Rand32::new(1);
    let [mut step, mut transform, mut canonical, mut by_tables] =
        [(); 4].map(|()| Meter::default());
    for _ in 0..SETS {
        let [from, to] =
            [(); 2].map(|()| Tile::from_index(dice.rand_range(0..217) as usize).unwrap());
        let first = BAKED_LEVEL.path(from, to).and_then(|path| path.directions().first().copied());
        assert_eq!(step.run(|| jobs::route(black_box(from), black_box(to))), first);

        let set = HexSet::<Radius8>::from_fn(|_| dice.rand_range(0..2) == 1);
        transform.run(|| black_box(&set).transform(black_box(Symmetry::REFLECT_Q)));
        let least = canonical.run(|| jobs::canonical(black_box(&set)));
        assert_eq!(by_tables.run(|| canonical_by_tables(black_box(&set))), least);
    }
    meter::print_heading("Routes and symmetries");
    meter::print_rows("`Routes::step`", &["hex-core"], &[step]);
    packed("`PackedRoutes::step`", &BAKED_LEVEL, jobs::packed_route);
    packed("the same, 32 by 32 in sixteen rooms", &ROOMS, |from, to| {
        static ROUTES: PackedRoutes<Floor32> = packed_routes!(Floor32, Terrain::new(&ROOMS));
        ROUTES.step(from, to)
    });
    meter::print_rows("`transform`", &["hex-core"], &[transform]);
    meter::print_rows("`canonical`", &["hex-core", "look-up tables"], &[canonical, by_tables]);
    process::exit(0)
}

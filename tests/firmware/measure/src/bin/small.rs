//! Prints the instructions of small questions beside the same by hand, and the stack of large answers.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::levels::{self, Level, costs};
use baselines::{Floor32, Radius8, bare_floor, bare_words};
use hex_core::{Board, HexDirection, HexMap, HexSet, Pose, Terrain, Tile, dir};
use measure::jobs::COSTS;
use measure::meter::{self, Meter, compare, print_rows};
use oorandom::Rand32;
use semihosting::process;

fn half<B: Board>(dice: &mut Rand32) -> HexSet<B> {
    HexSet::from_fn(|_| dice.rand_range(0..2) == 1)
}

/// Twenty pieces that touch, anywhere on the torus.
fn hive(dice: &mut Rand32) -> HexSet<Floor32> {
    let mut pieces = HexSet::from(Tile::from_index(dice.rand_range(0..1024) as usize).unwrap());
    while pieces.len() < 20 {
        let piece = pieces.nth(dice.rand_range(0..pieces.len() as u32) as usize).unwrap();
        pieces.insert(piece.wrapping_neighbor(HexDirection::ALL[dice.rand_range(0..6) as usize]));
    }
    pieces
}

#[inline(never)]
fn intersect(set: &mut HexSet<Floor32>, other: &HexSet<Floor32>) {
    *set &= *other;
}

#[inline(never)]
fn sum_of_indices(set: &HexSet<Radius8>) -> usize {
    let mut sum: usize = 0;
    for tile in set {
        sum += tile.index();
    }
    sum
}

fn small_questions() {
    let both = &["hex-core", "bare words"];
    compare(
        "`chokepoints` of 20 pieces on a torus",
        &["hex-core", "a recursion"],
        |[ours, theirs], dice| {
            let (pieces, mut cuts) = (hive(dice), [0; 32]);
            let (found, rows) = (
                ours.run(|| Terrain::new(black_box(&pieces)).wrapping().chokepoints()),
                bare_floor::rows(&pieces),
            );
            theirs.once(|| bare_floor::chokepoints(&rows, &mut cuts));
            assert!(bare_floor::rows(&found) == cuts);
        },
    );
    compare("`from_bytes`", both, |[ours, theirs], dice| {
        let (bytes, mut words) = (half::<Floor32>(dice).to_bytes(), [0; 34]);
        let found = ours.run(|| HexSet::from_bytes(black_box(&bytes[..])));
        theirs.once(|| bare_floor::from_bytes(&bytes, &mut words));
        assert!(found.is_ok_and(|set| bare_floor::words(&set) == words));
    });
    compare("`&=`", both, |[ours, theirs], dice| {
        let (mut set, other) = (half(dice), half(dice));
        let (mut words, others) = (bare_floor::words(&set), bare_floor::words(&other));
        ours.once(|| intersect(&mut set, &other));
        theirs.once(|| bare_floor::intersect(&mut words, &others));
        assert!(bare_floor::words(&set) == words);
    });
    compare("iterating over half of radius 8", both, |[ours, theirs], dice| {
        let set: HexSet<Radius8> = half(dice);
        let words = bare_words::words(&set);
        let sum = ours.run(|| sum_of_indices(&set));
        let expected = theirs.run(|| {
            let mut sum: usize = 0;
            bare_words::for_each(black_box(&words), |index| sum += index);
            sum
        });
        assert!(sum == expected);
    });
    compare("`grow`", &["`Terrain::grow` on a torus", "`HexSet::grow`"], |[ours, flat], dice| {
        let (set, open) = (half::<Floor32>(dice) & half(dice), levels::scattered(dice));
        let found = ours.run(|| Terrain::new(black_box(&open)).wrapping().grow(*black_box(&set)));
        let around =
            set.iter().flat_map(|tile| HexDirection::ALL.map(|way| tile.wrapping_neighbor(way)));
        assert!(found == HexSet::from_iter(around) & open | set);
        assert!((flat.run(|| black_box(&set).grow()) & open).is_subset(found));
    });
}

type Floor<'a> = Terrain<'a, Floor32>;

/// The answer stays where it was built, so the stack holds it once.
#[inline(never)]
fn alone<T>(job: &str, search: impl Fn(Floor, [Tile<Floor32>; 2], &HexMap<Floor32, u16>) -> T) {
    let (mut meter, mut dice) = (Meter::default(), Rand32::new(1));
    for _ in 0..4 {
        let (Level { open, from, to }, costs) =
            (levels::far_apart(24, &mut dice), costs(5, &mut dice));
        meter.once(|| _ = black_box(&search(Terrain::new(&open), [from, to], &costs)));
    }
    print_rows(job, &["hex-core"], &[meter]);
}

fn large_answers() {
    alone("`plan`", |floor, [from, to], _| {
        floor.plan(Pose::new(from.hex(), dir!(E)), to, None, COSTS)
    });
    alone("`cheapest_path_by`", |floor, [from, to], costs| {
        floor.cheapest_path_by(from, to, |step| Some(costs[step.to]))
    });
    alone("`cheapest_nearest`", |floor, [from, to], costs| {
        floor.cheapest_nearest(from, to.into(), costs)
    });
    alone("`cost_field`", |floor, [from, _], costs| floor.cost_field(from.into(), costs));
    alone("`cost_field_to`", |floor, [_, to], costs| floor.cost_field_to(to.into(), costs));
    alone("`cheapest_flow`", |floor, [_, to], costs| floor.cheapest_flow(to.into(), costs));
    alone("`reach`, a budget of 15", |floor, [from, _], costs| floor.reach(from, 15, costs));
    alone("`distances`", |floor, [from, _], _| floor.distances(from.into()));
    alone("`flow`", |floor, [_, to], _| floor.flow(to.into()));
    alone("`flood`", |floor, [from, _], _| floor.flood(from));
    alone("`within`, 8 steps", |floor, [from, _], _| floor.within(from, 8));
    alone("`field_of_view`, a radius of 8", |floor, [from, _], _| floor.field_of_view(from, 8));
    alone("`territories`", |floor, [from, to], _| floor.territories(from.into(), to.into()));
    alone("`neighbor_counts`", |floor, _, _| floor.neighbor_counts(HexSet::ALL));
    alone("`approach`", |floor, [from, to], _| floor.approach(from, to));
    alone("`straightest_path`", |floor, [from, to], _| floor.straightest_path(from, to));
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Small questions");
    small_questions();
    meter::print_heading("Large answers");
    large_answers();
    process::exit(0)
}

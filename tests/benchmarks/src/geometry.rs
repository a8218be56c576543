//! Small jobs, written for each library. Inputs are hidden from the optimizer, and each tile that a
//! job yields is consumed.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::RangeInclusive;

use baselines::Radius8;
use hex_core::{Hex, HexMap, board};
use hexx::storage::{HexStore, RombusMap};
use oorandom::Rand32;

pub const LIBRARIES: [&str; 4] = ["hex-core", "hexx", "hexal", "hex2d"];

/// Does a job so many times.
pub type Call = Box<dyn Fn(u32)>;

pub struct Job {
    pub name: &'static str,
    pub calls: Vec<(&'static str, Call)>,
}

// A hexagon of radius 8, without the tiles of `is_hole`.
board!(Holed = drawn(include_str!("holes.hex"), origin = '@'));

fn is_hole([q, r]: [i32; 2]) -> bool {
    q.rem_euclid(4) == 1 && r % 3 != 0
}

const INPUTS: usize = 64;
type Pairs = [(Hex, Hex); INPUTS];
type Answer = BTreeSet<[i32; 2]>;

/// A library's position type.
trait Position: Copy + 'static {
    const LIBRARY: &str;
    fn new(hex: [i32; 2]) -> Self;
    fn axial(self) -> [i32; 2];
}

macro_rules! position {
    ($library:literal, $name:ty, $q:ident, $r:ident, $part:ty) => {
        impl Position for $name {
            const LIBRARY: &str = $library;

            fn new([q, r]: [i32; 2]) -> Self {
                <$name>::new(q as $part, r as $part)
            }

            fn axial(self) -> [i32; 2] {
                [self.$q.into(), self.$r.into()]
            }
        }
    };
}

position!("hex-core", Hex, q, r, i16);
position!("hexx", hexx::Hex, x, y, i32);
position!("hexal", hexal::Hex, q, r, i32);
position!("hex2d", hex2d::Coordinate, x, y, i32);

fn repeated<P: Position>(pairs: &Pairs, job: impl Fn(P, P) + 'static) -> (&'static str, Call) {
    let pairs: [(P, P); INPUTS] = pairs.map(|(a, b)| (P::new(a.into()), P::new(b.into())));
    let call = move |times: u32| {
        for round in 0..times as usize {
            let (a, b) = black_box(&pairs)[round % INPUTS];
            job(a, b);
        }
    };
    (P::LIBRARY, Box::new(call))
}

/// A job that returns a value, which must pass `is_right`.
fn value<P: Position, T>(
    pairs: &Pairs,
    job: impl Fn(P, P) -> T + 'static,
    is_right: impl Fn(Hex, Hex, T) -> bool,
) -> (&'static str, Call) {
    for &(a, b) in pairs {
        assert!(is_right(a, b, job(P::new(a.into()), P::new(b.into()))), "{}", P::LIBRARY);
    }
    repeated(pairs, move |a: P, b: P| _ = black_box(job(a, b)))
}

/// A job that yields tiles, which must pass `is_right`.
fn walk<P: Position, I: IntoIterator<Item = P>>(
    pairs: &Pairs,
    job: impl Fn(P, P) -> I + 'static,
    is_right: impl Fn(Hex, Hex, Answer) -> bool,
) -> (&'static str, Call) {
    for &(a, b) in pairs {
        let tiles: Answer =
            job(P::new(a.into()), P::new(b.into())).into_iter().map(P::axial).collect();
        assert!(is_right(a, b, tiles), "{}", P::LIBRARY);
    }
    // `for_each` is the faster way to drain a peer's chained iterators.
    repeated(pairs, move |a: P, b: P| job(a, b).into_iter().for_each(|tile: P| _ = black_box(tile)))
}

fn answer(tiles: impl IntoIterator<Item = impl Position>) -> Answer {
    tiles.into_iter().map(Position::axial).collect()
}

/// The tiles at these distances from `center`, by trying every one nearby.
fn at_distances(center: Hex, distances: RangeInclusive<i32>) -> Answer {
    let nearby = || -distances.end()..=*distances.end();
    let offsets = nearby().flat_map(|q| nearby().map(move |r| (q, r)));
    offsets
        .filter(|(q, r)| distances.contains(&q.abs().max(r.abs()).max((q + r).abs())))
        .map(|(q, r)| [i32::from(center.q) + q, i32::from(center.r) + r])
        .collect()
}

/// The loop around a job, with no job in it.
pub fn empty_loop() -> Call {
    repeated(&[(Hex::ORIGIN, Hex::ORIGIN); INPUTS], |_: Hex, _| ()).1
}

/// hexx's fastest map, around a hexagon of radius 8. A cell that is no tile holds `None`.
fn rombus_map(is_tile: impl Fn([i32; 2]) -> bool) -> RombusMap<Option<i16>> {
    RombusMap::new(hexx::Hex::splat(-8), 17, 17, |h| {
        (h.length() <= 8 && is_tile(h.axial())).then_some((h.x * 32 + h.y) as i16)
    })
}

pub fn jobs() -> Vec<Job> {
    type Hexal = hexal::Hex;
    type Hex2d = hex2d::Coordinate;
    let mut dice: Rand32 = Rand32::new(1);
    // The first of each pair is on or just off a board of radius 8; the second is 16 from it.
    let pairs: &Pairs = &std::array::from_fn(|_| {
        let a: Hex = Hex::ORIGIN.range(9).nth(dice.rand_range(0..271) as usize).unwrap();
        (a, a.ring(16).nth(dice.rand_range(0..96) as usize).unwrap())
    });
    let ring = |a: Hex, _: Hex, found: Answer| found == at_distances(a, 8..=8);
    let range = |a: Hex, _: Hex, found: Answer| found == at_distances(a, 0..=8);
    let around = |a: Hex, found: Answer| found == at_distances(a, 1..=1);
    // Libraries break a line's ties differently.
    let line =
        |a: Hex, b: Hex, found: Answer| found.len() == 17 && found.is_superset(&answer([a, b]));
    let stored = |a: Hex, _: Hex, found: Option<i16>| {
        found == at_distances(Hex::ORIGIN, 0..=8).contains(&a.axial()).then(|| a.q * 32 + a.r)
    };
    let ours: HexMap<Radius8, i16> = HexMap::from_fn(|tile| tile.hex().q * 32 + tile.hex().r);
    let theirs = rombus_map(|_| true);
    let stored_around_holes = move |a: Hex, b: Hex, found: Option<i16>| {
        if is_hole(a.axial()) { found.is_none() } else { stored(a, b, found) }
    };
    let ours_holed = HexMap::<Holed, i16>::from_fn(|tile| tile.hex().q * 32 + tile.hex().r);
    let theirs_holed = rombus_map(|hex| !is_hole(hex));

    let job = |name: &'static str, calls: Vec<(&'static str, Call)>| Job { name, calls };
    vec![
        job(
            "distance",
            vec![
                value(pairs, Hex::distance, |_, _, found| found == 16),
                value(pairs, hexx::Hex::unsigned_distance_to, |_, _, found| found == 16),
                value(pairs, Hexal::distance, |_, _, found| found == 16),
                value(pairs, |a: Hex2d, b| a.distance(b), |_, _, found| found == 16),
            ],
        ),
        job(
            "six neighbors",
            vec![
                value(pairs, |a: Hex, _| a.neighbors(), |a, _, found| around(a, answer(found))),
                value(
                    pairs,
                    |a: hexx::Hex, _| a.all_neighbors(),
                    |a, _, found| around(a, answer(found)),
                ),
                value(pairs, |a: Hexal, _| a.neighbors(), |a, _, found| around(a, answer(found))),
                value(pairs, |a: Hex2d, _| a.neighbors(), |a, _, found| around(a, answer(found))),
            ],
        ),
        job(
            "ring 8",
            vec![
                walk(pairs, |a: Hex, _| a.ring(black_box(8)), ring),
                walk(pairs, |a: hexx::Hex, _| a.ring(black_box(8)), ring),
                walk(pairs, |a: Hexal, _| a.ring(black_box(8)), ring),
                walk(
                    pairs,
                    |a: Hex2d, _| a.ring_iter(black_box(8), hex2d::Spin::CW(hex2d::XY)),
                    ring,
                ),
            ],
        ),
        job(
            "range 8",
            vec![
                walk(pairs, |a: Hex, _| a.range(black_box(8)), range),
                walk(pairs, |a: hexx::Hex, _| a.range(black_box(8)), range),
                walk(pairs, |a: Hexal, _| a.range(black_box(8)), range),
                walk(pairs, |a: Hex2d, _| a.range_iter(black_box(8)), range),
            ],
        ),
        job(
            "line of 16",
            vec![
                walk(pairs, Hex::line_to, line),
                walk(pairs, hexx::Hex::line_to, line),
                // hexal's lines fail the check: they repeat tiles.
                walk(pairs, |a: Hex2d, b| a.line_to_iter(b), line),
            ],
        ),
        job(
            "map look-up by position",
            vec![
                value(pairs, move |a: Hex, _| ours.get(a).copied(), stored),
                value(pairs, move |a: hexx::Hex, _| *theirs.get(a)?, stored),
            ],
        ),
        job(
            "the same, on a drawn board with holes",
            vec![
                value(pairs, move |a: Hex, _| ours_holed.get(a).copied(), stored_around_holes),
                value(pairs, move |a: hexx::Hex, _| *theirs_holed.get(a)?, stored_around_holes),
            ],
        ),
    ]
}

//! Tiles and sets under the symmetries of their board.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use hex_core::{Board, Hex, HexSet, Symmetry, Tile, board};
use hex_tests::geometry::{Pair, images, pair};
use hex_tests::support::*;

/// For each symmetry that the board has, the number of the tile that each tile goes to.
type Moves = [Option<Vec<usize>>; 12];

fn moves(places: &[Pair]) -> Moves {
    let numbers: BTreeMap<Pair, usize> = places.iter().copied().zip(0..).collect();
    std::array::from_fn(|symmetry| {
        let moved: Vec<Pair> = places.iter().map(|&place| images(place)[symmetry]).collect();
        let (from, to) = (moved.iter().min()?, places.iter().min()?);
        let shifted = |&(q, r): &Pair| (q + to.0 - from.0, r + to.1 - from.1);
        moved.iter().map(|place| numbers.get(&shifted(place)).copied()).collect()
    })
}

fn moves_of<B: Board>() -> Moves {
    moves(&Tile::<B>::all().map(|tile| pair(tile.hex())).collect::<Vec<_>>())
}

fn flags<B: Board>(set: HexSet<B>) -> Vec<bool> {
    Tile::all().map(|tile| set.contains(tile)).collect()
}

fn image(flags: &[bool], moves: &[usize]) -> Vec<bool> {
    let mut image = flags.to_vec();
    for (&flag, &to) in flags.iter().zip(moves) {
        image[to] = flag;
    }
    image
}

fn check<B: Board>(symmetries: usize) {
    let (moves, rng) = (moves_of::<B>(), &mut Rng::with_seed(5));
    assert_eq!(moves.iter().flatten().count(), symmetries);
    for (symmetry, moves) in Symmetry::ALL.into_iter().zip(&moves) {
        let found = Tile::<B>::all().map(|tile| tile.transform(symmetry).map(Tile::index));
        assert_eq!(&found.collect::<Option<Vec<_>>>(), moves);
    }
    for percent in [0, 1, 3, 50, 50, 50, 97, 100] {
        let set = random_set::<B>(rng, percent);
        let expected = moves.each_ref().map(|moves| Some(image(&flags(set), moves.as_ref()?)));
        assert_eq!(Symmetry::ALL.map(|symmetry| set.transform(symmetry).map(flags)), expected);
        assert_eq!(Some(flags(set.canonical())), expected.into_iter().flatten().min());
    }
}

#[test]
fn images_match_the_model() {
    board!(Diamond = rhombus(6, 6));
    board!(Tall = rectangle(4, 5));
    board!(FarMoat = flat from Hex::new(32_000, -32_728).ring(40));
    board!(Vast = hexagon(33));
    macro_rules! run {
        ($($board:ident $symmetries:literal)*) => { $(check::<$board>($symmetries);)* };
    }
    run! {
        Dot 12 Small 12 Arena 12 Vast 12 Moat 12 FarMoat 12 Triangle 6 WideTriangle 6 Diamond 4 Row 4
        Rhombus 2 Stride64 2 Tall 2 Rectangle 2 Wide 2 Even 2 FlatOdd 2 Islands 1 Reef 1
    }
}

/// Burnside's lemma: there are as many classes as a symmetry leaves sets unchanged, on average.
fn check_classes<B: Board>(classes: usize) {
    let unchanged = |moves: &Vec<usize>| {
        let is_least_of_cycle = |&start: &usize| {
            let cycle = std::iter::successors(Some(start), |&tile| Some(moves[tile]));
            cycle.take(12).all(|tile| tile >= start)
        };
        1 << (0..moves.len()).filter(is_least_of_cycle).count()
    };
    let counts: Vec<usize> = moves_of::<B>().iter().flatten().map(unchanged).collect();
    let canonical =
        |bits: usize| HexSet::<B>::from_fn(|tile| bits >> tile.index() & 1 == 1).canonical();
    let found: HashSet<_> = (0..1 << B::LEN).map(canonical).collect();
    assert_eq!([found.len(), counts.iter().sum::<usize>() / counts.len()], [classes; 2]);
}

#[test]
fn the_classes_are_as_many_as_burnside_says() {
    board!(Bracelet = from Hex::ORIGIN.ring(1));
    board!(Pins = triangle(4));
    board!(Diamond = rhombus(3, 3));
    check_classes::<Bracelet>(13);
    check_classes::<Small>(26);
    check_classes::<Pins>(208);
    check_classes::<Diamond>(168);
}

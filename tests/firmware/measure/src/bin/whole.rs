//! Prints the instructions and stack of jobs on a whole board of radius 8, beside the same on bare words.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::bare_words::{self as bare, words};
use baselines::win_test::{self, Game, NORTH, SOUTH};
use baselines::{Radius8, levels};
use hex_core::{Hex, HexMap, HexSet, Terrain};
use measure::jobs;
use measure::meter::{self, compare};
use oorandom::Rand32;
use semihosting::process;

fn half(dice: &mut Rand32) -> HexSet<Radius8> {
    HexSet::from_fn(|_| dice.rand_range(0..2) == 1)
}

/// From one to three steps.
fn scroll(dice: &mut Rand32) -> hex_core::HexVector {
    Hex::ORIGIN.spiral(3).nth(dice.rand_range(1..37) as usize).unwrap() - Hex::ORIGIN
}

#[inline(never)]
fn wins(stones: &HexSet<Game>, from: &HexSet<Game>, to: &HexSet<Game>) -> bool {
    Terrain::new(stones).connects(*from, *to)
}

#[inline(never)]
fn wins_by_hand(stones: &u128) -> bool {
    win_test::connects(*stones, NORTH, SOUTH)
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Whole boards");
    let both = &["hex-core", "bare words"];
    compare("`neighbor_counts` and `exactly`", both, |[ours, theirs], dice| {
        let (open, live) = (HexSet::ALL, half(dice));
        let (found, bits) =
            (ours.run(|| jobs::two_neighbors(black_box(&open), &live)), words(&live));
        assert!(words(&found) == theirs.run(|| bare::two_neighbors(&bits)));
    });
    compare("the same, on a torus", both, |[ours, theirs], dice| {
        let (open, live) = (HexSet::ALL, half(dice));
        let (found, bits) =
            (ours.run(|| jobs::two_neighbors_on_a_torus(black_box(&open), &live)), words(&live));
        assert!(words(&found) == theirs.run(|| bare::two_neighbors_on_a_torus(&bits)));
    });
    compare("`territories`", both, |[ours, theirs], dice| {
        let level = levels::across::<Radius8>(dice);
        let [open, us, them] = [level.open, level.from.into(), level.to.into()];
        let (found, [open_bits, our_bits, their_bits]) = (
            ours.run(|| jobs::territories(&open, &us, &them)),
            [open, us, them].map(|set| words(&set)),
        );
        let expected = theirs.run(|| bare::territories(&open_bits, &our_bits, &their_bits));
        assert!([words(&found.0), words(&found.1)] == expected);
    });
    compare("`connects`, half of 11 by 11", &["hex-core", "a `u128`"], |[ours, theirs], dice| {
        let stones = HexSet::from_fn(|_| dice.rand_range(0..2) == 1);
        let ([north, south], bits) = ([NORTH, SOUTH].map(win_test::set), win_test::bits(&stones));
        assert!(ours.run(|| wins(&stones, &north, &south)) == theirs.run(|| wins_by_hand(&bits)));
    });
    compare("`translate`, a map of bytes", both, |[ours, theirs], dice| {
        let (map, by) = (HexMap::from_fn(|_| dice.rand_u32() as u8), scroll(dice));
        let found = ours.run(|| jobs::translate_bytes(&map, by));
        assert!(found.as_slice() == theirs.run(|| bare::translate_bytes(&map, by, 0)));
    });
    compare("`translate`, walls", both, |[ours, theirs], dice| {
        let (walls, by) = (levels::walls(30, dice), scroll(dice));
        let (found, bits) = (ours.run(|| jobs::translate_walls(&walls, by)), bare::walls(&walls));
        assert!(bare::walls(&found) == theirs.run(|| bare::translate_walls(&bits, by)));
    });
    compare("`&=`", both, |[ours, theirs], dice| {
        let (mut set, other) = (half(dice), half(dice));
        let (mut bits, other_bits) = (words(&set), words(&other));
        ours.once(|| jobs::intersect(&mut set, &other));
        theirs.once(|| bare::intersect(&mut bits, &other_bits));
        assert!(words(&set) == bits);
    });
    compare("`&`", both, |[ours, theirs], dice| {
        let (set, other) = (half(dice), half(dice));
        let (found, bits) =
            (ours.run(|| jobs::intersection(&set, &other)), [words(&set), words(&other)]);
        assert!(words(&found) == theirs.run(|| bare::intersection(&bits[0], &bits[1])));
    });
    compare("`!`", &["hex-core"], |[ours, _], dice| {
        let set = half(dice);
        assert!(ours.run(|| jobs::complement(&set)) == HexSet::from_fn(|tile| !set.contains(tile)));
    });
    compare("`chokepoints`", &["hex-core", "a flood for each tile"], |[ours, floods], dice| {
        let open = levels::across::<Radius8>(dice).open;
        let splits = |tile| {
            let (rest, around) =
                (open.without(tile), HexSet::from(tile).grow() & open.without(tile));
            open.contains(tile)
                && around.first().is_some_and(|next| !around.is_subset(rest.flood(next)))
        };
        assert!(ours.run(|| jobs::chokepoints(&open)) == floods.run(|| HexSet::from_fn(splits)));
    });
    compare("`outlines`, with every corner", &["hex-core"], |[ours, _], dice| {
        let open = levels::across::<Radius8>(dice).open;
        let sides = open.iter().map(|tile| 6 - Terrain::new(&open).exits(tile).len());
        assert!(ours.run(|| jobs::outlines(&open)) == sides.sum::<usize>());
    });
    process::exit(0)
}

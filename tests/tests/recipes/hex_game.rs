//! The game of Hex.

use fastrand::Rng;
use hex_core::Tile;
use hex_tests::geometry::{Pair, STEPS, moved, pair};
use hex_tests::support::random_set;

the_game_of_hex!();

/// Whether the stones join the two sides at which `coordinate` is 0 and 10.
fn joins(stones: HexSet<Game>, coordinate: fn(&Pair) -> i64) -> bool {
    let places = stones.iter().map(|tile| pair(tile.hex()));
    let (mut reached, mut rest): (Vec<_>, Vec<_>) =
        places.partition(|place| coordinate(place) == 0);
    while let Some(place) = reached.pop() {
        if coordinate(&place) == 10 {
            return true;
        }
        let (near, far): (Vec<_>, _) =
            rest.iter().partition(|&&other| STEPS.contains(&moved(other, place, -1)));
        reached.extend(near);
        rest = far;
    }
    false
}

#[test]
fn black_has_won_just_when_white_could_not_with_every_other_tile() {
    let (rng, mut wins) = (&mut Rng::with_seed(34), 0);
    for percent in (35..65).cycle().take(300) {
        let black = random_set(rng, percent);
        assert_eq!(black_has_won(black), joins(black, |place| place.1));
        assert_ne!(black_has_won(black), joins(!black, |place| place.0));
        wins += usize::from(black_has_won(black));
    }
    assert!((100..200).contains(&wins));
}

/// How many orders of the moves that are left end in a win for Black.
fn winning_games(black: HexSet<Game>, empty: HexSet<Game>, black_is_next: bool) -> usize {
    if empty.is_empty() {
        return joins(black, |place| place.1).into();
    }
    let after = |tile| if black_is_next { black.with(tile) } else { black };
    empty.iter().map(|tile| winning_games(after(tile), empty.without(tile), !black_is_next)).sum()
}

/// With `n` empty tiles there are `n!` games, and as many runs of random numbers. All are tried.
#[test]
fn a_playout_is_won_exactly_as_often_as_a_game_of_random_moves() {
    let (rng, mut undecided) = (&mut Rng::with_seed(35), 0);
    for count in (0..=5).cycle().take(600) {
        let empty: HexSet<Game> =
            (0..count).map(|_| Tile::from_index(rng.usize(..121)).unwrap()).collect();
        let (black, black_is_next) = (random_set(rng, 50) - empty, rng.bool());
        let is_undecided = black_has_won(black | empty) && !black_has_won(black);
        if !is_undecided && count > 1 {
            continue;
        }
        let (white, games) = (!(black | empty), (1..=empty.len()).product());
        let wins = (0..games).filter(|&game| {
            let mut digits: usize = game;
            black_wins_playout(black, white, black_is_next, |below| {
                let digit = digits % below;
                digits /= below;
                digit
            })
        });
        assert_eq!(wins.count(), winning_games(black, empty, black_is_next));
        undecided += usize::from(is_undecided);
    }
    assert!(undecided > 30, "too few games were undecided to test that");
}

use hex_tests::geometry::{distance, moved};

use crate::levels::{any_tile, on_every_terrain};

#[test]
fn an_approach_matches_the_model() {
    on_every_terrain(|subject, ground, rng| {
        for _ in 0..8 {
            let (from, to) = (any_tile(ground, rng), any_tile(ground, rng));
            let goals = || ground.copies.iter().map(|&copy| moved(ground.places[to], copy, 1));
            let gap = |tile: usize| goals().map(|goal| distance(ground.places[tile], goal)).min();
            let reached = ground.steps(&[from]).into_iter().enumerate();
            let ranks = reached.filter_map(|(tile, steps)| Some((gap(tile), steps?, tile)));
            let (_, _, end) = ranks.min().unwrap();
            assert_eq!(Some(subject.approach(from, to)), ground.path(from, end), "{from} to {to}");
        }
    });
}

use std::collections::BTreeSet;

use hex_core::{DirectionSet, HEX_DIRECTIONS, HexDirection, HexVector, dir, vector};
use hex_tests::geometry::{self as model, STEPS};
use proptest::prelude::*;

use hex_tests::support::{drain, edgy_i32, seeded};

#[test]
fn splatbot_table() {
    assert_eq!([dir!(E).opposite(), dir!(E) + 3], [dir!(W); 2]);
    assert_eq!([dir!(E).turn_right(1), dir!(E) - 1, dir!(E).turn_left(-1)], [dir!(SE); 3]);
    assert_eq!(HEX_DIRECTIONS[dir!(E)], vector!(1, 0));
    assert_eq!([dir!(E).turn_left(i32::MIN), dir!(E).turn_right(i32::MIN)], [dir!(SW), dir!(NW)]);
}

#[test]
fn indices_and_offsets() {
    for (index, direction) in HexDirection::ALL.into_iter().enumerate() {
        assert_eq!((direction.index(), HexDirection::from_index(index)), (index, Some(direction)));
        assert_eq!(Some(HexVector::from(direction)), model::vector(STEPS[index]));
        assert_eq!(direction.opposite().vector(), -direction.vector());
    }
    assert_eq!([6, 256, usize::MAX].map(HexDirection::from_index), [None; 3]);
    for offset in model::range((0, 0), 3) {
        let found = HexDirection::from_vector(model::vector(offset).unwrap());
        assert_eq!(found.map(HexDirection::index), STEPS.iter().position(|step| *step == offset));
    }
    let mut counts = [0; 6];
    counts[dir!(SW)] += 1;
    assert_eq!(counts, [0, 0, 0, 0, 1, 0]);
}

#[test]
fn shortest_turns() {
    for from in HexDirection::ALL {
        for turns in -2..=3 {
            let mut to = from;
            to += turns;
            assert_eq!((from.turns_to(to), from.equals(to)), (turns, turns == 0));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turns_by_any_count(index in 0..6i64, turns in edgy_i32()) {
        let at = |index: i64| HexDirection::ALL[index.rem_euclid(6) as usize];
        prop_assert_eq!(HexDirection::from_index_wrapping(turns), at(turns.into()));
        prop_assert_eq!(at(index) + turns, at(index + i64::from(turns)));
        prop_assert_eq!(at(index) - turns, at(index - i64::from(turns)));
    }
}

#[test]
fn direction_sets_match_ordered_sets() {
    let model = |bits: u8| -> BTreeSet<HexDirection> {
        (0..6)
            .filter(|index| bits >> index & 1 == 1)
            .map(|index| HexDirection::ALL[index])
            .collect()
    };
    assert!((64..=255).all(|bits| DirectionSet::from_bits(bits).is_none()));
    for bits in 0..64 {
        let (a, x) = (DirectionSet::from_bits(bits).unwrap(), model(bits));
        assert_eq!((a.to_bits(), a.len(), a.is_empty()), (bits, x.len(), x.is_empty()));
        assert_eq!(drain(a.into_iter()), Vec::from_iter(x.clone()));
        assert_eq!(format!("{a:?}"), format!("{x:?}"));
        assert_eq!(!a, (&model(63) - &x).into_iter().collect());
        for direction in HexDirection::ALL {
            let (mut sets, mut models) = ([a; 2], [x.clone(), x.clone()]);
            assert_eq!(a.contains(direction), x.contains(&direction));
            assert_eq!(sets[0].insert(direction), models[0].insert(direction));
            assert_eq!(sets[1].remove(direction), models[1].remove(&direction));
            assert_eq!(sets.map(BTreeSet::from_iter), models);
        }
        for other in 0..64 {
            let (b, y, mut both) = (DirectionSet::from_bits(other).unwrap(), model(other), a);
            both.extend(b);
            assert_eq!(
                [a | b, both, a & b, a - b, a ^ b].map(BTreeSet::from_iter),
                [&x | &y, &x | &y, &x & &y, &x - &y, &x ^ &y]
            );
            assert_eq!(a.equals(b), x == y);
        }
    }
}

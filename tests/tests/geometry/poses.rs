use hex_core::{HexDirection, HexVector, Pose, dir, hex};
use hex_tests::geometry::{self as model, moved, pair};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, panic_message, seeded};

#[test]
fn stepping_and_turning() {
    let pose = Pose::new(hex!(4, -2), dir!(NE)).step().turn_right(2).step().turn_left(7);
    assert_eq!(pose.to_string(), "(5, -2) facing E");
    assert!(pose.equals(pose) && !pose.equals(pose.step()) && !pose.equals(pose.turn_left(1)));
    assert!(
        panic_message(|| Pose::new(hex!(0, -32768), dir!(NW)).step()).contains("leaves the grid")
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn frames_match_the_model(position in edgy_hex(), other in edgy_hex(), turns in 0..6, local in 0..6) {
        let (pose, at) = (Pose::new(position, dir!(E) + turns), pair(position));
        prop_assert_eq!(
            pose.checked_to_board(HexVector::new(other.q, other.r)),
            model::hex(moved(at, model::rotated(pair(other), turns.into()), 1))
        );
        prop_assert_eq!(
            pose.checked_to_local(other),
            model::vector(model::rotated(moved(pair(other), at, -1), (-turns).into()))
        );
        let local = HexDirection::from_index_wrapping(local);
        prop_assert_eq!((pose.direction_to_board(local), pose.direction_to_local(local)), (local + turns, local - turns));
    }
}

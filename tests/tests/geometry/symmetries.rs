use hex_core::{HexDirection, Symmetry, vector};
use hex_tests::geometry::{self, STEPS, images, pair};
use hex_tests::support::{edgy_hex, seeded};
use proptest::proptest;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn positions_and_vectors_match_the_model(hex in edgy_hex()) {
        let offset = geometry::vector(pair(hex)).unwrap();
        for (symmetry, image) in Symmetry::ALL.into_iter().zip(images(pair(hex))) {
            assert_eq!(hex.checked_transform(symmetry), geometry::hex(image));
            assert_eq!(offset.checked_transform(symmetry), geometry::vector(image));
        }
    }
}

#[test]
fn directions_match_the_model() {
    for (direction, step) in HexDirection::ALL.into_iter().zip(STEPS) {
        let found = Symmetry::ALL.map(|symmetry| STEPS[direction.transform(symmetry).index()]);
        assert_eq!(found, images(step));
    }
}

#[test]
fn they_compose_and_invert() {
    let leap = vector!(3, -1);
    for (index, first) in Symmetry::ALL.into_iter().enumerate() {
        assert_eq!((first.index(), first.then(first.inverse())), (index, Symmetry::IDENTITY));
        for next in Symmetry::ALL {
            assert_eq!(leap.transform(first.then(next)), leap.transform(first).transform(next));
        }
    }
}

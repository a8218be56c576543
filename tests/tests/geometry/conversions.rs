//! Other coordinate systems, with hexx as an oracle where the meanings agree.

use hex_core::{CoordinateError, Doubled, Hex, HexDirection, HexVector, Layout, Offset, hex};
use hex_tests::geometry as model;
use hexx::{DoubledHexMode, EdgeDirection, HexLayout, HexOrientation, OffsetHexMode};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, edgy_i32, seeded};

const OFFSETS: [(Offset, OffsetHexMode, HexOrientation); 4] = [
    (Offset::OddR, OffsetHexMode::Odd, HexOrientation::Pointy),
    (Offset::EvenR, OffsetHexMode::Even, HexOrientation::Pointy),
    (Offset::OddQ, OffsetHexMode::Odd, HexOrientation::Flat),
    (Offset::EvenQ, OffsetHexMode::Even, HexOrientation::Flat),
];
const DOUBLED: [(Doubled, DoubledHexMode); 2] = [
    (Doubled::Width, DoubledHexMode::DoubledWidth),
    (Doubled::Height, DoubledHexMode::DoubledHeight),
];

fn theirs(hex: Hex) -> hexx::Hex {
    <[i32; 2]>::from(hex).into()
}

#[test]
fn known_values() {
    assert_eq!(hex!(0, -1).to_offset(Offset::OddR), (-1, -1));
    let between = Hex::from_doubled(Doubled::Width, 1, 0).unwrap_err();
    assert_eq!(between, CoordinateError::BetweenTiles { column: 1, row: 0 });
    assert!(between.to_string().contains("(1, 0): column + row must be even"));
    assert_eq!(Hex::round(0.4, 0.3), Ok(hex!(1, 0)));
    assert_eq!(
        [1e-45, 0.0, -1e-45].map(|r| Hex::round(0.5, r)),
        [Ok(hex!(1, 0)), Ok(hex!(1, 0)), Ok(hex!(0, 0))]
    );
    assert_eq!(
        Hex::round(32767.5, 0.0),
        Err(CoordinateError::OutOfRange { axis: 'q', value: 32768 })
    );
    assert!(matches!(Hex::round(0.0, -1e30), Err(CoordinateError::OutOfRange { axis: 'r', .. })));
    assert_eq!(
        [Hex::round(f32::INFINITY, 0.0), Hex::round(0.0, f32::NAN)],
        [Err(CoordinateError::NotFinite); 2]
    );
}

#[test]
fn hexx_numbers_directions_the_other_way_round() {
    for direction in HexDirection::ALL {
        let same = EdgeDirection::ALL_DIRECTIONS[(6 - direction.index()) % 6];
        assert_eq!(<[i32; 2]>::from(direction.vector()), same.into_hex().to_array());
    }
}

#[test]
fn geometry_agrees_with_hexx() {
    let center = hex!(5, -9);
    let sorted = |hexes: Vec<hexx::Hex>| {
        let mut ours: Vec<_> =
            hexes.iter().map(|hex| Hex::try_from(hex.to_array()).unwrap()).collect();
        ours.sort();
        ours
    };
    assert_eq!(center.range(6).collect::<Vec<_>>(), sorted(theirs(center).range(6).collect()));
    assert_eq!(
        sorted(center.ring(6).map(theirs).collect()),
        sorted(theirs(center).ring(6).collect())
    );
    for hex in Hex::ORIGIN.range(12) {
        assert_eq!(hex.distance(center), theirs(hex).unsigned_distance_to(theirs(center)));
        assert_eq!(
            theirs(hex.rotate_left_about(center, 1)),
            theirs(hex).ccw_around(theirs(center))
        );
        let vector = HexVector::new(hex.q, hex.r);
        assert_eq!(<[i32; 2]>::from(vector.reflect_q()), theirs(hex).reflect_x().to_array());
        for (ours, peer) in [
            (Layout::new(40), HexLayout::pointy()),
            (Layout::new(40).with_flat_top(), HexLayout::flat()),
        ] {
            let expected = peer.with_hex_size(40.0 / 3f32.sqrt()).hex_to_world_pos(theirs(hex));
            assert!(expected.distance(ours.to_point_f32(hex).into()) < 0.001);
        }
    }
}

fn fractions() -> impl Strategy<Value = f32> {
    prop_oneof![
        (-24..24i16).prop_map(|eighths| f32::from(eighths) / 8.0),
        (-9..9i16, -2..3i32).prop_map(|(n, nudge)| f32::from_bits(
            (f32::from(2 * n + 1) / 2.0).to_bits().wrapping_add_signed(nudge)
        )),
        (-9..9i16, 20..56).prop_map(|(n, power)| f32::from(n) / 2f32.powi(power)),
        -3f32..3.0,
        -32770f32..32770.0,
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn columns_and_rows_agree_with_hexx(hex in edgy_hex()) {
        for (kind, mode, orientation) in OFFSETS {
            let (column, row) = hex.to_offset(kind);
            prop_assert_eq!([column, row], theirs(hex).to_offset_coordinates(mode, orientation));
            prop_assert_eq!(Hex::from_offset(kind, column, row), Ok(hex));
        }
        for (kind, mode) in DOUBLED {
            let (column, row) = hex.to_doubled(kind);
            prop_assert_eq!([column, row], theirs(hex).to_doubled_coordinates(mode));
            prop_assert_eq!(Hex::from_doubled(kind, column, row), Ok(hex));
        }
    }

    #[test]
    fn no_column_and_row_is_silently_wrong(column in edgy_i32(), row in edgy_i32()) {
        for (kind, ..) in OFFSETS {
            prop_assert!(Hex::from_offset(kind, column, row).ok().is_none_or(|hex| hex.to_offset(kind) == (column, row)));
        }
        for (kind, _) in DOUBLED {
            prop_assert!(Hex::from_doubled(kind, column, row).ok().is_none_or(|hex| hex.to_doubled(kind) == (column, row)));
        }
    }

    #[test]
    fn rounding_is_exact(q in fractions(), r in fractions()) {
        let fixed = |value: f32| (f64::from(value) * 2f64.powi(60)) as i128;
        let nearest = model::nearest_tiles((fixed(q), fixed(r)), 1 << 60);
        prop_assert_eq!(Hex::round(q, r).ok(), model::hex(nearest[nearest.len() - 1]));
    }
}

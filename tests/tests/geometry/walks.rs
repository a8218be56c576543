use hex_core::{Hex, HexDirection, dir, hex};
use hex_tests::geometry::{self as model, STEPS, moved, pair};
use proptest::prelude::*;

use hex_tests::support::{drain, edgy_hex, panic_message, seeded};

#[test]
fn known_lines() {
    assert_eq!(drain(hex!(0, 0).line_to(hex!(1, 1))), [hex!(0, 0), hex!(1, 0), hex!(1, 1)]);
    assert_eq!(
        drain(hex!(0, 0).line_to(hex!(1, -5))),
        [hex!(0, 0), hex!(0, -1), hex!(0, -2), hex!(1, -3), hex!(1, -4), hex!(1, -5)]
    );
    assert_eq!(drain(hex!(3, -7).line_to(hex!(3, -7))), [hex!(3, -7)]);
}

fn check_line(a: Hex, b: Hex) {
    let [expected, _] = model::lines(pair(a), pair(b));
    assert_eq!(a.checked_line_to(b).map(drain), model::hexes(expected));
}

#[test]
fn lines_match_the_model() {
    for b in hex!(-20, 9).range(14) {
        check_line(hex!(-20, 9), b);
        check_line(b, hex!(-20, 9));
    }
    check_line(hex!(-32768, 0), hex!(32767, 1));
    check_line(hex!(32767, 32767), hex!(-32768, -32768));
}

#[test]
fn rings_start_east_and_turn_left() {
    let ring = drain(hex!(2, 0).ring(2));
    assert_eq!((ring.len(), &ring[..2]), (12, &[hex!(4, 0), hex!(4, -1)][..]));
    assert_eq!(drain(hex!(2, 0).ring(1)), hex!(2, 0).neighbors());
}

#[test]
fn the_largest_walks_know_their_length() {
    assert_eq!(Hex::ORIGIN.range(32767).len(), 3_221_127_169);
    assert_eq!(Hex::ORIGIN.spiral(32767).len(), 3_221_127_169);
    assert_eq!(drain(Hex::ORIGIN.ring(32767)).len(), 196_602);
    assert_eq!(hex!(-32768, 32767).wedge(dir!(E), 65535).len(), 2_147_516_416);
    assert_eq!(hex!(-32768, 0).ray(dir!(E), 65535).last(), Some(hex!(32767, 0)));
}

#[test]
fn oversized_walks_are_refused_at_once() {
    for radius in [32_768, 40_000, 65_536, 1 << 31, u32::MAX] {
        assert!(panic_message(|| Hex::ORIGIN.range(radius)).starts_with("the range leaves"));
        assert!(panic_message(|| Hex::ORIGIN.ring(radius)).starts_with("the ring leaves"));
        assert!(panic_message(|| Hex::ORIGIN.spiral(radius)).starts_with("the spiral leaves"));
        assert!(panic_message(|| Hex::ORIGIN.ray(dir!(E), radius)).starts_with("the ray leaves"));
        assert!(
            panic_message(|| Hex::ORIGIN.wedge(dir!(E), radius)).starts_with("the wedge leaves")
        );
    }
}

#[test]
fn a_spiral_index_is_the_place_in_the_spiral() {
    let spiral = model::hexes((0..=40).flat_map(|n| model::ring((0, 0), n))).unwrap();
    for (index, hex) in (0..).zip(spiral) {
        assert_eq!((hex.spiral_index(), Hex::from_spiral_index(index)), (index, Some(hex)));
    }
}

#[test]
fn far_rings_have_indices_only_where_they_fit() {
    for radius in [32_767, 32_768, 50_001, 65_536, 65_537] {
        let first: u64 = 1 + (0..radius).map(|inner| 6 * inner as u64).sum::<u64>();
        let ring = (0..6).flat_map(|side| {
            let corner = moved((0, 0), STEPS[side], radius);
            (0..radius).map(move |n| moved(corner, STEPS[(side + 2) % 6], n))
        });
        for (index, position) in (first..).zip(ring) {
            let hex = model::hexes([position]).map(|hexes| hexes[0]);
            assert_eq!(Hex::from_spiral_index(index), hex, "{index}");
            assert!(hex.is_none_or(|hex| hex.spiral_index() == index));
        }
    }
    assert_eq!([1 << 34, 1 << 63, u64::MAX].map(Hex::from_spiral_index), [None; 3]);
}

#[test]
fn nth_reaches_the_end_of_the_largest_spiral() {
    let mut spiral = Hex::ORIGIN.spiral(32767);
    assert_eq!(Iterator::nth(&mut spiral, 3_221_127_167), Some(hex!(32765, 2)));
    assert_eq!(drain(spiral), [hex!(32766, 1)]);
    assert_eq!(Hex::ORIGIN.spiral(32767).nth(usize::MAX), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_position_has_a_spiral_index(hex in edgy_hex()) {
        prop_assert_eq!(Hex::from_spiral_index(hex.spiral_index()), Some(hex));
    }

    #[test]
    fn nth_leaves_what_walking_would(center in edgy_hex(), radius in 0..7u32, skips in [0..4usize, 0..40, 0..9, 0..70]) {
        let rings = (0..=i64::from(radius)).flat_map(|n| model::ring(pair(center), n));
        if let Some(hexes) = model::hexes(rings) {
            let (mut spiral, mut walked) = (center.spiral(radius), hexes.into_iter());
            for n in skips {
                prop_assert_eq!(spiral.nth(n), walked.nth(n));
                prop_assert_eq!(drain(spiral.clone()), walked.as_slice());
            }
        }
    }

    #[test]
    fn shapes_match_the_model(center in edgy_hex(), radius in 0..7u32, index in 0..6usize) {
        let (middle, reach, direction) = (pair(center), i64::from(radius), HexDirection::ALL[index]);
        let rings = || (0..=reach).flat_map(|n| model::ring(middle, n));
        prop_assert_eq!(center.checked_range(radius).map(drain), model::hexes(model::range(middle, reach)));
        prop_assert_eq!(center.checked_ring(radius).map(drain), model::hexes(model::ring(middle, reach)));
        prop_assert_eq!(center.checked_spiral(radius).map(drain), model::hexes(rings()));

        let ray = (1..=reach).map(|n| moved(middle, STEPS[index], n));
        prop_assert_eq!(center.checked_ray(direction, radius).map(drain), model::hexes(ray));
        let wedge = (0..=reach).flat_map(|n| {
            (0..=n).map(move |left| moved(moved(middle, STEPS[index], n - left), STEPS[(index + 1) % 6], left))
        });
        prop_assert_eq!(center.checked_wedge(direction, radius).map(drain), model::hexes(wedge));
    }

    #[test]
    fn short_lines_anywhere(a in edgy_hex(), q in -9..9i16, r in -9..9i16) {
        check_line(a, Hex::new(a.q.saturating_add(q), a.r.saturating_add(r)));
    }
}

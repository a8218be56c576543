use hex_core::{
    Hex, HexDirection, HexVector, Tile, board, dir, hex, hexes, route, table, tile, vector,
};

use hex_tests::support::{Arena, Small};

const RADIUS: u8 = 3;
const MINUS_ONE: i64 = -1;

#[test]
fn coordinates_in_every_form() {
    let forms = [
        hex!(2, -1),
        hex!(2, -1, -1,),
        hex!(q = 2, r = -1),
        hex!(s = -1, q = 2),
        hex!(r = -1, s = -1),
        hex!(s = -1i32, r = -1, q = 2i16),
        hex!(RADIUS - 1, MINUS_ONE),
        hex!(1 + 1, -1, MINUS_ONE),
        hex!(q = RADIUS - 1, s = -1),
        hex!(r = MINUS_ONE, s = -1),
        hex!(2u128.pow(1), i8::MIN + 127),
        hex_macros::hex!(2, -1),
    ];
    assert_eq!(forms, [Hex::new(2, -1); 12]);
    assert_eq!([vector!(2, -1), vector!(RADIUS - 1, -1, -1)], [HexVector::new(2, -1); 2]);
    assert_eq!(hex!(0x10, -1_000), Hex::new(16, -1000));
    assert_eq!(
        [hex!(-32768, -32768, 65536), hex!(i16::MIN, i16::MIN, 65536)],
        [Hex::new(-32768, -32768); 2]
    );
    assert_eq!(hex!(i16::MAX, i16::MAX, -65534), Hex::new(32767, 32767));
}

#[test]
fn directions_in_every_form() {
    let all = HexDirection::ALL;
    assert_eq!([dir!(E), dir!(NE), dir!(NW), dir!(W), dir!(SW), hex_macros::dir!(SE)], all);
    assert_eq!([dir!(0), dir!(1), dir!(2), dir!(3), dir!(4), dir!(5,)], all);
    assert_eq!(
        [dir!(1, 0), dir!(1, -1), dir!(0, -1), dir!(-1, 0), dir!(-1, 1), dir!(0, 1, -1)],
        all
    );
    assert_eq!([dir!(RADIUS), dir!(RADIUS * 2 - 3), dir!(MINUS_ONE, 0)], [HexDirection::W; 3]);
}

#[test]
fn routes_and_arrays_of_walks() {
    use HexDirection::{E, NE, SW};
    const RING: [Hex; 12] = hexes!(Hex::ORIGIN.ring(2));
    assert_eq!(route!(NE * 2, E, SW), [NE, NE, E, SW]);
    assert_eq!(route!(NE * (RADIUS - 1), E, SW * 0, SW * RADIUS,), [NE, NE, E, SW, SW, SW]);
    assert_eq!(route!(), [E; 0]);
    assert!(RING.into_iter().eq(Hex::ORIGIN.ring(2)));
    assert_eq!(hexes!(hex!(5, 5).line_to(hex!(5, 6))), [hex!(5, 5), hex!(5, 6)]);
    assert_eq!(hexes!(tile!(Arena, 6, 0).ray(E)), [hex!(7, 0), hex!(8, 0)]);
    assert_eq!(hexes!(Hex::ORIGIN.ray(E, 0)), [Hex::ORIGIN; 0]);
}

#[test]
fn literals_are_patterns() {
    assert!(matches!(Hex::new(-1, 2), hex!(-1, 2)) && !matches!(Hex::new(-1, 3), hex!(-1, 2)));
    assert!(matches!(HexVector::new(3, 0), vector!(RADIUS, 0)));
    assert!(matches!([HexDirection::NE; 2].as_slice(), route!(NE * 2)));
    assert!(matches!(Tile::new(Hex::new(7, 0)), Some(tile!(Arena, 7, 0))));
    assert!(!matches!(Tile::new(Hex::new(6, 0)), Some(tile!(Arena, 7, 0))));
    let rise = |direction| match direction {
        dir!(E) | dir!(W) => 0,
        dir!(1) | dir!(0, -1) => 1,
        dir!(SW) | dir!(RADIUS + 2) => -1,
    };
    assert_eq!(HexDirection::ALL.map(rise), [0, 1, 1, 0, -1, -1]);
}

#[test]
fn forwarded_arguments_mean_the_same() {
    macro_rules! twice {
        ($kind:tt, $target:ident, $($argument:tt)*) => { twice!(@($) $kind, $target, $($argument)*) };
        (@($d:tt) $kind:tt, $target:ident, $($argument:tt)*) => {{
            macro_rules! inner { ($d($d x:$kind),*) => { $target!($d($d x),*) }; }
            macro_rules! outer { ($d($d x:$kind),*) => { inner!($d($d x),*) }; }
            outer!($($argument)*)
        }};
    }
    macro_rules! doubled {
        ($sum:expr) => {
            (hex!($sum * 2, -$sum), table!(Small, |_| $sum * 2), route!(E * $sum).len())
        };
    }
    macro_rules! declare {
        ($name:ident, $shape:expr) => {
            board!($name = $shape);
        };
    }
    declare!(Forwarded, hexagon(RADIUS));
    let forms =
        [twice!(expr, hex, -1, 2), twice!(literal, hex, -1, 2), twice!(expr, hex, q = -1, r = 2)];
    assert_eq!(forms, [Hex::new(-1, 2); 3]);
    let forms = [
        twice!(expr, dir, NE),
        twice!(ident, dir, NE),
        twice!(tt, dir, NE),
        twice!(literal, dir, 1, -1),
    ];
    assert_eq!(forms, [HexDirection::NE; 4]);
    assert_eq!(twice!(expr, route, NE * 2, E), route!(NE, NE, E));
    assert_eq!(twice!(expr, tile, Arena, -1, 2).hex(), hex!(-1, 2));
    let (hex, table, steps) = doubled!(3 + 4);
    assert_eq!((hex, table.as_slice()[0], steps, Forwarded::LEN), (Hex::new(14, -7), 14, 7, 37));
}

#[test]
fn forwarded_fragments_work_anywhere_in_a_body() {
    const fn given<const N: i16>() -> i16 {
        N
    }
    macro_rules! entry {
        ($low:literal, $sum:expr, $place:expr) => {
            table!(Small, |t| (
                matches!(t.hex().q, $low..=0),
                concat!("q", $low),
                [given::<$low>(), given::<$sum>(), $low.pow(2)],
                if t.hex() == $place { 1 } else { 0 },
                t.neighbors().filter_map(|n| Some(n.neighbor(dir!(E))?.index())).count(),
            ))
        };
    }
    assert_eq!(
        entry!(-1i16, 1 + 1, Hex { q: 0, r: 0 })[tile!(Small, 0, 0)],
        (true, "q-1", [-1, 2, 1], 1, 3)
    );
}

#[test]
fn literal_patterns_match_through_a_reference() {
    assert!(matches!(&Hex::ORIGIN, hex!(0, 0)) && matches!(&HexDirection::W, dir!(W)));
}

#[test]
fn walks_and_values_may_be_generic_or_inferred() {
    use hex_core::{Board, HexMap, HexSet, hex_map, hex_set};
    board!(Pair = rhombus(2, 1));
    fn ring<B: Board, const N: u32>() -> [HexSet<B>; 2] {
        [hex_set!(B, from Hex::ORIGIN.ring(N)), hex_set!(B, from Hex::ORIGIN.ring(1))]
    }
    fn sums<const N: u8>() -> HexMap<Pair, u8> {
        hex_map!(Pair, "ab", { 'a' => N + 1, 'b' => 200 + 55 })
    }
    assert_eq!(ring::<Small, 0>().map(|set| set.len()), [1, 6]);
    assert_eq!(sums::<4>().as_slice(), [5, 255]);
    let wide: HexMap<Pair, (u64, i8)> = hex_map!(Pair, "ab", {
        'a' => (4_000_000_000 * 2, -100 - 28),
        'b' => ((1 << 40) + 1, i8::MAX - 1),
    });
    assert_eq!(wide.as_slice(), [(8_000_000_000, -128), (1_099_511_627_777, 126)]);
    assert_eq!(hex_map!(Pair, "aa", { 'a' => 100 * 3 }).as_slice(), [300; 2]);
}

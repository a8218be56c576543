use hex_core::{
    Board, Hex, HexDirection, HexMap, HexSet, Symmetry, Tile, board, dir, hex, hex_map, hex_set,
    hexes, table, tile,
};
use hex_tests::support::{Arena, Moat, Small};

board!(Lane = rhombus(3, 1));

const HOME: Tile<Arena> = tile!(Arena, 0, 0);

#[test]
fn sparse_maps() {
    static GOLD: HexMap<Arena, u16> = hex_map!(Arena, {
        tile!(Arena, 8, -8) | HOME | tile!(Arena, -1, 0) => 200 + 100,
        HOME.neighbor(dir!(SE)).unwrap() => 7,
        _ => 1,
    },);
    fn generic<const N: u8>() -> HexMap<Lane, u8> {
        hex_map!(Lane, { tile!(Lane, 2, 0) => N, _ => N + 1 })
    }
    macro_rules! forwarded {
        ($($tile:expr => $value:expr),*) => { hex_map!(Lane, { $($tile => $value,)* _ => 0 }) };
    }
    for (tile, gold) in &GOLD {
        let expected = match (tile.hex().q, tile.hex().r) {
            (8, -8) | (0 | -1, 0) => 300,
            (0, 1) => 7,
            _ => 1,
        };
        assert_eq!(*gold, expected);
    }
    let whole =
        hex_map!(Lane, { tile!(Lane, 1, 0) => 'b', tile!(Lane, 2, 0) | tile!(Lane, 0, 0) => 'a' });
    assert_eq!(whole.as_slice(), ['a', 'b', 'a']);
    assert_eq!(hex_map!(Moat, { _ => "water" }), HexMap::filled("water"));
    assert_eq!(generic::<4>().as_slice(), [5, 5, 4]);
    assert_eq!(forwarded!(tile!(Lane, 0, 0) => 1 + 2).as_slice(), [3, 0, 0]);
}

#[test]
#[allow(unused_braces)]
fn a_block_before_a_legend_is_a_picture() {
    assert_eq!(hex_map!(Lane, { "aba" }, { 'a' => 1, 'b' => 2 }).as_slice(), [1, 2, 1]);
}

#[test]
fn named_legends() {
    const ARRAY: [(char, Option<u8>); 3] = [('.', None), ('é', Some(2)), ('#', Some(9))];
    const SLICE: &[(char, Option<u8>)] = &ARRAY;
    static STATIC: [(char, Option<u8>); 3] = ARRAY;
    let maps = [
        hex_map!(Lane, "# . é", ARRAY),
        hex_map!(Lane, "# . é", &ARRAY),
        hex_map!(Lane, "# . é", SLICE,),
        hex_map!(Lane, "# . é", STATIC),
    ];
    assert_eq!(maps, [HexMap::from_array([Some(9), None, Some(2)]); 4]);
    assert_eq!(hex_map!(Lane, "éé.", ARRAY).as_slice(), [Some(2), Some(2), None]);
}

#[test]
fn lists_of_tiles_are_walks() {
    const TILES: [Tile<Arena>; 3] = [HOME, tile!(Arena, 8, 0), HOME];
    const SLICE: &[Tile<Arena>] = &TILES;
    const SETS: [HexSet<Arena>; 3] =
        [hex_set!(Arena, from TILES), hex_set!(Arena, from & TILES), hex_set!(Arena, from SLICE)];
    fn generic<B: Board>(tiles: &[Tile<B>]) -> HexSet<B> {
        hex_set!(B, from tiles)
    }
    board!(Pair = from TILES);
    assert_eq!(SETS, [generic(&TILES); 3]);
    assert_eq!(Vec::from_iter(SETS[0]), TILES[..2]);
    assert_eq!(Vec::from_iter(hex_set!(Small, from TILES)), [tile!(Small, 0, 0)]);
    assert_eq!(hexes!(SLICE), [hex!(0, 0), hex!(8, 0), hex!(0, 0)]);
    assert_eq!(Pair::LEN, 2);
}

#[test]
fn items_of_no_given_type_are_positions() {
    assert_eq!([hex_set!(Arena, from []), hex_set!(Arena, from & [])], [HexSet::EMPTY; 2]);
    assert_eq!(hex_set!(Arena, from[HOME.into()]), HexSet::from(HOME));
    assert_eq!(hexes!([]), [Hex::ORIGIN; 0]);
}

#[test]
fn tables_over_lists() {
    const SIZES: &[u32] = &[3, 1, 2];
    static NEXT: HexMap<Moat, [Option<Tile<Moat>>; 6]> =
        table!(Moat, |t| table!(from HexDirection::ALL, |d| t.neighbor(d)));
    static TURNED: [[HexDirection; 6]; 12] =
        table!(from Symmetry::ALL, |s| table!(from HexDirection::ALL, |d| d.transform(s)));
    fn generic<B: Board>(tile: Tile<B>) -> [bool; 6] {
        table!(from HexDirection::ALL, |d| tile.neighbor(d).is_some())
    }
    assert_eq!(NEXT, HexMap::from_fn(|t| HexDirection::ALL.map(|d| t.neighbor(d))));
    assert_eq!(TURNED, Symmetry::ALL.map(|s| HexDirection::ALL.map(|d| d.transform(s))));
    assert_eq!(generic(tile!(Lane, 0, 0)), [true, false, false, false, false, false]);
    let mut sum = 0;
    let sums = table!(from SIZES, |size| -> u32 {
        sum += size;
        sum
    });
    assert_eq!(sums, [3, 4, 6]);
    assert_eq!(table!(from & [(2, 3)], |(a, b)| a * b), [6]);
    assert_eq!(table!(from hexes!(Hex::ORIGIN.ring(1)), |hex| hex.q), [1, 1, 0, -1, -1, 0]);
}

#[test]
fn from_may_name_a_module() {
    mod from {
        pub(super) type Board = super::Lane;
    }
    assert_eq!(table!(from::Board, |t| t.index()).as_slice(), [0, 1, 2]);
}

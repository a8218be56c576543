use hex_core::*;

use HexDirection::{E, NE, SW, W};

const RADIUS: u8 = 3;
const MINUS_ONE: i64 = -1;

board!(
    /// Attributes and a visibility come first.
    #[allow(dead_code)]
    pub(crate) Arena = hexagon(RADIUS + 1)
);
board!(pub Lane = rhombus(3, 1,));
board! { Screen = rectangle(4, RADIUS - 1) }
hex_macros::board!(Nook = triangle(2));

/// A board is the user's type: an inherent item or a trait that `board!` gained would clash.
#[allow(dead_code)]
impl Arena {
    const ALL: u8 = 0;
    const CENTER: u8 = 0;
    const HEIGHT: u8 = 0;
    const RADIUS: u8 = 0;
    const ROWS: u8 = 0;
    const SHAPE: u8 = 0;
    const TILES: u8 = 0;
    const WIDTH: u8 = 0;
    fn all() {}
    fn center() {}
    fn distance() {}
    fn index() {}
    fn iter() {}
    fn len() {}
    fn neighbor() {}
    fn new() {}
    fn tile() {}
    fn tiles() {}
}

impl std::fmt::Display for Arena {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} tiles", Self::LEN)
    }
}

#[test]
fn boards() {
    board!(Local = hexagon(0));
    const INSIDE: [bool; 2] = [Screen::contains(hex!(3, 1)), Screen::contains(hex!(-1, 1))];
    assert_eq!([Lane::LEN, Screen::LEN, <Nook as Board>::LEN, Local::LEN], [3, 8, 3, 1]);
    assert_eq!((INSIDE, Arena::default().to_string()), ([true, false], "61 tiles".into()));
    assert_eq!(Tile::<Lane>::wrapping_new(hex!(4, 0)), tile!(Lane, 1, 0));
    assert_eq!(Tile::<Screen>::wrapping_new(hex!(4, 0)), tile!(Screen, 0, 0));
    assert_eq!(tile!(Arena, 4, 0).wrapping_neighbor(E), tile!(Arena, -4, 4));
}

#[test]
fn coordinates() {
    macro_rules! every_form {
        ($($name:ident)::+ ($($board:tt)*)) => {[
            $($name)::+!($($board)* 2, -1),
            $($name)::+!($($board)* 2, -1, -1,),
            $($name)::+!($($board)* q = 2, r = -1),
            $($name)::+!($($board)* s = -1, q = 2),
            $($name)::+!($($board)* r = MINUS_ONE, s = -1),
            $($name)::+!($($board)* s = -1i32, r = -1, q = 2i16),
            $($name)::+!($($board)* RADIUS - 1, MINUS_ONE),
            $($name)::+!($($board)* 0x2, -0_1, MINUS_ONE),
            $($name)::+!($($board)* 2u128.pow(1), i8::MIN + 127),
        ]};
    }
    let (hex, vector) = (Hex::new(2, -1), HexVector::new(2, -1));
    let tile = Tile::<Arena>::new(hex).unwrap();
    assert_eq!([every_form!(hex()), every_form!(hex_macros::hex())], [[hex; 9]; 2]);
    assert_eq!([every_form!(vector()), every_form!(hex_macros::vector())], [[vector; 9]; 2]);
    assert_eq!([every_form!(tile(Arena,)), every_form!(hex_macros::tile(Arena,))], [[tile; 9]; 2]);
    assert_eq!([tile!(self::Arena, Hex::new(2, -1)), tile![Arena, hex! { 2, -1 }]], [tile; 2]);
    assert_eq!(hex!(-32768, -32768, 65536), Hex::new(i16::MIN, i16::MIN));
}

#[test]
fn directions_and_routes() {
    const N: usize = 3;
    let all = HexDirection::ALL;
    assert_eq!([dir!(E), dir!(NE), dir!(NW), dir!(W), dir!(SW), hex_macros::dir!(SE)], all);
    assert_eq!([dir!(0), dir!(1), dir!(2), dir!(3), dir!(4), dir!(5,)], all);
    assert_eq!(
        [dir!(1, 0), dir!(1, -1), dir!(0, -1), dir!(-1, 0), dir!(-1, 1), dir!(0, 1, -1)],
        all
    );
    assert_eq!([dir!(RADIUS), dir!((N)), dir!(RADIUS * 2 - 3), dir!(MINUS_ONE, 0)], [W; 4]);
    assert_eq!([route!(NE * 2, E), hex_macros::route!(NE, NE, W * 0, E,)], [[NE, NE, E]; 2]);
    assert_eq!(route!(NE * (RADIUS - 2), SW * RADIUS), [NE, SW, SW, SW]);
    assert_eq!(route!(), [E; 0]);
}

#[test]
fn patterns() {
    assert!(matches!(Hex::new(-1, 2), hex!(-1, 2)) && !matches!(Hex::new(-1, 3), hex!(-1, 2)));
    assert!(matches!(Hex::new(3, -1), hex!(0, 0) | hex!(q = RADIUS, s = -2)));
    assert!(matches!(Hex::new(1, 2), hex_macros::hex!(1, 2)));
    assert!(matches!([HexVector::new(3, 0); 2], [vector!(RADIUS, 0), vector!(3, 0, -3)]));
    assert!(matches!([NE, NE, E].as_slice(), route!(NE * 2, E)));
    assert!(matches!(Tile::new(Hex::new(3, 0)), Some(tile!(Arena, 3, 0))));
    assert!(!matches!(Tile::new(Hex::new(3, 0)), Some(tile!(Arena, Hex::ORIGIN))));
    let rise = |direction| match direction {
        dir!(E) | dir!(W) => 0,
        dir!(1) | dir!(0, -1) => 1,
        dir!(SW) | dir!(RADIUS + 2) => -1,
    };
    assert_eq!(HexDirection::ALL.map(rise), [0, 1, 1, 0, -1, -1]);
}

#[test]
fn arrays_of_walks() {
    const AT: Hex = hex!(1, 1);
    static RING: [Hex; 12] = hexes!(AT.ring(2));
    assert!(RING.into_iter().eq(AT.ring(2)));
    assert!(hexes!(AT.range(2)).into_iter().eq(AT.range(2)));
    assert!(hexes!(AT.spiral(2)).into_iter().eq(AT.spiral(2)));
    assert!(hexes!(AT.wedge(E, 2)).into_iter().eq(AT.wedge(E, 2)));
    assert_eq!(hex_macros::hexes!(AT.line_to(hex!(1, 2))), [AT, hex!(1, 2)]);
    assert_eq!(hexes!(AT.ray(E, 0)), [AT; 0]);
    assert_eq!(hexes!(tile!(Arena, 2, 0).ray(E)), [hex!(3, 0), hex!(4, 0)]);
    assert_eq!(hexes!(tile!(Lane, 0, 0).neighbors()), [hex!(1, 0)]);
    assert_eq!(hexes!(Tile::<Lane>::all()), hexes!(HexSet::<Lane>::ALL.iter()));
}

#[test]
fn tables() {
    static APART: HexMap<Lane, HexMap<Lane, u32>> =
        table!(Lane, |a| table!(Lane, |b| a.hex().distance(b.hex())));
    let step = std::hint::black_box(2);
    assert_eq!(APART[tile!(Lane, 2, 0)].as_slice(), [2, 1, 0]);
    assert_eq!(table!(Lane, |_| 7,).as_slice(), [7; 3]);
    assert_eq!(table!(Lane, |t: Tile<Lane>| -> usize { t.index() * step }).as_slice(), [0, 2, 4]);
    assert_eq!(hex_macros::table!(Lane, move |t| t.index() + step).as_slice(), [2, 3, 4]);
    let with_closure =
        table!(Lane, |t| t.neighbors().filter_map(|n| n.neighbor(E)?.neighbor(E)).count());
    assert_eq!(with_closure.as_slice(), [0, 1, 0]);
}

#[test]
fn sets_from_walks() {
    const EAST: HexSet<Lane> = hex_set!(Lane, from hex!(2, 0).range(1));
    let (at, radius) = std::hint::black_box((Hex::new(2, 0), 1));
    let (path, listed) =
        (EAST.path(tile!(Lane, 0, 0), tile!(Lane, 2, 0)).unwrap(), [at, at.neighbor(W)]);
    let forms = [
        EAST,
        hex_set!(Lane, from at.range(radius)),
        hex_set!(Lane, from at.spiral(radius),),
        hex_set!(Lane, from at.line_to(hex!(1, 0))),
        hex_set!(Lane, from Hex::ORIGIN.ray(E, 9)),
        hex_set!(Lane, from tile!(Lane, 0, 0).ray(E)),
        hex_set!(Lane, from path.tiles()),
        hex_set!(Lane, from EAST.iter()),
        hex_set!(Lane, from listed),
        hex_macros::hex_set!(Lane, from [hex!(1, 0), hex!(2, 0), hex!(9, 9)]),
    ];
    assert_eq!(forms.map(|set| set.to_string()), [". # #"; 10]);
    assert_eq!(hex_set!(Lane, from at.ring(radius)), tile!(Lane, 1, 0).into());
    assert_eq!(hex_set!(Arena, from at.wedge(W, radius)), at.wedge(W, radius).collect());
}

#[test]
fn pictures() {
    const PICTURE: &str = "# .\n #";
    const WATER: char = '#';
    static DEPTH: HexMap<Nook, u8> = hex_map!(Nook, PICTURE, { '.' => 0, WATER => RADIUS + 1, });
    const WALLS: WallSet<Nook> = wall_set!(
        Nook,
        r"
        o | o
         . \
          o"
    );
    let forms = [
        hex_set!(Nook, PICTURE),
        hex_set!(Nook, concat!("#.", "\n#"),),
        hex_macros::hex_set!(Nook, "#.\n#"),
    ];
    assert_eq!(forms, [HexSet::ALL.without(tile!(Nook, 1, 0)); 3]);
    assert_eq!(DEPTH.as_slice(), [4, 0, 4]);
    assert_eq!(
        hex_macros::hex_map!(Lane, "≈ a ≈", { 'a' => None, '≈' => Some(E) }).as_slice(),
        [Some(E), None, Some(E)]
    );
    assert_eq!(WALLS, WallSet::around(tile!(Nook, 1, 0).into()));
    assert_eq!(hex_macros::wall_set!(Lane, "o | o . o").len(), 1);
}

#[test]
fn generic_code() {
    const fn around<B: Board, const R: u32>(center: Hex) -> HexSet<B> {
        hex_set!(B, from center.range(R))
    }
    const fn filled<B: Board, T: Copy>(value: T) -> HexMap<B, T> {
        table!(B, |_| value)
    }
    fn literals<B: Board>() -> (Option<Tile<B>>, HexDirection, HexSet<Lane>, usize) {
        let count = hexes!(Hex::ORIGIN.ring(1)).len() + route!(E * RADIUS).len();
        (Tile::new(hex!(RADIUS - 2, 0)), dir!(RADIUS), hex_set!(Lane, "###"), count)
    }
    struct Robot<B>(B);
    impl<B: Board> Robot<B> {
        const REACH: u32 = 1;
        const NEAR: HexSet<B> = hex_set!(B, from Hex::ORIGIN.range(Self::REACH));
        const FAR: HexMap<B, u32> = table!(B, |t| t.hex().distance(hex!(0, 0)) + Self::REACH);
    }
    assert_eq!(const { around::<Arena, 1>(Hex::ORIGIN) }, Robot::NEAR);
    assert_eq!(Robot::<Lane>::FAR.as_slice(), [1, 2, 3]);
    assert_eq!(const { filled::<Lane, _>('x') }.as_slice(), ['x'; 3]);
    assert_eq!(literals(), (Some(tile!(Lane, 1, 0)), W, HexSet::ALL, 9));
}

#[test]
fn arguments_from_another_macro() {
    macro_rules! forward {
        ($name:ident = $shape:expr, $board:ty, $sum:expr, $low:literal, $way:ident, $picture:expr) => {{
            board!($name = $shape);
            let table = table!($board, |_| $sum * 2);
            (
                <$name>::LEN,
                hex!($sum * 2, $low),
                dir!($way),
                route!($way * $sum),
                table,
                hex_set!($board, $picture),
            )
        }};
    }
    assert_eq!(
        forward!(Made = hexagon(RADIUS), Lane, 1 + 1, -1, NE, "..."),
        (37, Hex::new(4, -1), NE, [NE; 2], HexMap::filled(4), HexSet::EMPTY)
    );
}

mod with_no_names_in_scope {
    #![no_implicit_prelude]
    #![allow(dead_code, non_camel_case_types)]

    use ::hex_core as grid;

    struct Hex;
    struct Option;
    struct usize;
    mod core {}
    mod hex_core {}

    grid::board!(T = rhombus(2, 1));
    const _: () = {
        let (set, walls) = (grid::hex_set!(T, "#."), grid::wall_set!(T, "o|o"));
        ::core::assert!(set.equals(grid::hex_set!(T, from grid::hexes!(grid::hex!(0, 0).ring(0)))));
        ::core::assert!(walls.contains(grid::tile!(T, 0, 0), grid::dir!(E)));
        ::core::assert!(grid::table!(T, |t| t.index()).as_slice()[1] == 1);
        ::core::assert!(grid::hex_map!(T, "ab", { 'a' => 1, 'b' => 2 }).as_slice()[1] == 2);
    };
}

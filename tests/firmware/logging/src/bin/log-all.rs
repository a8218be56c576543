//! Logs every type, each value followed by the text that it must decode to.
#![no_std]
#![no_main]

use core::fmt::Debug;

use defmt::{Debug2Format, Format, println};
use hex_core::{Action, Corner, Doubled, Edge, Hex, HexDirection, HexMap, HexSet, Layout};
use hex_core::{
    CornerMap, DirectionSet, EdgeMap, Symmetry, board, dir, hex, pattern, route, tile, vector,
};
use hex_core::{MotionCosts, Offset, PictureError, PixelLayout, Point, Pose, Tile, WallSet};
use {cortex_m as _, defmt_semihosting as _};

board!(Dot = hexagon(0));
board!(Small = hexagon(1));

fn reads(value: impl Format, text: &str) {
    println!("{}", value);
    println!("{=str}", text);
}

fn as_debug(value: impl Format + Debug) {
    println!("{}", value);
    println!("{}", Debug2Format(&value));
}

fn geometry() {
    reads(hex!(2, -1), "Hex(2, -1)");
    reads(vector!(-32768, 300), "HexVector(-32768, 300)");
    reads(HexDirection::ALL, "[E, NE, NW, W, SW, SE]");
    reads(Pose::new(hex!(2, -1), dir!(NE)), "Hex(2, -1) facing NE");
    reads(Edge::new(hex!(0, 0), dir!(NE)), "Edge[Hex(1, -1), Hex(0, 0)]");
    reads(Corner::new(hex!(0, 0), dir!(E)), "Corner[Hex(1, -1), Hex(0, 0), Hex(1, 0)]");
    reads(
        Layout::new(300).with_y_up().with_origin(Point::new(1000, -5)),
        "Layout { pitch: 300, origin: Point(1000, -5), flat_top: false, y_up: true }",
    );
    reads(
        PixelLayout::flat(14, 12, 6).with_origin(Point::new(7, -6)),
        "PixelLayout { width: 14, height: 12, side: 6, origin: Point(7, -6), flat_top: true }",
    );
    reads(DirectionSet::EMPTY.with(dir!(W)).with(dir!(E)), "DirectionSet([E, W])");
    reads(Symmetry::REFLECT_Q, "Symmetry::ALL[7]");
    reads(pattern!("* *"), "Pattern([HexVector(0, 0), HexVector(1, 0)])");
    as_debug([Offset::OddR, Offset::EvenR, Offset::OddQ, Offset::EvenQ]);
    as_debug([hex_core::Cover::Touched, hex_core::Cover::Centered, hex_core::Cover::Whole]);
    as_debug([Doubled::Width, Doubled::Height]);
}

fn boards() {
    let (west, east) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    let open: HexSet<Small> = "##\n#.#\n..".parse().unwrap();
    reads(west, "Tile(-1, 0)");
    reads(open, "HexSet([17])");
    reads(HexMap::<Small, usize>::from_fn(Tile::index), "HexMap([0, 1, 2, 3, 4, 5, 6])");
    reads(EdgeMap::<Dot, usize>::from_fn(|_, side| side.index()), "EdgeMap([0, 1, 2, 3, 4, 5])");
    reads(CornerMap::<Dot, u8>::filled(7), "CornerMap([7, 7, 7, 7, 7, 7])");
    reads(
        WallSet::<Small>::from_iter([Edge::new(hex!(0, 0), dir!(E))]),
        "WallSet([HexSet([08]), HexSet([00]), HexSet([00])])",
    );
    reads(
        open.distances(west.into()),
        "DistanceField([Some(1), Some(2), Some(0), None, Some(3), None, None])",
    );
    reads(
        hex_core::Terrain::new(&open).cost_field(west.into(), &HexMap::filled(2)),
        "CostField([Some(2), Some(4), Some(0), None, Some(6), None, None])",
    );
    reads(
        hex_core::Terrain::new(&open).reach(west, 2, &HexMap::filled(2)),
        "Reach([Some(2), None, Some(0), None, None, None, None])",
    );
    as_debug(hex_core::Step { from: west, to: east, direction: dir!(W), spent: 7 });
    as_debug(hex_core::Spot { tile: west, facing: dir!(W), state: 7 });
    reads(
        hex_core::OneWay { cost: 2, exits: dir!(W).into() },
        "OneWay { cost: 2, exits: DirectionSet([W]) }",
    );
    let mut cramped = hex_core::StateSearch::<Small, 1>::new();
    cramped.start(hex_core::Spot::new(west));
    cramped.offer(hex_core::Spot::new(east), 1);
    as_debug(cramped.settle().unwrap_err());
    reads(open.path(west, east).unwrap(), "Path(Tile(-1, 0), [NE, E, SE])");
    reads(
        open.nearest(west, east.into()).unwrap(),
        "Nearest { tile: Tile(1, 0), steps: 3, first_step: Some(NE) }",
    );
    let (bot, costs) = (Pose::new(west.hex(), dir!(E)), MotionCosts { step: 2, turn: 3 });
    as_debug(costs);
    as_debug([Action::Step, Action::TurnLeft, Action::TurnRight]);
    reads(
        open.plan(bot, tile!(Small, 1, -1), Some(dir!(SE)), costs).unwrap(),
        "Plan(Hex(-1, 0) facing E, [TurnLeft, Step, TurnRight, Step, TurnRight], cost 13)",
    );
    reads(open.plan(bot, west, None, costs).unwrap(), "Plan(Hex(-1, 0) facing E, [], cost 0)");
    reads(
        open.try_follow(west, &route!(NE, NE)).unwrap_err(),
        "RouteError { index: 1, from: Hex(0, -1), direction: NE, obstacle: Rim, flat: false }",
    );
    as_debug(open.try_follow(west, &route!(E)).unwrap_err().obstacle);
    as_debug(WallSet::ALL.try_follow(east, &route!(W)).unwrap_err().obstacle);
}

fn errors() {
    as_debug(Layout::try_new(0).unwrap_err());
    as_debug(PixelLayout::try_pointy(1, 12, 6).unwrap_err());
    as_debug(PixelLayout::try_pointy(14, 20_000, 6).unwrap_err());
    as_debug(PixelLayout::try_pointy(14, 12, 15).unwrap_err());
    as_debug(PixelLayout::try_flat(14, 12, 15).unwrap_err());
    as_debug(HexSet::<Small>::from_bytes(&[1, 2]).unwrap_err());
    as_debug(HexSet::<Small>::from_bytes(&[255]).unwrap_err());
    as_debug(Hex::round(f32::NAN, 0.0).unwrap_err());
    as_debug(Hex::from_doubled(Doubled::Width, 3, -2).unwrap_err());
    for text in ["", "n", "s", "up"] {
        as_debug(HexDirection::parse(text).unwrap_err());
    }
    for text in ["e", "w", "up"] {
        as_debug(HexDirection::parse_flat(text).unwrap_err());
    }
    for text in ["", "1,x", "1,99999999999", "(1,2", "1,2;", "1", "q=1,q=2", "1,1,1", "0,40000"] {
        as_debug(Hex::parse(text).unwrap_err());
    }
    as_debug(Hex::parse("1,000, -1").unwrap_err());
}

fn picture_error(error: PictureError) {
    as_debug(error.kind());
}

fn picture_errors() {
    for text in [".x", ".é", ".\u{1f600}", ".", "...", "..\n...", "..\n...\n..\n.."] {
        picture_error(HexSet::<Small>::parse(text).unwrap_err());
    }
    reads(
        HexSet::<Small>::parse(".x").unwrap_err(),
        "PictureError { line: 1, column: 2, kind: UnknownSymbol(x) }",
    );
    let letters = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map(|symbol| (symbol, 0));
    for len in 0..=letters.len() {
        picture_error(HexMap::<Small, u8>::parse("?", &letters[..len]).unwrap_err());
    }
    for legend in [[('a', 0), ('a', 1)], [('a', 0), (' ', 1)]] {
        picture_error(HexMap::<Small, u8>::parse("aa", &legend).unwrap_err());
    }
    picture_error(HexMap::<Small, u8>::filled(1).picture(&letters).err().unwrap());
}

fn grid_errors() {
    board!(Field = rectangle(2, 2));
    let cells = ["x", ",1", "1,,", "1.5", "1.000", "-1", "256", "\"1", "1,2\n3;4", "1;2\n3 4"];
    let rows = ["1e3", "1", "1 2 3", "1 2", "1,2\n,\n3,4", "1 2\n3 4\n5", ",a\n0,5\n1,7"];
    for text in cells.into_iter().chain(rows) {
        let error = HexMap::<Field, u8>::parse_grid(text).unwrap_err();
        as_debug(error);
    }
}

#[runtime::entry]
fn main() -> ! {
    geometry();
    boards();
    errors();
    picture_errors();
    grid_errors();
    println!("finished");
    semihosting::process::exit(0)
}

//! The values that every release wrote.

use hex_core::{Action, Board, Corner, Edge, Hex, HexDirection, HexMap, HexSet, HexVector, Layout};
use hex_core::{MotionCosts, Point, Pose, Tile, WallSet, board};
use serde::{Deserialize, Serialize};

board!(pub Hexagon = hexagon(8));
board!(pub Rhombus = rhombus(11, 7));
board!(pub Rectangle = rectangle(9, 8));
board!(pub Triangle = triangle(12));
board!(pub Huge = hexagon(110));

pub const LEGEND: [(char, u16); 3] = [('.', 0), ('~', 1), ('≈', 2)];

/// Depends on the position alone, so that a change in the order of tiles shows.
pub fn noise<B: Board>(tile: Tile<B>, salt: usize) -> u16 {
    let seed = (tile.hex().q as i32 * 1009 + tile.hex().r as i32 * 31 + salt as i32 * 7919) as u32;
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as u16
}

pub fn open<B: Board>() -> HexSet<B> {
    HexSet::from_fn(|tile| noise(tile, 0) % 5 != 0)
}

pub fn costs<B: Board>() -> HexMap<B, u16> {
    HexMap::from_fn(|tile| noise(tile, 1) % 3)
}

/// Has no wall on the rim, since format versions 1 and 2 stored none.
pub fn walls<B: Board>() -> WallSet<B> {
    let mut walls = WallSet::EMPTY;
    for tile in Tile::all() {
        for direction in HexDirection::ALL {
            if noise(tile, 2 + direction.index()) % 7 == 0 && tile.neighbor(direction).is_some() {
                walls.insert(tile, direction);
            }
        }
    }
    walls
}

pub fn on_board<B: Board>() -> (HexSet<B>, HexMap<B, u16>, WallSet<B>, Tile<B>) {
    (open(), costs(), walls(), Tile::all().last().unwrap())
}

pub const FAR: Hex = Hex::new(-300, 7);

pub type Values = (
    [Hex; 2],
    HexVector,
    [HexDirection; 6],
    Pose,
    [Edge; 6],
    [Corner; 6],
    Point,
    [Layout; 3],
    MotionCosts,
    [Action; 3],
);

pub fn values() -> Values {
    let layout = Layout::new(300).with_origin(Point::new(1, -2));
    (
        [FAR, Hex::new(i16::MIN, i16::MAX)],
        HexVector::new(2, -1),
        HexDirection::ALL,
        Pose::new(FAR, HexDirection::SW),
        HexDirection::ALL.map(|direction| Edge::new(FAR, direction)),
        HexDirection::ALL.map(|direction| Corner::new(FAR, direction)),
        Point::new(100_000, -5),
        [layout, layout.with_flat_top(), layout.with_y_up()],
        MotionCosts { step: 2, turn: 300 },
        [Action::Step, Action::TurnLeft, Action::TurnRight],
    )
}

/// A user's saved game, with every type of format version 1. A migration replaces the parameters.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
pub struct Save<S = HexSet<Rectangle>, W = WallSet<Rectangle>, E = Edge, C = Corner> {
    title: String,
    set: S,
    walls: W,
    doors: Vec<E>,
    tower: C,
    costs: HexMap<Rectangle, u16>,
    tile: Tile<Rectangle>,
    hex: Hex,
    vector: HexVector,
    direction: HexDirection,
    pose: Pose,
    point: Point,
    layout: Layout,
    motion: MotionCosts,
    actions: [Action; 3],
}

pub fn save() -> Save {
    let (set, costs, walls, tile) = on_board();
    let ([hex, _], vector, _, pose, doors, [tower, ..], point, [_, layout, _], motion, actions) =
        values();
    Save {
        title: "Side(hex: 1)".into(),
        set,
        walls,
        doors: doors.into(),
        tower,
        costs,
        tile,
        hex,
        vector,
        direction: HexDirection::NW,
        pose,
        point,
        layout,
        motion,
        actions,
    }
}

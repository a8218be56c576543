//! Seeded levels.

use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, Tile, WallSet};
use oorandom::Rand32;

/// Open tiles, and two that are connected.
#[derive(Clone, Copy)]
pub struct Level<B: Board> {
    pub open: HexSet<B>,
    pub from: Tile<B>,
    pub to: Tile<B>,
}

/// The west and east corners of a hexagon.
pub fn far_corners<B: Board>() -> (Tile<B>, Tile<B>) {
    let center: Tile<B> = Tile::new(Hex::ORIGIN).unwrap();
    (center.ray(HexDirection::W).last().unwrap(), center.ray(HexDirection::E).last().unwrap())
}

/// 20% of the tiles blocked.
pub fn scattered<B: Board>(dice: &mut Rand32) -> HexSet<B> {
    HexSet::from_fn(|_| dice.rand_range(0..100) >= 20)
}

/// 20% of the tiles blocked, and a way across from corner to corner.
pub fn across<B: Board>(dice: &mut Rand32) -> Level<B> {
    let (from, to) = far_corners();
    loop {
        let open: HexSet<B> = scattered(dice).with(from).with(to);
        if open.steps(from, to).is_some() {
            return Level { open, from, to };
        }
    }
}

/// 20% of the tiles blocked, and two tiles exactly `steps` apart.
pub fn apart<B: Board>(steps: u32, dice: &mut Rand32) -> Level<B> {
    loop {
        let from: Tile<B> = Tile::from_index(dice.rand_range(0..B::LEN as u32) as usize).unwrap();
        let open: HexSet<B> = scattered(dice).with(from);
        if let Some(to) = (open.within(from, steps) - open.within(from, steps - 1)).first() {
            return Level { open, from, to };
        }
    }
}

/// 20% of the tiles blocked, and two connected tiles at least `distance` apart.
pub fn far_apart<B: Board>(distance: u32, dice: &mut Rand32) -> Level<B> {
    loop {
        let [from, to] =
            [(); 2].map(|()| Tile::from_index(dice.rand_range(0..B::LEN as u32) as usize).unwrap());
        if from.hex().distance(to.hex()) >= distance {
            let open = scattered(dice).with(from).with(to);
            if open.steps(from, to).is_some() {
                return Level { open, from, to };
            }
        }
    }
}

/// A cost for each tile, from 1 to `dearest`.
pub fn costs<B: Board>(dearest: u16, dice: &mut Rand32) -> HexMap<B, u16> {
    HexMap::from_fn(|_| 1 + dice.rand_range(0..dearest.into()) as u16)
}

/// A cost of 1, but of 4 in five patches of radius 4.
pub fn patches<B: Board>(dice: &mut Rand32) -> HexMap<B, u16> {
    let centers: [Tile<B>; 5] =
        [(); 5].map(|()| Tile::from_index(dice.rand_range(0..B::LEN as u32) as usize).unwrap());
    HexMap::from_fn(
        |tile| if centers.iter().any(|center| center.distance(tile) <= 4) { 4 } else { 1 },
    )
}

/// One corridor that winds through every other row, from end to end.
pub fn corridor<B: Board>() -> Level<B> {
    winding(|hex| hex.r, HexDirection::E)
}

/// The same across the rows.
pub fn corridor_across<B: Board>() -> Level<B> {
    winding(|hex| hex.q, HexDirection::SE)
}

fn winding<B: Board>(lane: fn(Hex) -> i16, along: HexDirection) -> Level<B> {
    let open = HexSet::from_fn(|tile: Tile<B>| match lane(tile.hex()).rem_euclid(4) {
        1 => tile.neighbor(along).is_none(),
        3 => tile.neighbor(along.opposite()).is_none(),
        _ => true,
    });
    let from = open.iter().min_by_key(|tile| lane(tile.hex())).unwrap();
    let field = open.distances(from.into());
    assert!(open.flood(from) == open);
    Level { open, from, to: open.iter().max_by_key(|&tile: &Tile<B>| field.at(tile)).unwrap() }
}

/// Walls on some of the edges between tiles, and on no seam.
pub fn walls<B: Board>(percent: u32, dice: &mut Rand32) -> WallSet<B> {
    let inner = WallSet::<B>::ALL.iter().filter(|edge| Tile::<B>::new(edge.hexes()[1]).is_some());
    inner.filter(|_| dice.rand_range(0..100) < percent).collect()
}

/// 30% of the edges walled, and a way across from corner to corner.
pub fn walled<B: Board>(dice: &mut Rand32) -> WallSet<B> {
    let (from, to) = far_corners();
    loop {
        let walls = walls(30, dice);
        if walls.steps(from, to).is_some() {
            return walls;
        }
    }
}

/// Sixteen rooms, with a door in each wall between two.
pub const ROOMS: HexSet<crate::Floor32> =
    HexSet::from_map(&hex_core::table!(crate::Floor32, |tile| {
        let (x, y) = (tile.index() % 32, tile.index() / 32);
        let door = (x / 8 * 5 + y / 8 * 3 + 1) % 7;
        match (x % 8 == 7 && x < 31, y % 8 == 7 && y < 31) {
            (false, false) => true,
            (true, false) => y % 8 == door,
            (false, true) => x % 8 == door,
            (true, true) => false,
        }
    }));

//! The same jobs on hexal and heapless, with flat arrays for every look-up.

use baselines::Radius8;
use heapless::Deque;
use heapless::binary_heap::{BinaryHeap, Min};
use hex_core::{HexDirection, HexSet, Point, Tile, WallSet};

use crate::jobs::{COSTS, PITCH};

pub type Hex = hexal::Hex<i16>;

/// The board's bounding rhombus with a closed margin, so that no step needs an on-board test.
const SIDE: usize = 19;
pub type Grid<T> = [T; SIDE * SIDE];
pub const UNREACHED: u8 = u8::MAX;

pub fn hex(tile: Tile<Radius8>) -> Hex {
    Hex::new(tile.hex().q, tile.hex().r)
}

pub fn cell(hex: Hex) -> usize {
    (hex.r + 9) as usize * SIDE + (hex.q + 9) as usize
}

pub fn open_grid(open: &HexSet<Radius8>) -> Grid<bool> {
    let mut grid: Grid<bool> = [false; SIDE * SIDE];
    for tile in open {
        grid[cell(hex(tile))] = true;
    }
    grid
}

/// For each tile, a bit for each of hexal's neighbors that can be stepped to.
pub fn exit_grid(walls: &WallSet<Radius8>) -> Grid<u8> {
    let mut grid: Grid<u8> = [0; SIDE * SIDE];
    for tile in Tile::<Radius8>::all() {
        for (side, next) in hex(tile).neighbors().into_iter().enumerate() {
            let direction: HexDirection = tile.hex().direction_to((next.q, next.r).into()).unwrap();
            grid[cell(hex(tile))] |= u8::from(!walls.contains(tile, direction)) << side;
        }
    }
    grid
}

#[inline(never)]
pub fn steps(open: &Grid<bool>, from: Hex, to: Hex) -> Option<u32> {
    let mut unseen: Grid<bool> = *open;
    let mut queue: Deque<(Hex, u8), 128> = Deque::new();
    unseen[cell(from)] = false;
    queue.push_back((from, 0)).ok()?;
    while let Some((hex, steps)) = queue.pop_front() {
        for next in hex.neighbors() {
            if core::mem::take(&mut unseen[cell(next)]) {
                if next == to {
                    return Some(u32::from(steps) + 1);
                }
                queue.push_back((next, steps + 1)).ok()?;
            }
        }
    }
    None
}

#[inline(never)]
pub fn distances(exits: &Grid<u8>, from: Hex) -> Option<Grid<u8>> {
    let mut field: Grid<u8> = [UNREACHED; SIDE * SIDE];
    let mut queue: Deque<Hex, 128> = Deque::new();
    field[cell(from)] = 0;
    queue.push_back(from).ok()?;
    while let Some(hex) = queue.pop_front() {
        let (open, steps): (u8, u8) = (exits[cell(hex)], field[cell(hex)] + 1);
        for (side, next) in hex.neighbors().into_iter().enumerate() {
            if open >> side & 1 != 0 && field[cell(next)] == UNREACHED {
                field[cell(next)] = steps;
                queue.push_back(next).ok()?;
            }
        }
    }
    Some(field)
}

/// A*, aimed by the distance left. The cost alone: it keeps no way back, which favors it.
#[inline(never)]
pub fn plan_cost(open: &Grid<bool>, from: Hex, to: Hex) -> Option<u64> {
    let ahead: [Hex; 6] = Hex::new(0, 0).neighbors();
    let east: usize = ahead.iter().position(|step: &Hex| *step == Hex::new(1, 0))?;
    let mut best: Grid<[u16; 6]> = [[u16::MAX; 6]; SIDE * SIDE];
    // The estimated total, q, r and facing in one word, which compares in one instruction.
    let left = |hex: Hex| hex.distance(to) as u16 * COSTS.step;
    let pack = |cost: u16, hex: Hex, facing: usize| -> u32 {
        u32::from(cost + left(hex)) << 16
            | ((hex.q + 9) as u32) << 8
            | ((hex.r + 9) as u32) << 3
            | facing as u32
    };
    let mut heap: BinaryHeap<u32, Min, 384> = BinaryHeap::new();
    best[cell(from)][east] = 0;
    heap.push(pack(0, from, east)).ok()?;
    while let Some(entry) = heap.pop() {
        let (total, facing): (u16, usize) = ((entry >> 16) as u16, entry as usize & 7);
        let hex: Hex = Hex::new((entry >> 8 & 31) as i16 - 9, (entry >> 3 & 31) as i16 - 9);
        let cost = total - left(hex);
        if hex == to {
            return Some(cost.into());
        }
        if cost > best[cell(hex)][facing] {
            continue;
        }
        for (next, turned, price) in [
            (hex + ahead[facing], facing, COSTS.step),
            (hex, if facing == 5 { 0 } else { facing + 1 }, COSTS.turn),
            (hex, if facing == 0 { 5 } else { facing - 1 }, COSTS.turn),
        ] {
            if open[cell(next)] && cost + price < best[cell(next)][turned] {
                best[cell(next)][turned] = cost + price;
                heap.push(pack(cost + price, next, turned)).ok()?;
            }
        }
    }
    None
}

/// The usual way: fractional cube coordinates, rounded. It multiplies by reciprocals.
#[inline(never)]
pub fn locate(point: Point) -> (i32, i32) {
    let r: f32 = point.y as f32 * (1.154_700_5 / PITCH as f32);
    let q: f32 = point.x as f32 * (1.0 / PITCH as f32) - r * 0.5;
    let round = |value: f32| -> (i32, f32) {
        let whole: i32 = (value + 0.5f32.copysign(value)) as i32;
        (whole, (value - whole as f32).abs())
    };
    let ((q, q_error), (r, r_error), (s, s_error)) = (round(q), round(r), round(-q - r));
    if q_error > r_error && q_error > s_error {
        (-r - s, r)
    } else if r_error > s_error {
        (q, -q - s)
    } else {
        (q, r)
    }
}

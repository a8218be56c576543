//! The win test of Hex on 11 by 11, by hand. Tile (q, r) is bit `11 * r + q` of a `u128`.

use hex_core::{HexSet, board};

board!(pub Game = rhombus(11, 11));

pub const NORTH: u128 = (1 << 11) - 1;
pub const SOUTH: u128 = NORTH << 110;
pub const WEST: u128 = ((1 << 121) - 1) / NORTH;
pub const EAST: u128 = WEST << 10;

#[must_use]
pub fn bits(set: &HexSet<Game>) -> u128 {
    set.iter().map(|tile| 1 << tile.index()).sum()
}

#[must_use]
pub fn set(bits: u128) -> HexSet<Game> {
    HexSet::from_fn(|tile| bits >> tile.index() & 1 == 1)
}

/// Grows the stones on one side until they touch the other, or stop growing.
#[inline]
#[must_use]
pub fn connects(stones: u128, from: u128, to: u128) -> bool {
    let mut reached: u128 = stones & from;
    while reached & to == 0 {
        let (east, west) = (reached | (reached & !EAST) << 1, reached | (reached & !WEST) >> 1);
        let grown: u128 = (east | west | east >> 11 | west << 11) & stones;
        if grown == reached {
            return false;
        }
        reached = grown;
    }
    true
}

//! The exit that points most nearly at a goal, as the crow flies.
//!
//! Six lines through a tile, 30 degrees apart, cut the plane into twelve *sectors*, counted from east
//! to the left. All the goals in one sector rank the exits alike.

use crate::coord::{DirectionSet, Hex, HexDirection};

pub(in crate::search) const SECTORS: usize = 12;

/// How far `hex` is to the left of each line through the origin, each in a unit of its own.
#[inline]
pub(in crate::search) const fn leftness(hex: Hex) -> [i32; 6] {
    let (q, r) = (hex.q as i32, hex.r as i32);
    [-r, -q - 2 * r, -q - r, -2 * q - r, -q, r - q]
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::search) const fn sector(from: Hex, to: Hex) -> usize {
    let ([a, b, c, d, e, f], [u, v, w, x, y, z]) = (leftness(from), leftness(to));
    let lines = (v > b) as usize
        + (w > c) as usize
        + (x > d) as usize
        + (y > e) as usize
        + (z > f) as usize;
    if u > a { lines } else { SECTORS - 1 - lines }
}

/// The one of `exits` that is nearest to `sector`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::search) const fn toward(exits: DirectionSet, sector: usize) -> HexDirection {
    let mut direction = HexDirection::E.plus(sector.div_ceil(2) as u8);
    let mut turn: u8 = 1;
    // It looks to one side and then the other, further each time.
    while turn < 6 && !exits.contains(direction) {
        direction = direction.plus(if (turn as usize + sector) % 2 == 1 { turn } else { 6 - turn });
        turn += 1;
    }
    direction
}

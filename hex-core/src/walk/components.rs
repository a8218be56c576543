//! Arithmetic for telling where a tile lies in a walk.

use crate::coord::{Hex, HexVector};

/// How many steps of `first` and of `second` lead from `from` to `to`. They must be the vectors of
/// directions that are not parallel.
#[inline]
pub(crate) const fn components(
    from: Hex,
    to: Hex,
    first: HexVector,
    second: HexVector,
) -> (i32, i32) {
    let (q, r) = (to.q as i32 - from.q as i32, to.r as i32 - from.r as i32);
    // Cramer's rule. The determinant is 1 or -1, so it is its own inverse.
    let sign = (first.q * second.r - first.r * second.q) as i32;
    (
        sign * (q * second.r as i32 - r * second.q as i32),
        sign * (r * first.q as i32 - q * first.r as i32),
    )
}

#[inline]
pub(super) const fn lesser(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}

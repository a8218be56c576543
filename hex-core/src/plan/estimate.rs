//! The least that is left to do, were nothing in the way.

use core::ops::Range;

use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection, Sextant};
use crate::search::Terrain;
use crate::search::price::Prices;

/// The turns between two facings, the shorter way round.
#[inline]
pub(super) const fn turns(a: HexDirection, b: HexDirection) -> u32 {
    let apart = (a as u32).abs_diff(b as u32);
    if apart > 3 { 6 - apart } else { apart }
}

/// The fewest steps, and the fewest turns, that take a bot to another tile. A way must go in both
/// of the directions that the goal lies between, or turn through them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn steps_and_turns(from: Hex, facing: HexDirection, to: Hex) -> (u32, u32) {
    let Sextant { favored, other, favored_steps, other_steps } = Sextant::between(from, to);
    let first = if favored_steps > 0 { turns(facing, favored) } else { 0 };
    let second = if other_steps > 0 { turns(facing, other) } else { 0 };
    (favored_steps + other_steps, if first > second { first } else { second })
}

/// The fewest steps to `to`, or to its place on one of the first `copies` around the board.
#[inline(never)]
pub(super) const fn steps_across_seams<B: Board>(from: Tile<B>, to: Tile<B>, copies: u8) -> u32 {
    from.offset_across_seams(to, copies).1
}

/// The least price of the open tiles with these indices. A blocked tile's price
/// is often zero, and only a first step can leave one, which is never estimated.
#[inline]
pub(super) const fn least_price<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    prices: Prices<'_>,
    Range { start: mut index, end }: Range<usize>,
) -> u16 {
    let mut least: u16 = u16::MAX;
    while index < end {
        let lowest: u16 = prices.least_at(index);
        if lowest < least && terrain.is_open(Tile::numbered(index)) {
            least = lowest;
        }
        index += 1;
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A* needs this: no move may lower the estimate by more than it costs.
    #[test]
    fn the_estimate_is_consistent() {
        let places = (-4..=4).flat_map(|q| (-4..=4).map(move |r| Hex::new(q, r)));
        for (from, facing) in places.flat_map(|hex| HexDirection::ALL.map(|facing| (hex, facing))) {
            let left = |hex, facing| steps_and_turns(hex, facing, Hex::ORIGIN);
            let (here, ahead) = (left(from, facing), left(from.neighbor(facing), facing));
            assert!(here.0 <= ahead.0 + 1 && here.1 <= ahead.1, "{from} {facing}");
            assert!(here.1.abs_diff(left(from, facing + 1).1) <= 1, "{from} {facing}");
        }
    }
}

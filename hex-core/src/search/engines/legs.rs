//! Whether the segment between two centers touches anything.
//!
//! It is the walk of `layout::beam`, in small whole numbers since both ends are centers. The leg is
//! `long` steps `ahead` and no more than that `aside`, which is 60 degrees off. It leaves each tile
//! by one of those two edges or by the edge `away`, on the other side of `ahead`, and the offsets of
//! the two corners between them say which. A leg that meets a corner is walked on both sides of it.

use crate::board::{Bits, Board};
use crate::coord::{Hex, HexDirection, Sextant};
use crate::search::Terrain;
use crate::search::price::Prices;
use crate::set::words::has_bit;
use crate::support::control::some;

/// The least price of `steps` from the tile at `bit`, up to any that is forbidden or leaves the board.
pub(in crate::search) const fn least_price<B: Board>(
    prices: Prices<'_>,
    mut bit: u32,
    mut steps: &[HexDirection],
) -> u16 {
    let mut least: u16 = u16::MAX;
    while let [direction, rest @ ..] = steps {
        let Some(price) = price_from::<B>(prices, bit, *direction) else { break };
        least = if price < least { price } else { least };
        (bit, steps) = (Bits::<B>::step(bit, *direction), rest);
    }
    least
}

#[inline]
pub(in crate::search) const fn price_from<B: Board>(
    prices: Prices<'_>,
    bit: u32,
    direction: HexDirection,
) -> Option<u16> {
    let next: usize = some!(Bits::<B>::index_at(Bits::<B>::step(bit, direction)));
    prices.step(some!(Bits::<B>::index_at(bit)), direction, next)
}

/// The price of the dearest step of the leg from the tile at `from`, which has this `bit`, to `to`,
/// if the leg is clear. It must touch only open tiles and, if `PRICED`, no step from one of them to
/// the next may be forbidden or cost more than the `limit`.
pub(in crate::search) const fn dearest_if_clear<B: Board, const WALLS: bool, const PRICED: bool>(
    terrain: Terrain<'_, B, WALLS>,
    bit: u32,
    from: Hex,
    to: Hex,
    limit: Option<(Prices<'_>, u16)>,
) -> Option<u16> {
    let Sextant { favored, other, favored_steps, other_steps } = Sextant::between(from, to);
    let (ahead, long, aside, short) = if favored_steps >= other_steps {
        (favored, favored_steps as i32, other, other_steps as i32)
    } else {
        (other, other_steps as i32, favored, favored_steps as i32)
    };
    let away = ahead.plus(if aside as u8 == ahead.plus(1) as u8 { 5 } else { 1 });
    // With a hair of 0 a corner on the leg counts as `aside` of it, and with 1 as `away`.
    let (mut hair, mut dearest) = (0, 0);
    loop {
        // A center's offset is three times its cross product with the leg, and grows `aside`.
        let (mut here, mut offset, mut met_corner) = (bit, 0, false);
        // Twice the steps `ahead`, and those `aside` or `away`, that are left.
        let mut left = 2 * long + short;
        while left > 0 {
            let (aside_corner, away_corner) = (offset + long - short, offset - long - 2 * short);
            met_corner |= aside_corner == 0 || away_corner == 0;
            let (direction, gain, progress) = if aside_corner < hair {
                (aside, long, 1)
            } else if away_corner >= hair {
                (away, -long - short, 1)
            } else {
                (ahead, -short, 2)
            };
            if let (true, Some((prices, most))) = (PRICED, limit) {
                match price_from::<B>(prices, here, direction) {
                    Some(price) if price <= dearest => {}
                    Some(price) if price <= most => dearest = price,
                    _ => return None,
                }
            }
            here = terrain.step(here, direction);
            if !has_bit(terrain.open(), here) {
                return None;
            }
            // Neither walk crosses a wall that the leg runs along.
            let is_alongside = WALLS && aside_corner == 0 && hair == 1;
            if is_alongside && !has_bit(terrain.open(), terrain.step(here, away)) {
                return None;
            }
            (offset, left) = (offset + 3 * gain, left - progress);
        }
        if !met_corner || hair == 1 {
            return Some(dearest);
        }
        hair = 1;
    }
}

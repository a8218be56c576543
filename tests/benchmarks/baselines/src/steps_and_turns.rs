//! The job of `plan`, as a caller's moves: a step costs 2, and a turn 3.

use hex_core::{Board, Hex, HexDirection, OutOfRoom, Spot, StateSearch, Terrain};

use crate::levels::Level;

/// The least cost from `from` to `to` of a bot that has each facing: 2 a step, 3 more if a step ahead
/// leads no nearer, and 3 more if the goal is on no straight line.
#[inline(always)]
fn estimate(from: Hex, to: Hex) -> impl Fn(HexDirection) -> u32 {
    let (q, r) = (i32::from(to.q) - i32::from(from.q), i32::from(to.r) - i32::from(from.r));
    let s: i32 = -q - r;
    let bend: u32 = if q == 0 || r == 0 || s == 0 { 0 } else { 3 };
    let least: u32 = q.unsigned_abs() + r.unsigned_abs() + s.unsigned_abs() + bend;
    move |facing| {
        let leads_nearer: bool = match facing {
            HexDirection::E => q > 0 && s < 0,
            HexDirection::NE => q > 0 && r < 0,
            HexDirection::NW => s > 0 && r < 0,
            HexDirection::W => s > 0 && q < 0,
            HexDirection::SW => r > 0 && q < 0,
            HexDirection::SE => r > 0 && s < 0,
        };
        if leads_nearer || least == 0 { least } else { least + 3 }
    }
}

/// For a peer, which asks for one estimate at a time.
pub fn left<B: Board>(level: &Level<B>, spot: Spot<B>) -> u32 {
    estimate(spot.tile.hex(), level.to.hex())(spot.facing)
}

/// The spot at the goal and its cost, for a bot that starts facing east.
#[inline]
pub fn search<B: Board, const ROOM: usize>(
    search: &mut StateSearch<B, ROOM>,
    level: &Level<B>,
) -> Result<Option<(Spot<B>, u32)>, OutOfRoom> {
    let (floor, goal) = (Terrain::new(&level.open), level.to.hex());
    search.start(Spot::new(level.from));
    while let Some((here, spent)) = search.settle()? {
        if here.tile == level.to {
            return Ok(Some((here, spent)));
        }
        let left = estimate(here.tile.hex(), goal);
        for facing in [here.facing.turn_left(1), here.facing.turn_right(1)] {
            search.offer_toward(Spot { facing, ..here }, 3, left(facing));
        }
        if let Some(tile) = floor.neighbor(here.tile, here.facing) {
            search.offer_toward(Spot { tile, ..here }, 2, estimate(tile.hex(), goal)(here.facing));
        }
    }
    Ok(None)
}

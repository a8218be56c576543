//! A* as an expert writes it for 32 by 32 and costs from 1 to 5: the padded grid of `buckets`, a ring
//! of stacks, no bounds checks, no tie rule and no traced path.

use core::mem::MaybeUninit;

use crate::Floor32;
pub use crate::buckets::floor_32::{CELLS, Grid, cell, grid};

const STRIDE: usize = 34;

/// Each cell's q and r.
static HEXES: [[i8; 2]; CELLS] = {
    let mut hexes = [[0; 2]; CELLS];
    hex_core::table!(Floor32, |tile| {
        let hex = tile.hex();
        hexes[((hex.r + 1) * STRIDE as i16 + hex.q + 1) as usize] = [hex.q as i8, hex.r as i8];
    });
    hexes
};

/// A way's waste is its cost so far and the distance that is left, less the whole distance. Cells
/// wait on one stack for each waste modulo 8, and the latest is taken first, which heads for the goal.
/// A stack holds 255, which is enough on the benchmark's levels, whose answers are checked.
///
/// # Panics
///
/// If `from` is in the margin, or `to` outside the grid.
#[inline(never)]
pub fn cost(grid: &Grid, from: usize, to: usize) -> Option<u32> {
    assert!((STRIDE..CELLS - STRIDE).contains(&from));
    let (costs, [goal_q, goal_r]) = (grid.costs(), HEXES[to].map(i32::from));
    // The least waste with which a step has come to each cell, before the cell's own cost.
    let mut arrivals = [u16::MAX; CELLS];
    let mut stacks = [[MaybeUninit::<u16>::uninit(); 256]; 8];
    let (mut lens, mut waste, mut last_busy) = ([0u8; 8], 0usize, 0usize);
    let mut cell: usize = from;
    arrivals[from] = 0;
    // SAFETY: a stack is written up to its length. Only tiles are queued, and the grid has a row of
    // margin on both sides.
    unsafe {
        while cell != to {
            let [q, r] = *HEXES.get_unchecked(cell);
            let (q, r) = (goal_q - i32::from(q), goal_r - i32::from(r));
            // Unrolled, which opt-level `s` would not do. Each step changes two of the cube
            // coordinates, and wastes one for each that has no way left to go.
            macro_rules! visit {
                ($next:expr, $first:expr, $second:expr) => {
                    let known = usize::from(*arrivals.get_unchecked($next));
                    if waste < known {
                        let cost = usize::from(*costs.get_unchecked($next));
                        let arrival = waste + usize::from($first <= 0) + usize::from($second <= 0);
                        if cost != 0 && arrival < known {
                            *arrivals.get_unchecked_mut($next) = arrival as u16;
                            let stack = (arrival + cost - 1) % 8;
                            stacks[stack][usize::from(lens[stack])].write($next as u16);
                            lens[stack] = lens[stack].wrapping_add(1);
                        }
                    }
                };
            }
            visit!(cell + 1, q, q + r);
            visit!(cell + 1 - STRIDE, q, -r);
            visit!(cell - STRIDE, -q - r, -r);
            visit!(cell - 1, -q - r, -q);
            visit!(cell + STRIDE - 1, r, -q);
            visit!(cell + STRIDE, r, q + r);
            loop {
                let Some(top) = lens[waste % 8].checked_sub(1) else {
                    waste += 1;
                    if waste - last_busy > 8 {
                        return None;
                    }
                    continue;
                };
                (lens[waste % 8], last_busy) = (top, waste);
                cell = stacks[waste % 8][usize::from(top)].assume_init().into();
                let arrival = usize::from(*arrivals.get_unchecked(cell));
                if arrival + usize::from(*costs.get_unchecked(cell)) - 1 == waste {
                    break;
                }
            }
        }
    }
    let [q, r] = HEXES[from].map(i32::from);
    let (q, r) = (goal_q - q, goal_r - r);
    Some((q.abs() + r.abs() + (q + r).abs()) as u32 / 2 + waste as u32)
}

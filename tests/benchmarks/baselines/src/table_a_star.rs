//! A* with const tables of neighbors and positions, three stacks for a queue, and no bounds checks.

/// Declares the function `$name`, on the tables of the `table_bfs!` module `$tables`.
#[macro_export]
macro_rules! table_a_star {
    ($name:ident, $tables:ident, $index:ty) => {
        /// A step wastes 0, 1 or 2, so tiles wait on one stack for each waste modulo 3, and the
        /// latest is taken first, which heads for the goal. `to` must be open.
        pub fn $name(
            open: &$tables::Open,
            from: hex_core::Tile<$tables::Board>,
            to: hex_core::Tile<$tables::Board>,
        ) -> Option<u32> {
            use core::mem::MaybeUninit;
            use hex_core::{Hex, HexMap};
            use $tables::{Board, LEN, NEIGHBORS};

            static HEXES: HexMap<Board, Hex> = hex_core::table!(Board, |tile| tile.hex());
            // 0 if closed, 1 if unseen, and otherwise 2 more than the stack that the tile waits on.
            let mut state = *open;
            let mut stacks = [[MaybeUninit::<$index>::uninit(); LEN]; 3];
            let (goal, mut lens, mut waste, mut now) = (to.hex(), [1, 0, 0], 0, 0);
            stacks[0][0].write(from.index() as $index);
            state[from.index()] = 2;
            // SAFETY: a stack is written up to its length, and holds each tile once at most. It has
            // only indices below `LEN`, the table none above it, and `now` is below 3.
            unsafe {
                loop {
                    if *lens.get_unchecked(now) == 0 {
                        if lens[0] + lens[1] + lens[2] == 0 {
                            return None;
                        }
                        (waste, now) = (waste + 1, if now == 2 { 0 } else { now + 1 });
                        continue;
                    }
                    *lens.get_unchecked_mut(now) -= 1;
                    let top = *lens.get_unchecked(now);
                    let tile =
                        usize::from(stacks.get_unchecked(now).get_unchecked(top).assume_init());
                    if tile == to.index() {
                        return Some(from.hex().distance(goal) + waste);
                    }
                    if core::mem::take(state.get_unchecked_mut(tile)) == 0 {
                        continue;
                    }
                    let here = *HEXES.as_slice().get_unchecked(tile);
                    let (q, r) = (i32::from(goal.q - here.q), i32::from(goal.r - here.r));
                    let next = NEIGHBORS.get_unchecked(tile);
                    // Unrolled, which opt-level `s` would not do. Each step changes two of the cube
                    // coordinates, and wastes one for each that has no way left to go.
                    macro_rules! visit {
                        ($side:literal, $first:expr, $second:expr) => {
                            let seen = state.get_unchecked_mut(usize::from(next[$side]));
                            if *seen != 0 {
                                let wasted = usize::from($first <= 0) + usize::from($second <= 0);
                                let waiting = usize::from(*seen);
                                let stack =
                                    if now + wasted > 2 { now + wasted - 3 } else { now + wasted };
                                let sooner = if waiting < now + 2 {
                                    waiting + 1 - now
                                } else {
                                    waiting - 2 - now
                                };
                                if *seen == 1 || wasted < sooner {
                                    *seen = stack as u8 + 2;
                                    let len = lens.get_unchecked_mut(stack);
                                    stacks
                                        .get_unchecked_mut(stack)
                                        .get_unchecked_mut(*len)
                                        .write(next[$side]);
                                    *len += 1;
                                }
                            }
                        };
                    }
                    visit!(0, q, q + r);
                    visit!(1, q, -r);
                    visit!(2, -q - r, -r);
                    visit!(3, -q - r, -q);
                    visit!(4, r, -q);
                    visit!(5, r, q + r);
                }
            }
        }
    };
}

use crate::table_bfs::{floor_32, radius_8};

table_a_star!(radius_8_steps, radius_8, u8);
table_a_star!(floor_32_steps, floor_32, u16);

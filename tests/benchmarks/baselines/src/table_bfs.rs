//! Breadth-first search with a const neighbor table, a fixed queue and no bounds checks.

/// Declares the module `$name` for `$board`, with tile indices of type `$index`.
#[macro_export]
macro_rules! table_bfs {
    ($name:ident, $board:ty, $index:ty) => {
        pub mod $name {
            use core::mem::MaybeUninit;
            use hex_core::{HexDirection, HexSet, Tile};

            pub type Board = $board;
            pub const LEN: usize = Board::LEN;

            /// 1 for a tile that may be entered. The last entry stands for all that is off the board.
            pub type Open = [u8; LEN + 1];

            pub static NEIGHBORS: [[$index; 6]; LEN] = {
                let mut table: [[$index; 6]; LEN] = [[LEN as $index; 6]; LEN];
                let mut tiles = Tile::<Board>::all();
                while let Some(tile) = tiles.next() {
                    let mut side: usize = 0;
                    while side < 6 {
                        if let Some(next) = tile.neighbor(HexDirection::ALL[side]) {
                            table[tile.index()][side] = next.index() as $index;
                        }
                        side += 1;
                    }
                }
                table
            };

            pub fn open(set: &HexSet<Board>) -> Open {
                core::array::from_fn(|i: usize| {
                    Tile::from_index(i).is_some_and(|t| set.contains(t)).into()
                })
            }

            /// Clears in `unseen` what `from` reaches, and stops at `to`. `BRANCHLESS` suits a
            /// processor that would mispredict; the benchmarks take whichever is faster.
            #[inline(always)]
            fn search<const BRANCHLESS: bool>(
                unseen: &mut Open,
                from: Tile<Board>,
                to: Option<usize>,
            ) -> Option<u32> {
                let mut queue: [MaybeUninit<$index>; LEN + 1] = [MaybeUninit::uninit(); LEN + 1];
                let (mut head, mut tail, mut steps): (usize, usize, u32) = (0, 1, 0);
                queue[0].write(from.index() as $index);
                unseen[from.index()] = 0;
                while head < tail {
                    if to.is_some_and(|to: usize| unseen[to] == 0) {
                        return Some(steps);
                    }
                    let level_end: usize = tail;
                    while head < level_end {
                        // SAFETY: the queue is written up to `tail`, and holds each tile once at
                        // most. It has only indices below `LEN`, and the table none above it.
                        unsafe {
                            let tile: usize = queue.get_unchecked(head).assume_init().into();
                            let mut visit = |next: $index| {
                                let fresh: &mut u8 = unseen.get_unchecked_mut(usize::from(next));
                                if BRANCHLESS || *fresh != 0 {
                                    queue.get_unchecked_mut(tail).write(next);
                                    tail += if BRANCHLESS { usize::from(*fresh) } else { 1 };
                                    *fresh = 0;
                                }
                            };
                            // Unrolled by hand, which opt-level `s` would not do.
                            let next: &[$index; 6] = NEIGHBORS.get_unchecked(tile);
                            visit(next[0]);
                            visit(next[1]);
                            visit(next[2]);
                            visit(next[3]);
                            visit(next[4]);
                            visit(next[5]);
                        }
                        head += 1;
                    }
                    steps += 1;
                }
                None
            }

            /// The open tiles that `from` does not reach.
            pub fn flood<const BRANCHLESS: bool>(open: &Open, from: Tile<Board>) -> Open {
                let mut unseen: Open = *open;
                search::<BRANCHLESS>(&mut unseen, from, None);
                unseen
            }

            /// `to` must be open.
            pub fn steps<const BRANCHLESS: bool>(
                open: &Open,
                from: Tile<Board>,
                to: Tile<Board>,
            ) -> Option<u32> {
                search::<BRANCHLESS>(&mut { *open }, from, Some(to.index()))
            }
        }
    };
}

table_bfs!(radius_8, crate::Radius8, u8);
table_bfs!(floor_32, crate::Floor32, u16);

//! Dijkstra's algorithm as an expert writes it for one board and one range of costs: a padded grid
//! with 0 for blocked, a ring of buckets, no bounds checks, no tie rule and no traced path.

/// Declares the module `$name`, for costs from 1 to below `$buckets`. On `$board`, a row down is
/// `$stride` cells on, which leaves a blocked cell between rows.
#[macro_export]
macro_rules! buckets {
    ($name:ident, $board:ty, $stride:literal, $rows:literal, $cost:ty, $buckets:literal) => {
        pub mod $name {
            use core::mem::MaybeUninit;
            use hex_core::{HexMap, HexSet, Tile};

            pub const CELLS: usize = ($rows + 2) * $stride;

            #[derive(Clone, Copy)]
            #[repr(align(4))]
            pub struct Grid([$cost; CELLS]);

            impl Grid {
                pub fn costs(&self) -> &[$cost; CELLS] {
                    &self.0
                }
            }

            pub fn cell(tile: Tile<$board>) -> usize {
                let first = Tile::<$board>::from_index(0).unwrap().hex();
                let (q, r) = (i32::from(tile.hex().q - first.q), i32::from(tile.hex().r - first.r));
                ((r + 1) * $stride + q + 1) as usize
            }

            pub fn grid(open: &HexSet<$board>, costs: &HexMap<$board, u16>) -> Grid {
                let mut grid = Grid([0; CELLS]);
                for tile in open.iter() {
                    assert!((1..$buckets).contains(&costs[tile]));
                    assert!(($stride..CELLS - $stride).contains(&cell(tile)));
                    grid.0[cell(tile)] = costs[tile] as $cost;
                }
                grid
            }

            /// Tells `settled` of each cell and its total. It stops once `to` is queued, and gives
            /// its total. A cell's cost is wiped as it is queued, since its first total is its least.
            #[inline(always)]
            fn search(
                grid: &Grid,
                from: usize,
                to: Option<usize>,
                mut settled: impl FnMut(usize, u32),
            ) -> Option<u32> {
                let Grid(mut unseen) = *grid;
                let mut links = [MaybeUninit::<u16>::uninit(); CELLS];
                // One more, never empty, ends the scan of a large ring.
                let mut heads = [0u16; $buckets + 1];
                (heads[0], heads[$buckets], unseen[from]) = (from as u16, 1, 0);
                links[from].write(0);
                let (mut total, mut last_busy) = (0u32, 0u32);
                // SAFETY: the last head ends the scan. Only tiles are queued, each with its link,
                // and the grid has a row of margin on both sides.
                unsafe {
                    while total - last_busy < $buckets {
                        if $buckets > 8 {
                            let mut head = heads.as_ptr().add(total as usize % $buckets);
                            while *head == 0 {
                                (head, total) = (head.add(1), total + 1);
                            }
                        }
                        let mut cell = usize::from(heads[total as usize % $buckets]);
                        if cell != 0 {
                            (heads[total as usize % $buckets], last_busy) = (0, total);
                            while cell != 0 {
                                settled(cell, total);
                                // Unrolled, which opt-level `s` would not do.
                                macro_rules! visit {
                                    ($next:expr) => {
                                        let cost = *unseen.get_unchecked($next);
                                        if cost != 0 {
                                            *unseen.get_unchecked_mut($next) = 0;
                                            let bucket =
                                                (total as usize + cost as usize) % $buckets;
                                            links.get_unchecked_mut($next).write(heads[bucket]);
                                            heads[bucket] = $next as u16;
                                        }
                                    };
                                }
                                visit!(cell + 1);
                                visit!(cell + 1 - $stride);
                                visit!(cell - $stride);
                                visit!(cell - 1);
                                visit!(cell + $stride - 1);
                                visit!(cell + $stride);
                                cell = links.get_unchecked(cell).assume_init().into();
                            }
                            if let Some(to) = to.filter(|&to| *unseen.get_unchecked(to) == 0) {
                                return Some(total + u32::from(*grid.0.get_unchecked(to)));
                            }
                        }
                        total += 1;
                    }
                }
                None
            }

            /// `to` must be open, and not `from`.
            #[inline(never)]
            pub fn cost(grid: &Grid, from: usize, to: usize) -> Option<u32> {
                search(grid, from, Some(to), |_, _| ())
            }

            /// Each cell's total, or `u32::MAX`.
            #[inline(never)]
            pub fn field(grid: &Grid, from: usize) -> [u32; CELLS] {
                let mut totals = [u32::MAX; CELLS];
                // SAFETY: a settled cell is in the grid.
                search(grid, from, None, |cell, total| unsafe {
                    *totals.get_unchecked_mut(cell) = total;
                });
                totals
            }
        }
    };
}

buckets!(radius_8, crate::Radius8, 18, 17, u8, 8);
buckets!(floor_32, crate::Floor32, 34, 32, u8, 8);
buckets!(floor_32_dear, crate::Floor32, 34, 32, u16, 1024);

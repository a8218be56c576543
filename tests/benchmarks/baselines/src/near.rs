//! Breadth-first search as an expert writes it for near goals: a padded grid that lives as long as
//! the level, no bounds checks, and marks that are undone instead of cleared.

use core::mem::MaybeUninit;

use hex_core::{HexSet, Tile};

use crate::Floor32;
use crate::buckets::floor_32::{CELLS, cell};

const STRIDE: usize = 34;

/// Whether each cell may be entered. Those of the margin may not.
pub struct Grid([bool; CELLS]);

impl Grid {
    pub fn new(open: &HexSet<Floor32>) -> Self {
        let mut grid = Self([false; CELLS]);
        open.iter().for_each(|tile| grid.0[cell(tile)] = true);
        grid
    }

    /// The steps between two different cells, of which the first is open. It finds no path.
    #[inline(never)]
    pub fn steps(&mut self, Cell(from): Cell, Cell(to): Cell) -> Option<u32> {
        let mut queue = [MaybeUninit::<u16>::uninit(); CELLS];
        let (mut head, mut tail, mut steps): (usize, usize, u32) = (0, 1, 0);
        queue[0].write(from as u16);
        self.0[from] = false;
        // SAFETY: the queue is written up to `tail`, and holds each tile once at most. The grid has
        // a row of margin on both sides.
        unsafe {
            let found = 'search: loop {
                let level_end: usize = tail;
                if head == level_end {
                    break None;
                }
                steps += 1;
                while head < level_end {
                    let here = usize::from(queue.get_unchecked(head).assume_init());
                    // Unrolled, which opt-level `s` would not do.
                    macro_rules! visit {
                        ($($next:expr),*) => {$(
                            if *self.0.get_unchecked($next) {
                                if $next == to {
                                    break 'search Some(steps);
                                }
                                *self.0.get_unchecked_mut($next) = false;
                                queue.get_unchecked_mut(tail).write($next as u16);
                                tail += 1;
                            }
                        )*};
                    }
                    visit!(here + 1, here + 1 - STRIDE, here - STRIDE);
                    visit!(here - 1, here + STRIDE - 1, here + STRIDE);
                    head += 1;
                }
            };
            for marked in queue.get_unchecked(..tail) {
                *self.0.get_unchecked_mut(usize::from(marked.assume_init())) = true;
            }
            found
        }
    }
}

/// A tile's place in a `Grid`.
#[derive(Clone, Copy)]
pub struct Cell(usize);

impl From<Tile<Floor32>> for Cell {
    fn from(tile: Tile<Floor32>) -> Self {
        Self(cell(tile))
    }
}

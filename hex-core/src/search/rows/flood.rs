//! Flood by rows.
//!
//! A visit to a row seeds it from the rows on either side, and fills the seeded runs at once. The
//! next visit is to the row above if that has something to gain, and otherwise to the row below. So
//! the rows above are always complete, and the work is in proportion to the runs that are filled.
//!
//! ```text
//! open        visit 1     visit 2     visit 3: up again
//! S . # . .   x x # . .   x x # . .   x x # x x
//!  . . . . #   . . . . #   x x x x #   x x x x #
//! ```

use super::{Rows, TOP, fill_east, fill_west, moved};
use crate::board::{Board, WORD_BITS, Word};
use crate::set::HexSet;
use crate::set::words::{add_bits_from, locate};
use crate::support::array::{as_mut_slice, filled};

#[derive(Clone, Copy)]
struct Cell {
    unseen: Word,
    reached: Word,
}

/// The tiles of `open` that the tile at bit `start` reaches, and that tile.
#[inline(always)]
pub(in crate::search) const fn flood<B: Board>(open: &[Word], start: u32) -> HexSet<B> {
    let (words, height) = (Rows::<B>::WORDS, Rows::<B>::HEIGHT);
    let mut cells: B::PerRowWord<Cell> = filled(Cell { unseen: 0, reached: 0 });
    let cells = as_mut_slice(&mut cells);
    for_each_word!(
        |row, word| cells[(row + 1) * words + word].unseen = Rows::<B>::unpack(open, row, word)
    );

    let (mut row, cell) = Rows::<B>::locate(start);
    let (start_word, mut seed) = locate(cell);
    let mut last = row;
    while row <= last && row < height {
        let east = Rows::<B>::slant(row);
        let below_east = 1 - Rows::<B>::slant(row + 1);
        let (mut word, mut turn_up) = (0, false);
        while word < words {
            let at = (row + 1) * words + word;
            let mut seeds = moved!(cells[at - words].reached, word, east east)
                | moved!(cells[at - words].reached, word, west 1 - east)
                | moved!(cells[at + words].reached, word, east below_east)
                | moved!(cells[at + words].reached, word, west 1 - below_east);
            if words > 1 {
                seeds |= moved!(cells[at].reached, word, east 1)
                    | moved!(cells[at].reached, word, west 1);
            }
            let unseen = cells[at].unseen;
            seeds &= unseen;
            if words == 1 || word == start_word {
                (seeds, seed) = (seeds | seed, 0);
            }
            if seeds != 0 {
                let new = fill_west(fill_east(seeds, unseen | seeds), unseen);
                debug_assert!(new & cells[at].reached == 0);
                cells[at] = Cell { unseen: unseen & !new, reached: cells[at].reached | new };
                last = if row < last { last } else { row + 1 };
                // A line of several words may have more to gain itself, so it is always seen again.
                turn_up =
                    words > 1 || (new >> east | new << (1 - east)) & cells[at - words].unseen != 0;
            }
            word += 1;
        }
        row = if !turn_up {
            row + 1
        } else if row > 0 {
            row - 1
        } else {
            0
        };
    }

    let mut reached = HexSet::EMPTY;
    let set = reached.words_mut();
    for_each_word!(|row, word| {
        let bit = Rows::<B>::first_bit(row) + (word as u32 * WORD_BITS) as i32;
        add_bits_from(set, bit, cells[(row + 1) * words + word].reached);
    });
    reached
}

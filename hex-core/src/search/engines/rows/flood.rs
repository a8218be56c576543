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
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::in_place::{Filled, Room};
use crate::support::invariant::surely;

/// A flood can go anywhere.
const NARROW: bool = false;

#[derive(Clone, Copy)]
struct Cell {
    unseen: Word,
    reached: Word,
}

/// Runs `$body` for each `$word` of each `$row`, which is cell `$at`.
macro_rules! for_each_word {
    (|$row:ident, $word:ident, $at:ident| $body:expr) => {
        let mut $row = 0;
        while $row < Rows::<B>::HEIGHT {
            let mut $word = 0;
            while $word < Rows::<B>::WORDS {
                let $at = ($row + 1) * Rows::<B>::WORDS + $word;
                $body;
                $word += 1;
            }
            $row += 1;
        }
    };
}

/// The tiles of `open` that the tile at bit `start` reaches, and that tile. The three loops are
/// not inlined: each then has a Cortex-M0's few registers to itself.
#[inline(never)]
pub(in crate::search) const fn flood<'a, B: Board>(
    open: &B::PerWord<Word>,
    start: u32,
    room: Room<'a, HexSet<B>>,
) -> Filled<'a, HexSet<B>> {
    let mut cells: B::PerRowWord<Cell> = filled(Cell { unseen: 0, reached: 0 });
    unpack::<B>(open, &mut cells);
    visit::<B>(&mut cells, start);
    let filled = room.fill(HexSet::EMPTY);
    pack(&cells, filled.0);
    filled
}

#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
const fn unpack<B: Board>(open: &B::PerWord<Word>, cells: &mut B::PerRowWord<Cell>) {
    let (open, cells) = (as_slice(open), as_mut_slice(cells));
    for_each_word!(|row, word, at| cells[at].unseen = Rows::<B>::unpack(open, row, 0, word));
}

#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
const fn pack<B: Board>(cells: &B::PerRowWord<Cell>, set: &mut HexSet<B>) {
    let (cells, set) = (as_slice(cells), set.words_mut());
    for_each_word!(|row, word, at| {
        let bit = Rows::<B>::first_bit(row) + (word as u32 * WORD_BITS) as i32;
        add_bits_from(set, bit, cells[at].reached);
    });
}

#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
const fn visit<B: Board>(cells: &mut B::PerRowWord<Cell>, start: u32) {
    let (cells, words) = (as_mut_slice(cells), Rows::<B>::WORDS);
    macro_rules! fill {
        ($cell:expr, $seeds:expr) => {{
            let Cell { unseen, reached } = $cell;
            let new = fill_west(fill_east($seeds, unseen), unseen);
            debug_assert!(new & !unseen == 0 && new & reached == 0);
            $cell = Cell { unseen: unseen ^ new, reached: reached | new };
            new
        }};
    }
    let (row, cell) = Rows::<B>::locate(start);
    let (word, seed) = locate(cell);
    let at = (row + 1) * words + word;
    if surely!(at < cells.len()) {
        cells[at].unseen |= seed;
        fill!(cells[at], seed);
    }
    let mut row = row.saturating_sub(1);
    while row < Rows::<B>::HEIGHT {
        let (east, below_west) = (Rows::<B>::slant(row), Rows::<B>::slant(row + 1));
        let (mut word, mut turn_up) = (0, false);
        let Some(cells) = Rows::<B>::around(cells, row) else { return };
        while word < words {
            let at = words + word;
            let mut seeds = moved!(cells[at - words].reached, word, east east)
                | moved!(cells[at - words].reached, word, west 1 - east)
                | moved!(cells[at + words].reached, word, east 1 - below_west)
                | moved!(cells[at + words].reached, word, west below_west);
            if words > 1 {
                seeds |= moved!(cells[at].reached, word, east 1)
                    | moved!(cells[at].reached, word, west 1);
            }
            seeds &= cells[at].unseen;
            if seeds != 0 {
                let new = fill!(cells[at], seeds);
                // A line of several words may have more to gain itself, so it is always seen again.
                turn_up =
                    words > 1 || (new >> east | new << (1 - east)) & cells[at - words].unseen != 0;
            }
            word += 1;
        }
        // The blank line above the first has nothing to gain.
        row = if !turn_up {
            row + 1
        } else if words > 1 && row == 0 {
            0
        } else {
            row - 1
        };
    }
}

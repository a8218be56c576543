//! The unpacked rows of a search by detour, and one sweep down them.
//!
//! The loops are not inlined: each then has a Cortex-M0's few registers to itself.

use super::{Rows, TOP, fill_east, moved};
use crate::board::{Board, Word};
use crate::search::engines::levels::Mark;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::invariant::surely;

#[derive(Clone, Copy)]
struct Cell {
    unseen: Word,
    /// The tiles of the latest level that has swept this line, and of the one before.
    newer: Word,
    older: Word,
}

pub(super) struct Lines<B: Board>(B::PerRowWord<Cell>);

impl<B: Board> Lines<B> {
    pub(super) const BLANK: Self = Self(filled(Cell { unseen: 0, newer: 0, older: 0 }));

    /// Fills the lines from `line` to `end` with rows of `open`.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) const fn unpack(
        &mut self,
        open: &B::PerWord<Word>,
        upside_down: bool,
        mirrored: bool,
        mut line: usize,
        end: usize,
    ) {
        let (cells, open, words) = (as_mut_slice(&mut self.0), as_slice(open), Rows::<B>::WORDS);
        while line < end && surely!(line < Rows::<B>::HEIGHT) {
            let (row, mut word) =
                (if upside_down { Rows::<B>::HEIGHT - 1 - line } else { line }, 0);
            while word < words {
                let bits =
                    Rows::<B>::unpack(open, row, if mirrored { words - 1 - word } else { word });
                cells[(line + 1) * words + word].unseen =
                    if mirrored { bits.reverse_bits() } else { bits };
                word += 1;
            }
            line += 1;
        }
    }

    /// Lets the search enter these bits of a word, open or not.
    #[inline]
    pub(super) const fn admit(&mut self, (at, bits): (usize, Word)) {
        let cells = as_mut_slice(&mut self.0);
        if surely!(at < cells.len()) {
            cells[at].unseen |= bits;
        }
    }

    #[inline]
    pub(super) const fn unseen(&self, at: usize) -> Word {
        let cells = as_slice(&self.0);
        if surely!(at < cells.len()) { cells[at].unseen } else { 0 }
    }

    /// Whether neither of the last two levels has a tile on `line`.
    #[inline]
    pub(super) const fn is_blank(&self, line: usize) -> bool {
        let (cells, mut word, mut tiles) = (as_slice(&self.0), 0, 0);
        while word < Rows::<B>::WORDS && surely!(line < Rows::<B>::HEIGHT) {
            let cell = &cells[(line + 1) * Rows::<B>::WORDS + word];
            (tiles, word) = (tiles | cell.newer | cell.older, word + 1);
        }
        tiles == 0
    }

    /// Finds the next level on the lines from `line` to `end`, where `east` is the first one's
    /// slant. `seed` is a word of the first line, and bits that join the level.
    ///
    /// The line above, and the word to the west, have been swept already: their `newer` is this
    /// level and their `older` the last. Elsewhere `newer` is the last level.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) const fn sweep<const ALONG: bool>(
        &mut self,
        mut east: u32,
        mut line: usize,
        end: usize,
        (seed_at, mut seed): (usize, Word),
    ) {
        let (cells, words) = (as_mut_slice(&mut self.0), Rows::<B>::WORDS);
        let end = if surely!(end <= Rows::<B>::HEIGHT) { end } else { Rows::<B>::HEIGHT };
        while line < end {
            let (west, mut word) = (east ^ 1, 0);
            let (below_east, below_west) =
                if Rows::<B>::STAGGERED { (east, west) } else { (west, east) };
            let Some(cells) = Rows::<B>::around(cells, line) else { return };
            while word < words {
                let at = words + word;
                let mut seeds = moved!(cells[at - words].newer, word, east east)
                    | moved!(cells[at + words].older, word, west below_west);
                if words == 1 || at + line * words == seed_at {
                    (seeds, seed) = (seeds | seed, 0);
                }
                seeds |= if ALONG {
                    moved!(cells[at - words].older, word, west west)
                        | moved!(cells[at + words].newer, word, east below_east)
                        | moved!(cells[at].older, word, west 1)
                        | if word > 0 { cells[at - 1].newer >> TOP } else { 0 }
                } else {
                    moved!(cells[at - words].newer, word, west west)
                        | moved!(cells[at + words].older, word, east below_east)
                        | moved!(cells[at].newer, word, west 1)
                        | cells[at].newer << 1
                        | if word > 0 { cells[at - 1].older >> TOP } else { 0 }
                };
                let Cell { unseen, newer, older } = cells[at];
                debug_assert!(unseen & (newer | older) == 0 && newer & older == 0);
                let new = if ALONG { fill_east(seeds & unseen, unseen) } else { seeds & unseen };
                cells[at] = Cell { unseen: unseen ^ new, newer: new, older: newer };
                word += 1;
            }
            east ^= Rows::<B>::STAGGERED as u32;
            line += 1;
        }
    }

    /// Gives `mark` to the latest level's tiles on the lines from `line` to `end`.
    #[inline]
    pub(super) const fn record(
        &self,
        marks: &mut [[Word; 2]],
        mark: Mark,
        line: usize,
        end: usize,
    ) {
        let (cells, mut at) = (as_slice(&self.0), (line + 1) * Rows::<B>::WORDS);
        while at < (end + 1) * Rows::<B>::WORDS && surely!(at < cells.len() && at < marks.len()) {
            mark.put(&mut marks[at], cells[at].newer);
            at += 1;
        }
    }
}

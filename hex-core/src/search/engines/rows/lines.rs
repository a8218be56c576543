//! The unpacked rows of a search by detour, and one sweep down them.
//!
//! The loops are not inlined: each then has a Cortex-M0's few registers to itself.

use super::detour::Heading;
use super::{Rows, TOP, fill_east, moved};
use crate::board::{Board, Word};
use crate::search::engines::levels::Mark;
use crate::support::array::as_slice;
use crate::support::window::{Window, widen};

#[derive(Clone, Copy)]
struct Cell {
    unseen: Word,
    /// The tiles of the latest level that has swept this line, and of the one before.
    newer: Word,
    older: Word,
}

/// The planes of the [`Mark`]s of each unpacked word.
pub(super) type Planes<B> = Window<[Word; 2], <B as Board>::PerRowWord<[Word; 2]>>;

/// Word `word` of line `line` is cell `(line + 1) * WORDS + word`. Only the lines that a search has
/// come to are there, with one on each side.
pub(super) struct Lines<B: Board, const NARROW: bool>(Window<Cell, B::PerRowWord<Cell>>);

impl<B: Board, const NARROW: bool> Lines<B, NARROW> {
    const WORDS: usize = Rows::<B, NARROW>::WORDS;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn new() -> Self {
        Self(Window::new())
    }

    /// Adds rows of `open` at one end, from the one before `line` to the one before `end`. What is
    /// unpacked beyond the board does not matter, since it is never swept.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) const fn unpack(
        &mut self,
        open: &B::PerWord<Word>,
        heading: &Heading,
        line: usize,
        end: usize,
    ) {
        let (open, words, mut word) = (as_slice(open), Self::WORDS, 0);
        let (west, mirrored): (u32, bool) =
            (if NARROW { heading.west } else { 0 }, heading.mirrored);
        let (mut row, onward): (usize, usize) = if heading.upside_down {
            (Rows::<B>::HEIGHT.wrapping_sub(line), usize::MAX)
        } else {
            (line.wrapping_sub(1), 1)
        };
        let Some(mut gap) = self.0.gap(line * words, end * words) else { return };
        debug_assert!(matches!(gap.next(), Some(at) if at == line * words), "the lines are new");
        while gap.next().is_some() {
            let bits: Word = Rows::<B, NARROW>::unpack(
                open,
                row,
                west,
                if mirrored { words - 1 - word } else { word },
            );
            gap.put(Cell {
                unseen: if mirrored { bits.reverse_bits() } else { bits },
                newer: 0,
                older: 0,
            });
            word += 1;
            if word == words {
                (row, word) = (row.wrapping_add(onward), 0);
            }
        }
    }

    /// Lets the search enter these bits of a word, open or not.
    #[inline]
    pub(super) const fn admit(&mut self, (at, bits): (usize, Word)) {
        debug_assert!(self.0.get(at).is_some(), "the word has been unpacked");
        if let Some(cell) = self.0.get_mut(at) {
            cell.unseen |= bits;
        }
    }

    #[inline]
    pub(super) const fn unseen(&self, at: usize) -> Word {
        if let Some(cell) = self.0.get(at) { cell.unseen } else { Word::MAX }
    }

    /// Whether neither of the last two levels has a tile on `line`.
    #[inline]
    pub(super) const fn is_blank(&self, line: usize) -> bool {
        let (mut word, mut tiles) = (0, 0);
        while word < Self::WORDS {
            if let Some(cell) = self.0.get((line + 1) * Self::WORDS + word) {
                tiles |= cell.newer | cell.older;
            }
            word += 1;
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
        line: usize,
        end: usize,
        (seed_at, mut seed): (usize, Word),
    ) {
        let (words, seed_at) = (Self::WORDS, seed_at.wrapping_sub(line * Self::WORDS));
        let Some(mut lines) = self.0.range_mut(line * words, (end + 2) * words) else { return };
        while let Some((cells, _)) = lines.split_at_mut_checked(3 * words) {
            let (west, mut word) = (east ^ 1, 0);
            let (below_east, below_west) =
                if Rows::<B>::STAGGERED { (east, west) } else { (west, east) };
            while word < words {
                let at = words + word;
                let mut seeds = moved!(cells[at - words].newer, word, east east)
                    | moved!(cells[at + words].older, word, west below_west);
                if words == 1 || at == seed_at {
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
            lines = lines.split_at_mut(words).1;
        }
    }

    /// Gives `mark` to the latest level's tiles on the lines from `line` to `end`.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) const fn record(
        &mut self,
        planes: &mut Planes<B>,
        mark: Mark,
        line: usize,
        end: usize,
    ) {
        let (first, end): (usize, usize) = ((line + 1) * Self::WORDS, (end + 1) * Self::WORDS);
        widen!(planes, first, end, |_| [0; 2]);
        let (Some(cells), Some(planes)) =
            (self.0.range_mut(first, end), planes.range_mut(first, end))
        else {
            return;
        };
        let mut at: usize = 0;
        while at < cells.len() && at < planes.len() {
            let [low, high] = &mut planes[at];
            mark.put([low, high], cells[at].newer);
            at += 1;
        }
    }
}

//! Breadth-first search whose work follows the frontier.
//!
//! The frontier is a bitboard, with a linked list of its words that are not zero. Taking a word
//! from the list shifts it in all six directions, and the new tiles that it touches join the next
//! level's bitboard and list. So an open floor goes a word of tiles at a time, a corridor a tile at
//! a time, and neither depends on the size of the board. No list can overflow: a word is in it once.
//!
//! The words are in a window, and `load.rs` reads them from the open set as the frontier nears them.
//!
//! With words of four bits, on one row of tiles, from tile 3:
//!
//! ```text
//! level   frontier          list
//!   0     ...# .... ....    word 0
//!   1     ..#. #... ....    words 1, 0
//!   2     .#.. .#.. ....    words 0, 1
//! ```

mod contest;
mod levels;
mod load;
mod spill;
mod spread;
mod trail;

pub(in crate::search) use levels::LevelWave;
pub(in crate::search) use trail::Trail;

use crate::board::{Bits, Board, Word};
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::search::step::for_each_exit;
use crate::set::words::{locate, lowest_bit};
use crate::support::control::some;
use crate::support::window::Window;
use spill::Spill;

/// One word of the board. Even levels use the first of each pair, and odd levels the second.
#[derive(Clone, Copy)]
#[repr(C)] // In this order, no run of zeros is so long that it is written by a call.
struct Cell<const PLANES: usize> {
    front: [Word; 2],
    /// The next cell in the list. Cell 0 is margin, so it ends one.
    next: [u16; 2],
    /// The open tiles that have not been touched. A `Trail` reuses this and `front` for its steps.
    unseen: Word,
    /// The [`Mark`]s of the tiles, in a [`LevelWave`].
    planes: [Word; PLANES],
}

#[derive(Clone, Copy)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Wave<B: Board, const PLANES: usize = 0> {
    /// The first cells of this level's list, and of the next's.
    current: usize,
    upcoming: usize,
    /// The number of the next level.
    depth: u32,
    /// Word `index` is cell `index + REACH`. Every cell in a list has been loaded.
    cells: Window<Cell<PLANES>, B::PerPaddedWord<Cell<PLANES>>>,
}

/// Adds to the next level those of `$bits` that are unseen in `$cell`, whose number is `$at`. It is
/// a macro because const evaluation pays for calls.
macro_rules! touch {
    ($cell:expr, $at:expr, $bits:expr, $list:expr, $side:expr) => {
        let cell = &mut $cell;
        let new = $bits & cell.unseen;
        if new != 0 {
            cell.unseen ^= new;
            let listed = cell.front[$side];
            cell.front[$side] = listed | new;
            if listed == 0 {
                cell.next[$side] = $list as u16;
                $list = $at;
            }
        }
    };
}

/// Runs `$body` with the `$side` of `$wave`. Without seams it is spelled out for each, as a
/// constant side saves a fifth on a Cortex-M0. A 16-bit target has no flash to spare for that.
macro_rules! on_side {
    ($wave:expr, |$side:ident| $body:expr) => {
        if const { WRAPS || $crate::board::WORD_BITS < 32 } {
            let $side: usize = $wave.side();
            $body
        } else if $wave.side() == 0 {
            let $side: usize = 0;
            $body
        } else {
            let $side: usize = 1;
            $body
        }
    };
}

pub(in crate::search) use on_side;

impl<B: Board, const PLANES: usize> Wave<B, PLANES> {
    /// The cells that the steps from one word can land in.
    const SPAN: usize = 2 * Bits::<B>::REACH + 1;

    /// Lets the wave enter these tiles of the loaded word `index`, open or not.
    #[inline]
    pub(in crate::search) const fn admit(&mut self, index: usize, bits: Word) {
        let cell: Option<&mut Cell<PLANES>> = self.cells.get_mut(index + Bits::<B>::REACH);
        debug_assert!(cell.is_some(), "the word has been loaded");
        if let Some(cell) = cell {
            cell.unseen |= bits;
        }
    }

    /// Puts these tiles of the loaded word `index` in the next level, open or not.
    #[inline]
    pub(in crate::search) const fn add_sources(&mut self, index: usize, bits: Word) {
        let at: usize = index + Bits::<B>::REACH;
        let cell: Option<&mut Cell<PLANES>> = self.cells.get_mut(at);
        debug_assert!(cell.is_some(), "the word has been loaded");
        if let Some(cell) = cell {
            cell.unseen |= bits;
            touch!(*cell, at, bits, self.upcoming, self.depth as usize & 1);
        }
    }

    /// The tiles of word `index` that are in no level so far or the next. In a word that has been
    /// loaded, it is only the open ones.
    #[inline]
    pub(in crate::search) const fn unseen(&self, index: usize) -> Word {
        match self.cells.get(index.wrapping_add(Bits::<B>::REACH)) {
            Some(cell) => cell.unseen,
            None => Word::MAX,
        }
    }

    /// The level that `next` takes its tiles from.
    #[inline]
    pub(in crate::search) const fn level(&self) -> u32 {
        self.depth - 1
    }

    /// Moves to the next level, once this one is used up, and tells whether it has any tile.
    #[inline]
    pub(in crate::search) const fn advance(&mut self) -> bool {
        debug_assert!(self.current == 0, "a level is used up before the next");
        (self.current, self.upcoming) = (self.upcoming, 0);
        self.depth += 1;
        self.current != 0
    }

    /// Whether this level has tiles left.
    #[inline]
    pub(in crate::search) const fn has_more(&self) -> bool {
        self.current != 0
    }

    /// Some tiles of this level, as a word's index and bits. They get the `mark`, if the wave keeps
    /// marks, and their neighbors join the next level. The whole board must have been loaded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn next<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mark: Mark,
    ) -> Option<(usize, Word)> {
        debug_assert!(self.cells.whole().is_some(), "the whole board has been loaded");
        self.take::<true, WALLS, WRAPS>(terrain, self.side(), mark)
    }

    /// Which of each pair in a cell this level uses.
    #[inline(always)]
    pub(in crate::search) const fn side(&self) -> usize {
        !self.depth as usize & 1
    }

    /// `next`, given the `side`. It is `None` also where more must be loaded first, which if `WHOLE`
    /// is anything at all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn take<const WHOLE: bool, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        side: usize,
        mark: Mark,
    ) -> Option<(usize, Word)> {
        // The 0 that ends the list wraps around to more than any index.
        let index: usize = self.current.wrapping_sub(Bits::<B>::REACH);
        // A step over a seam can land anywhere.
        let (cells, at): (&mut [Cell<PLANES>], usize) = if !WHOLE && !WRAPS {
            (some!(self.cells.span_mut(index, Self::SPAN)), Bits::<B>::REACH)
        } else if index >= Bits::<B>::WORDS {
            return None;
        } else if WRAPS {
            (some!(self.cells.whole_mut()), index + Bits::<B>::REACH)
        } else {
            (some!(self.cells.whole_mut()).split_at_mut(index).1, Bits::<B>::REACH)
        };
        let front: Word = cells[at].front[side];
        debug_assert!(front != 0 && front & cells[at].unseen == 0);
        // Such a step is no shift either, so there the tiles go one by one.
        let rest: Word = if WRAPS { front & (front - 1) } else { 0 };
        cells[at].front[side] = rest;
        if let [low, high] = &mut cells[at].planes as &mut [Word] {
            mark.put([low, high], front ^ rest);
        }
        if WRAPS {
            self.upcoming = Self::spread_tile(
                cells,
                terrain,
                lowest_bit(index, front),
                self.upcoming,
                side ^ 1,
            );
        } else {
            let spill: Spill = Spill::of(terrain, index, front);
            self.upcoming = Self::spread_word(cells, spill, index, self.upcoming, side ^ 1);
        }
        // The spread writes only the other side's links. Read sooner, this would take up a register.
        if rest == 0 {
            self.current = cells[at].next[side] as usize;
        }
        Some((index, front ^ rest))
    }

    /// The first cell of this level, for `seek`.
    #[inline(always)]
    pub(in crate::search) const fn head(&self) -> usize {
        self.current
    }

    /// Looks for `targets` in the cell `at` of this level, and lowers `first` to the bit of any. It
    /// gives the next cell, or 0 after the last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn seek(
        &self,
        at: usize,
        side: usize,
        targets: &[Word],
        first: &mut u32,
    ) -> usize {
        let index: usize = at.wrapping_sub(Bits::<B>::REACH);
        let (Some(cell), true) = (self.cells.get(at), index < targets.len()) else { return 0 };
        let hits: Word = cell.front[side] & targets[index];
        if hits != 0 && lowest_bit(index, hits) < *first {
            *first = lowest_bit(index, hits);
        }
        cell.next[side] as usize
    }

    /// Takes a word from this level as `next` does, but touches none of its neighbors.
    #[inline]
    pub(in crate::search) const fn skip(&mut self) -> Option<(usize, Word)> {
        if self.current == 0 {
            return None;
        }
        let (at, side): (usize, usize) = (self.current, self.side());
        let cell: &mut Cell<PLANES> = some!(self.cells.get_mut(at));
        let front: Word = cell.front[side];
        (self.current, cell.front[side]) = (cell.next[side] as usize, 0);
        Some((at - Bits::<B>::REACH, front))
    }

    /// Touches the neighbors of the tile at `bit` in all the `cells`, and gives the new head of the `list`.
    #[inline(never)]
    const fn spread_tile<const WALLS: bool, const WRAPS: bool>(
        cells: &mut [Cell<PLANES>],
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        bit: u32,
        mut list: usize,
        side: usize,
    ) -> usize {
        for_each_exit!(terrain, bit, |_direction, next| {
            let (index, mask) = locate(next);
            let at: usize = index.wrapping_add(Bits::<B>::REACH);
            if at < cells.len() {
                touch!(cells[at], at, mask, list, side & 1);
            }
        });
        list
    }

    /// Touches the `spill` of word `index` in the cells `near` it, and gives the new head of the `list`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spread_word(
        near: &mut [Cell<PLANES>],
        spill: Spill,
        index: usize,
        mut list: usize,
        side: usize,
    ) -> usize {
        let Spill { far_up, up, mut before, mut here, mut after, down, far_down } = spill;
        // Parts that land in the same word are touched together.
        let words: usize = Bits::<B>::SOUTHWEST.0;
        if words == 0 {
            (before, here, after) = (before | far_up, here | up | down, after | far_down);
        } else if words == 1 {
            (before, after) = (before | up, after | down);
        }

        // The margin puts word `index` at `words + 1` in these, so the first is that of `far_up`.
        macro_rules! touch_near {
            ($offset:expr, $bits:expr) => {
                touch!(near[$offset], index + $offset, $bits, list, side);
            };
        }
        if words > 0 && far_up != 0 {
            touch_near!(0, far_up);
        }
        if words > 1 {
            touch_near!(1, up);
            touch_near!(2 * words + 1, down);
        }
        touch_near!(words, before);
        touch_near!(words + 1, here);
        touch_near!(words + 2, after);
        if words > 0 && far_down != 0 {
            touch_near!(2 * words + 2, far_down);
        }
        list
    }
}

/// Runs `$body` with the `$bit` and the `$tile` index of each of `$bits`, which are word `$index`.
macro_rules! for_each_tile {
    ($index:expr, $bits:expr, |$bit:ident, $tile:ident| $body:expr) => {
        let mut bits: $crate::board::Word = $bits;
        while bits != 0 {
            let $bit = $index * $crate::board::WORD_BITS as usize + bits.trailing_zeros() as usize;
            if $crate::support::invariant::surely!($bit < const { B::SHAPE.bits() }) {
                let $tile = $crate::board::index_or_more!($bit);
                if $crate::support::invariant::surely!($tile < B::LEN) {
                    $body;
                }
            }
            bits &= bits - 1;
        }
    };
}

pub(in crate::search) use for_each_tile;

//! Breadth-first search whose work follows the frontier.
//!
//! The frontier is a bitboard, with a linked list of its words that are not zero. Taking a word
//! from the list shifts it in all six directions, and the new tiles that it touches join the next
//! level's bitboard and list. So an open floor goes a word of tiles at a time, a corridor a tile at
//! a time, and neither depends on the size of the board. No list can overflow: a word is in it once.
//!
//! With words of four bits, on one row of tiles, from tile 3:
//!
//! ```text
//! level   frontier          list
//!   0     ...# .... ....    word 0
//!   1     ..#. #... ....    words 1, 0
//!   2     .#.. .#.. ....    words 0, 1
//! ```

mod spill;
mod trail;

pub(in crate::search) use trail::Trail;

use crate::board::{Bits, Board, Word};
use crate::search::Terrain;
use crate::search::step::for_each_exit;
use crate::set::words::{locate, lowest_bit};
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::invariant::surely;
use spill::Spill;

/// One word of the board. Even levels use the first of each pair, and odd levels the second.
#[derive(Clone, Copy)]
#[repr(C)]
struct Cell {
    /// The open tiles that have not been touched. A `Trail` reuses this and `front` for its steps.
    unseen: Word,
    front: [Word; 2],
    /// The next cell in the list. Cell 0 is margin, so it ends one.
    next: [u16; 2],
}

#[derive(Clone, Copy)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Wave<B: Board> {
    /// The first cells of this level's list, and of the next's.
    current: u16,
    upcoming: u16,
    /// The number of the next level.
    depth: u32,
    cells: B::PerPaddedWord<Cell>,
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
                cell.next[$side] = $list;
                $list = $at as u16;
            }
        }
    };
}

impl<B: Board> Wave<B> {
    /// All zero. It is started in place, because a constructor's result gets copied, which on a
    /// small target doubles the stack.
    pub(in crate::search) const STILL: Self = Self {
        current: 0,
        upcoming: 0,
        depth: 0,
        cells: filled(Cell { unseen: 0, front: [0; 2], next: [0; 2] }),
    };

    /// Makes the words from `index` up to `end` ready for a new search of `open`.
    #[inline]
    pub(in crate::search) const fn load(&mut self, open: &[Word], mut index: usize, end: usize) {
        (self.current, self.upcoming, self.depth) = (0, 0, 0);
        let cells = as_mut_slice(&mut self.cells);
        while index < end && index < open.len() && index < Bits::<B>::WORDS {
            let cell = &mut cells[index + Bits::<B>::REACH];
            (cell.unseen, cell.front) = (open[index], [0; 2]);
            index += 1;
        }
    }

    /// Starts a search of `open` at one tile.
    #[inline]
    pub(in crate::search) const fn start_at(&mut self, open: &[Word], bit: u32) {
        self.load(open, 0, Bits::<B>::WORDS);
        let (index, mask) = locate(bit);
        self.add_sources(index, mask);
    }

    /// Starts a search of `open` at each of `sources`.
    #[inline]
    pub(in crate::search) const fn start_among(&mut self, open: &[Word], sources: &[Word]) {
        self.load(open, 0, Bits::<B>::WORDS);
        let mut index = 0;
        while index < sources.len() {
            if sources[index] != 0 {
                self.add_sources(index, sources[index]);
            }
            index += 1;
        }
    }

    /// Lets the wave enter these tiles of word `index`, open or not.
    #[inline]
    pub(in crate::search) const fn admit(&mut self, index: usize, bits: Word) {
        if surely!(index < Bits::<B>::WORDS) {
            as_mut_slice(&mut self.cells)[index + Bits::<B>::REACH].unseen |= bits;
        }
    }

    /// Puts these tiles of word `index` in the next level, open or not.
    #[inline]
    pub(in crate::search) const fn add_sources(&mut self, index: usize, bits: Word) {
        self.admit(index, bits);
        if surely!(index < Bits::<B>::WORDS) {
            let cells = as_mut_slice(&mut self.cells);
            let at = index + Bits::<B>::REACH;
            touch!(cells[at], at, bits, self.upcoming, self.depth as usize & 1);
        }
    }

    /// The tiles of word `index` that are open, and in no level so far or the next.
    #[inline]
    pub(in crate::search) const fn unseen(&self, index: usize) -> Word {
        // Past the last word is margin.
        let index = if index < Bits::<B>::WORDS { index } else { Bits::<B>::WORDS };
        as_slice(&self.cells).split_at(index).1[Bits::<B>::REACH].unseen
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

    /// Adds to `won` the tiles of this level that `rival` has not touched, and closes them to it.
    #[inline]
    pub(in crate::search) const fn claim(&self, rival: &mut Self, won: &mut [Word]) {
        let (cells, rivals) = (as_slice(&self.cells), as_mut_slice(&mut rival.cells));
        let (mut index, side) =
            ((self.current as usize).wrapping_sub(Bits::<B>::REACH), !self.depth as usize & 1);
        while index < Bits::<B>::WORDS {
            let (cell, rival) =
                (&cells[index + Bits::<B>::REACH], &mut rivals[index + Bits::<B>::REACH]);
            let first: Word = cell.front[side] & rival.unseen;
            rival.unseen ^= first;
            won[index] |= first;
            index = (cell.next[side] as usize).wrapping_sub(Bits::<B>::REACH);
        }
    }

    /// Some tiles of this level, as a word's index and bits. Their neighbors join the next level.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn next<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Option<(usize, Word)> {
        // The 0 that ends the list wraps round to more than any index.
        let index = (self.current as usize).wrapping_sub(Bits::<B>::REACH);
        if index >= Bits::<B>::WORDS {
            return None;
        }
        let cell = &mut as_mut_slice(&mut self.cells).split_at_mut(index).1[Bits::<B>::REACH];
        let side = !self.depth as usize & 1;
        let front = cell.front[side];
        debug_assert!(front != 0 && front & cell.unseen == 0);
        // A step over a seam is no shift, so there the tiles go one by one.
        let rest = if WRAPS { front & (front - 1) } else { 0 };
        cell.front[side] = rest;
        if WRAPS {
            self.spread_tile(terrain, lowest_bit(index, front));
        } else {
            self.spread_word(terrain, index, front);
        }
        // The spread writes only the other side's links. Read sooner, this would take up a register.
        if rest == 0 {
            self.current = as_slice(&self.cells).split_at(index).1[Bits::<B>::REACH].next[side];
        }
        Some((index, front ^ rest))
    }

    /// Uses up this level. It is not inlined, so that two waves share its code.
    #[inline(never)]
    pub(in crate::search) const fn spread_level<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) {
        // In each loop the side of a cell is a constant, which saves a fifth on a Cortex-M0.
        let depth: u32 = self.depth;
        if depth & 1 == 0 {
            self.depth = 0;
            while self.next(terrain).is_some() {}
        } else {
            self.depth = 1;
            while self.next(terrain).is_some() {}
        }
        self.depth = depth;
    }

    const fn spread_tile<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        bit: u32,
    ) {
        let cells = as_mut_slice(&mut self.cells);
        for_each_exit!(terrain, bit, |_direction, next| {
            let (index, mask) = locate(next);
            if index < Bits::<B>::WORDS {
                let at = index + Bits::<B>::REACH;
                touch!(cells[at], at, mask, self.upcoming, self.depth as usize & 1);
            }
        });
    }

    /// Touches the neighbors of the tiles `front`, which are word `index`. `spill.rs` has a picture.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spread_word<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        index: usize,
        front: Word,
    ) {
        let Spill { far_up, up, mut before, mut here, mut after, down, far_down } =
            Spill::of(terrain, index, front);
        // Parts that land in the same word are touched together.
        let words: usize = Bits::<B>::SOUTHWEST.0;
        if words == 0 {
            (before, here, after) = (before | far_up, here | up | down, after | far_down);
        } else if words == 1 {
            (before, after) = (before | up, after | down);
        }

        // The margin puts word `index` at `words + 1` in these, so the first is that of `far_up`.
        let near = as_mut_slice(&mut self.cells).split_at_mut(index).1;
        let (mut list, side) = (self.upcoming, self.depth as usize & 1);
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
        self.upcoming = list;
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

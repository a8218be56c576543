//! Breadth-first search, a whole level at a time, with work that follows the frontier.
//!
//! The frontier takes one of two forms. As a bitboard, a step costs a few instructions for each
//! word in the window that the frontier spans. When it is only a few tiles, as in a corridor, it is
//! a list of bit positions instead, and a step costs the same on a board of any size.

use super::spread;
use super::terrain::Terrain;
use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::set::HexSet;
use crate::set::words::{add_bits, locate, lowest_bit, take_bit, word_at};
use crate::support::array::{as_mut_slice, as_slice, filled};

pub(super) struct Wave<B: Board> {
    /// The open tiles that have not been reached.
    pub(super) unseen: HexSet<B>,
    /// The level that the frontier is on.
    pub(super) steps: u32,
    /// The frontier as a bitboard with margins. Zero while it is listed.
    front: B::PaddedWords,
    /// Scratch for a bitboard step, or two lists: this level's and the next's.
    spare: B::PerWord<Word>,
    /// The frontier's span: of words in `front`, or of entries in `spare`.
    first: usize,
    end: usize,
    listed: bool,
}

impl<B: Board> Wave<B> {
    /// On so few words, keeping a window costs more than it saves.
    const WHOLE_BOARD: bool = Bits::<B>::WORDS <= 10;
    const LIST_ROOM: usize = Bits::<B>::WORDS / 2;
    /// The longest list that is stepped as one: each tile may find six.
    const LIST_LIMIT: usize = Self::LIST_ROOM / 6;
    const LISTS: bool = Self::LIST_LIMIT > 0;
    /// How often a bitboard frontier is checked for being thin enough to list.
    const LIST_INTERVAL: u32 = 8;

    /// No wave yet. It is started in place, because a constructor's result gets copied, which on a
    /// small target doubles the stack and links `memcpy`.
    pub(super) const STILL: Self = Self {
        unseen: HexSet::EMPTY,
        steps: 0,
        front: filled(0),
        spare: filled(0),
        first: 0,
        end: 0,
        listed: false,
    };

    /// Starts a `STILL` wave at one tile.
    #[inline(always)]
    pub(super) const fn start_at(&mut self, terrain: Terrain<'_, B>, start: Tile<B>) {
        let (index, mask) = locate(start.bit());
        self.unseen.words = *terrain.open;
        take_bit(self.unseen.words_mut(), start.bit());
        add_bits(as_mut_slice(&mut self.front), index + Bits::<B>::REACH, mask);
        (self.first, self.end) = (index, index + 1);
    }

    /// Starts a `STILL` wave at each of `sources`.
    #[inline(always)]
    pub(super) const fn start_among(&mut self, terrain: Terrain<'_, B>, sources: &HexSet<B>) {
        let (front, unseen) = (as_mut_slice(&mut self.front), self.unseen.words_mut());
        let (open, sources): (&[Word], &[Word]) = (as_slice(terrain.open), sources.words());
        let mut index: usize = 0;
        while index < Bits::<B>::WORDS {
            front[index + Bits::<B>::REACH] = sources[index];
            unseen[index] = open[index] & !sources[index];
            index += 1;
        }
        self.end = index;
    }

    /// Moves to the next level, and tells whether it has any tile.
    #[inline(always)]
    pub(super) const fn advance(&mut self, terrain: Terrain<'_, B>) -> bool {
        if Self::LISTS {
            if self.listed && self.end - self.first > Self::LIST_LIMIT {
                self.unlist();
            } else if !self.listed && self.steps % Self::LIST_INTERVAL == 0 {
                self.list_if_thin();
            }
        }
        self.steps += 1;
        if self.is_listed() { self.step_list(terrain) } else { self.step_bitboard(terrain) }
    }

    /// The frontier is the union of the chunks in this range.
    #[inline(always)]
    pub(super) const fn chunks(&self) -> (usize, usize) {
        if Self::WHOLE_BOARD { (0, Bits::<B>::WORDS) } else { (self.first, self.end) }
    }

    /// A word's index, and frontier tiles in it.
    #[inline(always)]
    pub(super) const fn chunk(&self, number: usize) -> (usize, Word) {
        if self.is_listed() {
            locate(word_at(as_slice(&self.spare), number) as u32)
        } else {
            (number, word_at(as_slice(&self.front), number + Bits::<B>::REACH))
        }
    }

    #[inline(always)]
    pub(super) const fn add_frontier_to(&self, set: &mut HexSet<B>) {
        let (mut number, end) = self.chunks();
        let words: &mut [Word] = set.words_mut();
        // Two loops, so that the second is plain enough to be vectorized.
        while self.is_listed() && number < end {
            let (index, bits) = self.chunk(number);
            add_bits(words, index, bits);
            number += 1;
        }
        let front: &[Word] = as_slice(&self.front);
        while number < end && number < Bits::<B>::WORDS {
            words[number] |= front[number + Bits::<B>::REACH];
            number += 1;
        }
    }

    /// The first frontier tile, in reading order, that is among `targets`.
    #[inline(always)]
    pub(super) const fn first_among(&self, targets: &HexSet<B>) -> Option<Tile<B>> {
        let mut first: u32 = u32::MAX;
        let (mut number, end) = self.chunks();
        while number < end {
            let (index, bits) = self.chunk(number);
            let hits: Word = bits & word_at(targets.words(), index);
            if hits != 0 && lowest_bit(index, hits) < first {
                first = lowest_bit(index, hits);
            }
            number += 1;
        }
        Tile::at_bit(first)
    }

    #[inline(always)]
    const fn is_listed(&self) -> bool {
        Self::LISTS && self.listed
    }

    #[inline(always)]
    const fn step_bitboard(&mut self, terrain: Terrain<'_, B>) -> bool {
        let (words, reach): (usize, usize) = (Bits::<B>::WORDS, Bits::<B>::REACH);
        let (mut first, mut end): (usize, usize) = (0, words);
        if !Self::WHOLE_BOARD {
            first = self.first.saturating_sub(reach);
            end = if self.end + reach < words { self.end + reach } else { words };
        }
        let (front, unseen) = (as_mut_slice(&mut self.front), self.unseen.words_mut());
        let found: Word = match (Bits::<B>::STRIDE < WORD_BITS as i32, terrain.walls) {
            (true, None) => spread::narrow_rows::<B>(front, unseen, (first, end)),
            (true, Some(walls)) => {
                spread::narrow_rows_with_walls(front, unseen, walls, (first, end))
            }
            (false, walls) => {
                spread::wide_rows(front, unseen, as_mut_slice(&mut self.spare), walls, (first, end))
            }
        };
        if !Self::WHOLE_BOARD {
            while first < end && word_at(front, first + reach) == 0 {
                first += 1;
            }
            while first < end && word_at(front, end - 1 + reach) == 0 {
                end -= 1;
            }
            (self.first, self.end) = (first, end);
        }
        found != 0
    }

    #[inline(always)]
    const fn step_list(&mut self, terrain: Terrain<'_, B>) -> bool {
        let (lists, unseen) = (as_mut_slice(&mut self.spare), self.unseen.words_mut());
        let next_first: usize = Self::LIST_ROOM - self.first;
        let (mut entry, mut next_end): (usize, usize) = (self.first, next_first);
        while entry < self.end {
            let bit: u32 = word_at(lists, entry) as u32;
            let mut index: u8 = 0;
            while index < 6 {
                let direction: HexDirection = HexDirection::numbered(index);
                let neighbor: u32 = Bits::<B>::step(bit, direction);
                if terrain.can_leave(bit, direction)
                    && take_bit(unseen, neighbor)
                    && next_end < lists.len()
                {
                    lists[next_end] = neighbor as Word;
                    next_end += 1;
                }
                index += 1;
            }
            entry += 1;
        }
        (self.first, self.end) = (next_first, next_end);
        next_end > next_first
    }

    const fn list_if_thin(&mut self) {
        let (front, list) = (as_mut_slice(&mut self.front), as_mut_slice(&mut self.spare));
        let (mut index, mut count): (usize, usize) = (self.first, 0);
        while index < self.end {
            let mut bits: Word = word_at(front, index + Bits::<B>::REACH);
            while bits != 0 {
                if count >= Self::LIST_LIMIT {
                    return;
                }
                list[count] = lowest_bit(index, bits) as Word;
                count += 1;
                bits &= bits - 1;
            }
            index += 1;
        }
        let mut entry: usize = 0;
        while entry < count {
            take_bit(front, word_at(list, entry) as u32 + Bits::<B>::REACH as u32 * WORD_BITS);
            entry += 1;
        }
        (self.first, self.end, self.listed) = (0, count, true);
    }

    const fn unlist(&mut self) {
        let (mut first, mut end): (usize, usize) = (Bits::<B>::WORDS, 0);
        let mut entry: usize = self.first;
        while entry < self.end {
            let (index, mask) = self.chunk(entry);
            add_bits(as_mut_slice(&mut self.front), index + Bits::<B>::REACH, mask);
            first = if index < first { index } else { first };
            end = if index >= end { index + 1 } else { end };
            entry += 1;
        }
        (self.first, self.end, self.listed) = (first, end, false);
    }
}

/// Runs `$body` with `$bit` at each tile of the frontier.
macro_rules! for_each_frontier_bit {
    ($wave:expr, |$bit:ident| $body:block) => {
        let (mut number, end) = $wave.chunks();
        while number < end {
            let (index, mut bits) = $wave.chunk(number);
            while bits != 0 {
                let $bit: u32 = $crate::set::words::lowest_bit(index, bits);
                $body
                bits &= bits - 1;
            }
            number += 1;
        }
    };
}

pub(super) use for_each_frontier_bit;

//! Starting a wave, and loading the open tiles as it comes to them.

use super::{Cell, Wave};
use crate::board::{Bits, Board, Word};
use crate::set::words::{locate, word_at};
use crate::support::window::{Window, widen};

impl<B: Board, const PLANES: usize> Wave<B, PLANES> {
    /// With nothing loaded. It is started in place, because a constructor's result gets copied,
    /// which on a small target doubles the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn new() -> Self {
        Self { current: 0, upcoming: 0, depth: 0, cells: Window::new() }
    }

    /// Forgets the last search.
    #[inline]
    pub(in crate::search) const fn clear(&mut self) {
        (self.current, self.upcoming, self.depth) = (0, 0, 0);
        self.cells.clear();
    }

    /// Starts a new wave over `open` at one tile.
    #[inline]
    pub(in crate::search) const fn start_at(&mut self, open: &[Word], bit: u32) {
        let (index, mask) = locate(bit);
        let (first, end): (usize, usize) = Self::around(index);
        widen!(self.cells, first, end, |at| Self::cell(open, at));
        self.add_sources(index, mask);
    }

    /// The cells for a few levels from word `index`, which are cheaper to load at once.
    #[inline]
    const fn around(index: usize) -> (usize, usize) {
        let ahead: usize = 2 * Bits::<B>::REACH + 1;
        (index.saturating_sub(ahead), index + ahead + Self::SPAN)
    }

    /// `start_at`, for a wave that is to reach the bit `goal`.
    #[inline]
    pub(in crate::search) const fn start_toward(&mut self, open: &[Word], bit: u32, goal: u32) {
        self.load_between(open, bit, goal, usize::MAX);
        let (index, mask) = locate(bit);
        self.add_sources(index, mask);
    }

    /// Starts a new wave over all of `open`, at each of `sources`.
    #[inline]
    pub(in crate::search) const fn start_among(&mut self, open: &[Word], sources: &[Word]) {
        widen!(self.cells, 0, usize::MAX, |at| Self::cell(open, at));
        let mut index = 0;
        while index < sources.len() {
            if sources[index] != 0 {
                self.add_sources(index, sources[index]);
            }
            index += 1;
        }
    }

    /// Loads up to `most` more of the words from one bit to another, and tells whether that was all.
    #[inline]
    pub(in crate::search) const fn load_between(
        &mut self,
        open: &[Word],
        a: u32,
        b: u32,
        most: usize,
    ) -> bool {
        let (first, last) = if a < b { (a, b) } else { (b, a) };
        let (first, end): (usize, usize) =
            (Self::around(locate(first).0).0, Self::around(locate(last).0).1);
        let limit: usize = (first + self.cells.as_slice().len()).saturating_add(most);
        self.load(open, first, if end < limit { end } else { limit });
        end <= limit
    }

    /// Loads half as much again on each side, but at most `most` words. So a long search loads only
    /// a few times, and a short one little.
    #[cold]
    #[inline]
    pub(in crate::search) const fn load_ahead(&mut self, open: &[Word], most: usize) {
        let (start, end): (usize, usize) = (self.cells.start(), self.cells.end());
        let ahead: usize = if (end - start) / 2 < most { (end - start) / 2 + 1 } else { most };
        self.load(open, start.saturating_sub(ahead), end + ahead);
    }

    /// Loads the cells from `first` to before `end`.
    #[inline(never)]
    const fn load(&mut self, open: &[Word], first: usize, end: usize) {
        widen!(self.cells, first, end, |at| Self::cell(open, at));
    }

    #[inline(always)]
    const fn cell(open: &[Word], at: usize) -> Cell<PLANES> {
        let unseen: Word = word_at(open, at.wrapping_sub(Bits::<B>::REACH));
        Cell { front: [0; 2], next: [0; 2], unseen, planes: [0; PLANES] }
    }

    /// Readies the wave to go back over only the tiles that it has touched, in the loaded words from
    /// number `done` on. It does up to `most` of them, and tells whether that was all.
    #[inline]
    pub(in crate::search) const fn turn_back(
        &mut self,
        open: &[Word],
        mut done: usize,
        most: usize,
    ) -> bool {
        (self.current, self.upcoming, self.depth) = (0, 0, 0);
        let first: usize = self.cells.start().wrapping_sub(Bits::<B>::REACH);
        let cells: &mut [Cell<PLANES>] = self.cells.as_mut_slice();
        let end: usize =
            if cells.len().saturating_sub(done) > most { done + most } else { cells.len() };
        while done < end && done < cells.len() {
            let cell: &mut Cell<PLANES> = &mut cells[done];
            (cell.unseen, cell.front) =
                (word_at(open, first.wrapping_add(done)) & !cell.unseen, [0; 2]);
            done += 1;
        }
        done >= cells.len()
    }

    /// Adds to `reached` the tiles of `open` that the wave has touched.
    #[inline]
    pub(in crate::search) const fn add_seen(&self, open: &[Word], reached: &mut [Word]) {
        let (mut cells, mut index) =
            (self.cells.as_slice(), self.cells.start().wrapping_sub(Bits::<B>::REACH));
        while let [cell, rest @ ..] = cells {
            if index < Bits::<B>::WORDS {
                reached[index] |= open[index] & !cell.unseen;
            }
            (cells, index) = (rest, index.wrapping_add(1));
        }
    }
}

//! Every tile's neighbors in a set, counted a word of tiles at a time.

use crate::board::{Bits, Board, SeamStep, Word};
use crate::search::answers::majority;
use crate::search::engines::seam_steps::SeamSteps;
use crate::search::{NeighborCounts, Terrain};
use crate::set::HexSet;
use crate::set::words::{has_bit, shifted};
use crate::support::array::{as_mut_slice, filled};
use crate::support::invariant::surely;

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// For each tile, how many of its [`exits`](Self::exits) lead into `live`. As a start does, a
    /// blocked tile has exits too, so it has a count; but it is counted by no other.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_set};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let (lane, mines) = (Terrain::new(&HexSet::ALL), hex_set!(Lane, "#..#."));
    /// assert_eq!(lane.neighbor_counts(mines).exactly(2), HexSet::EMPTY);
    /// assert_eq!(lane.wrapping_east_west().neighbor_counts(mines).exactly(2), hex_set!(Lane, "....#"));
    /// ```
    #[must_use]
    pub const fn neighbor_counts(self, live: HexSet<B>) -> NeighborCounts<B> {
        let live: HexSet<B> = live.intersection(HexSet { words: *self.open });
        let mut counts = NeighborCounts { digits: filled([0; 3]) };
        let (digits, mut index) = (as_mut_slice(&mut counts.digits), 0);
        let [east, _, _, _, southwest, southeast] = Bits::<B>::STEPS;
        while index < Bits::<B>::WORDS {
            let (a, b) = self.live_along(live.words(), index, 0, east);
            let (c, d) = self.live_along(live.words(), index, 1, southwest);
            let (first, first_carry) = (a ^ b ^ c, majority(a, b, c));
            let (e, f) = self.live_along(live.words(), index, 2, southeast);
            let (second, second_carry) = (d ^ e ^ f, majority(d, e, f));
            let carry: Word = first & second;
            digits[index] = [
                first ^ second,
                first_carry ^ second_carry ^ carry,
                majority(first_carry, second_carry, carry),
            ];
            index += 1;
        }
        if WRAPS {
            self.count_across_seams(live.words(), &mut counts);
        }
        counts
    }

    /// The tiles of word `index` from which a `step` leads into `live`, and those from which a step
    /// back does. A wall there is kept in set number `side`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn live_along(self, live: &[Word], index: usize, side: usize, step: i32) -> (Word, Word) {
        let (ahead, behind) = (shifted(live, index, -step), shifted(live, index, step));
        let Some(walls) = self.walls() else { return (ahead, behind) };
        let passages: &[Word] = walls.passages[side].words();
        (ahead & passages[index], behind & shifted(passages, index, step))
    }

    #[inline]
    const fn count_across_seams(self, live: &[Word], counts: &mut NeighborCounts<B>) {
        let mut steps: SeamSteps<B> = SeamSteps::ALL;
        while let Some(SeamStep { from, to, side, seams }) = steps.next() {
            let is_walled: bool = match self.walls() {
                Some(walls) if surely!(side < 3) => {
                    !has_bit(walls.passages[side as usize].words(), from)
                }
                _ => false,
            };
            if seams as u8 <= self.copies() && !is_walled {
                if has_bit(live, to) {
                    counts.add_one(from);
                }
                if has_bit(live, from) {
                    counts.add_one(to);
                }
            }
        }
    }
}

//! One step from every tile of a set, a word of tiles at a time: where it leads, and how often.

use crate::board::{Bits, Board, Word};
use crate::search::answers::majority;
use crate::search::engines::seam_steps::SeamSteps;
use crate::search::{NeighborCounts, Terrain};
use crate::set::HexSet;
use crate::set::words::{add_bits, shifted};
use crate::support::array::{self, as_mut_slice};
use crate::support::in_place::{Filled, Room, in_place};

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
        in_place!(|room| self.neighbor_counts_in(live, room))
    }

    #[inline(never)]
    const fn neighbor_counts_in(
        self,
        mut live: HexSet<B>,
        room: Room<'_, NeighborCounts<B>>,
    ) -> Filled<'_, NeighborCounts<B>> {
        live.keep_only(self.open);
        let filled = room.fill(const { NeighborCounts { digits: array::filled([0; 3]) } });
        let (digits, mut index) = (as_mut_slice(&mut filled.0.digits), 0);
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
            self.count_across_seams(live.words(), filled.0);
        }
        filled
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
        while let Some(step) = steps.next() {
            if let Some([near, far]) = step.joined(self, live) {
                if near.1 != 0 {
                    counts.add_one(near);
                }
                if far.1 != 0 {
                    counts.add_one(far);
                }
            }
        }
    }

    /// `set`, and every tile that one open step from it enters. Unlike [`HexSet::grow`], it keeps out
    /// of blocked tiles, stops at walls, and crosses seams. As a start does, `set` counts as open.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set};
    ///
    /// board!(Ring = rhombus(6, 1));
    /// let (open, fire) = (hex_set!(Ring, "#.####"), hex_set!(Ring, "#....."));
    /// assert_eq!(Terrain::new(&open).wrapping_east_west().grow(fire), hex_set!(Ring, "#....#"));
    /// ```
    #[must_use]
    #[doc(alias = "dilate")]
    pub const fn grow(self, set: HexSet<B>) -> HexSet<B> {
        in_place!(|room| self.grow_in(&set, room))
    }

    #[inline(never)]
    const fn grow_in<'a>(
        self,
        set: &HexSet<B>,
        room: Room<'a, HexSet<B>>,
    ) -> Filled<'a, HexSet<B>> {
        let filled = room.fill(*set);
        if !WALLS {
            filled.0.grow_in_place();
        }
        if WRAPS {
            self.grow_across_seams(set, filled.0);
        }
        let (grown, set, open) = (filled.0.words_mut(), set.words(), self.open());
        let ([east, _, _, _, southwest, southeast], mut index) = (Bits::<B>::STEPS, 0);
        while index < Bits::<B>::WORDS {
            if WALLS {
                let (a, b) = self.live_along(set, index, 0, east);
                let (c, d) = self.live_along(set, index, 1, southwest);
                let (e, f) = self.live_along(set, index, 2, southeast);
                grown[index] |= a | b | c | d | e | f;
            }
            grown[index] = grown[index] & open[index] | set[index];
            index += 1;
        }
        filled
    }

    #[inline(never)] // Alone, its loop keeps everything in a Cortex-M0's registers.
    const fn grow_across_seams(self, set: &HexSet<B>, grown: &mut HexSet<B>) {
        let mut steps: SeamSteps<B> = SeamSteps::ALL;
        while let Some(step) = steps.next() {
            if let Some([near, far]) = step.joined(self, set.words()) {
                if near.1 != 0 {
                    add_bits(grown.words_mut(), near.0, near.1);
                }
                if far.1 != 0 {
                    add_bits(grown.words_mut(), far.0, far.1);
                }
            }
        }
    }
}

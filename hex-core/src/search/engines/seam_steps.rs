//! Every edge along a board's seams, once. No shift of all of a set's words crosses these.

use crate::board::{Board, SeamStep, SeamTable, Seams, WORD_BITS, Word};
use crate::search::Terrain;
use crate::set::words::locate;
use crate::set::{HexSet, SetIter};
use crate::support::invariant::{element, surely};
use crate::walls::{STORED, WallSet};

impl<B: Board, const N: usize> SeamTable<B> for [(); N] {
    const STEPS: &'static [Option<SeamStep>] = &SeamSteps::<B>::table::<N>();
}

pub(in crate::search) struct SeamSteps<B: Board> {
    /// The next entry of the table.
    entry: usize,
    /// With no table, the side in hand, and the tiles that are left of those that it leads off the board.
    side: usize,
    rim: SetIter<B>,
}

impl<B: Board> SeamSteps<B> {
    pub(in crate::search) const ALL: Self = Self { entry: 0, side: 0, rim: Self::rim(0) };

    const fn table<const N: usize>() -> [Option<SeamStep>; N] {
        let (mut table, mut steps, mut len): ([Option<SeamStep>; N], Self, usize) =
            ([None; N], Self::ALL, 0);
        while len < N {
            let Some(step) = steps.find() else { break };
            match &mut table[len.saturating_sub(1)] {
                Some(last) if last.goes_with(&step) => last.tiles |= step.tiles,
                _ => (table[len], len) = (Some(step), len + 1),
            }
        }
        table
    }

    #[inline]
    pub(in crate::search) const fn next(&mut self) -> Option<SeamStep> {
        if const { B::SHAPE.tabled_seam_steps() == 0 } {
            return self.find();
        }
        let (table, index) = (B::SeamSteps::STEPS, self.entry);
        self.entry += 1;
        if index < table.len() { table[index] } else { None }
    }

    const fn find(&mut self) -> Option<SeamStep> {
        while self.side < 3 {
            let side: usize = self.side;
            while let Some(from) = self.rim.next() {
                let is_east_west: bool = from.across_seam(STORED[side], Seams::EastWest).is_some();
                let seams: Seams = if is_east_west { Seams::EastWest } else { Seams::All };
                if let Some(to) = from.across_seam(STORED[side], Seams::of::<B>()) {
                    let ((word, tiles), (from, to)) = (locate(from.bit()), (from.bit(), to.bit()));
                    return Some(SeamStep {
                        tiles,
                        from: word as u16,
                        to: locate(to).0 as u16,
                        rotation: (to.wrapping_sub(from) % WORD_BITS) as u8,
                        side: side as u8,
                        seams,
                    });
                }
            }
            (self.side, self.rim) = (side + 1, Self::rim((side + 1) % 3));
        }
        None
    }

    const fn rim(side: usize) -> SetIter<B> {
        HexSet::ALL.difference(WallSet::<B>::INNER[side]).iter()
    }
}

impl SeamStep {
    const fn goes_with(&self, other: &Self) -> bool {
        self.from == other.from
            && self.to == other.to
            && self.rotation == other.rotation
            && self.side == other.side
            && self.seams as u8 == other.seams as u8
    }

    /// The tiles of word `from` that these steps join to one of `set`, and those of word `to`. It
    /// is `None` if the terrain does not wrap here.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn joined<B: Board, const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        set: &[Word],
    ) -> Option<[(usize, Word); 2]> {
        let (from, to, mut tiles) = (self.from as usize, self.to as usize, self.tiles);
        // As a number, `Seams` is a count of copies.
        if self.seams as u8 > terrain.copies() || !surely!(from < set.len() && to < set.len()) {
            return None;
        }
        if let Some(walls) = terrain.walls() {
            if surely!(self.side < 3) {
                tiles &= element!(walls.passages[self.side as usize].words(), from, 0);
            }
        }
        let rotation: u32 = self.rotation as u32;
        Some([
            (from, set[to].rotate_right(rotation) & tiles),
            (to, (set[from] & tiles).rotate_left(rotation)),
        ])
    }
}

//! Every edge along a board's seams, once. No shift of a set's words crosses these.

use crate::board::{Board, SeamStep, SeamTable, Seams};
use crate::set::{HexSet, SetIter};
use crate::walls::{STORED, WallSet};

impl<B: Board, const N: usize> SeamTable<B> for [(); N] {
    const STEPS: &'static [Option<SeamStep>] = &SeamSteps::<B>::table::<N>();
}

pub(in crate::search) struct SeamSteps<B: Board> {
    /// The next entry of the table or, with none, the side in hand and its tiles that are left.
    index: usize,
    rim: SetIter<B>,
}

impl<B: Board> SeamSteps<B> {
    pub(in crate::search) const ALL: Self = Self { index: 0, rim: Self::rim(0) };

    const fn table<const N: usize>() -> [Option<SeamStep>; N] {
        let (mut table, mut steps, mut index) = ([None; N], Self::ALL, 0);
        while index < N {
            (table[index], index) = (steps.find(), index + 1);
        }
        table
    }

    #[inline]
    pub(in crate::search) const fn next(&mut self) -> Option<SeamStep> {
        if const { B::SHAPE.tabled_seam_steps() == 0 } {
            return self.find();
        }
        let (table, index) = (B::SeamSteps::STEPS, self.index);
        self.index += 1;
        if index < table.len() { table[index] } else { None }
    }

    const fn find(&mut self) -> Option<SeamStep> {
        while self.index < 3 {
            let side: usize = self.index;
            while let Some(from) = self.rim.next() {
                let is_east_west: bool = from.across_seam(STORED[side], Seams::EastWest).is_some();
                let seams: Seams = if is_east_west { Seams::EastWest } else { Seams::All };
                if let Some(to) = from.across_seam(STORED[side], Seams::of::<B>()) {
                    return Some(SeamStep {
                        from: from.bit(),
                        to: to.bit(),
                        side: side as u8,
                        seams,
                    });
                }
            }
            (self.index, self.rim) = (side + 1, Self::rim((side + 1) % 3));
        }
        None
    }

    const fn rim(side: usize) -> SetIter<B> {
        HexSet::ALL.difference(WallSet::<B>::INNER[side]).iter()
    }
}

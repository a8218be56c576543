//! The tiles that hold a region together.

use crate::board::Board;
use crate::search::Terrain;
use crate::search::engines::depth_first::{DepthFirst, Move, Visits};
use crate::set::HexSet;
use crate::set::words::{add_bits, first_bit_from, locate};
use crate::support::in_place::{Filled, Room, in_place};
use crate::support::list::List;

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The open tiles whose loss would split their [region](Self::regions): the doors of a level, or
    /// the pieces that may not move in Hive. One pass finds them all, in five bytes a tile.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set};
    ///
    /// board!(Lane = rhombus(7, 1));
    /// assert_eq!(Terrain::new(&hex_set!(Lane, "####.##")).chokepoints(), hex_set!(Lane, ".##...."));
    /// ```
    #[must_use]
    #[doc(alias = "articulation_points", alias = "cut_vertices")]
    pub const fn chokepoints(self) -> HexSet<B> {
        in_place!(|room| self.chokepoints_in(room))
    }

    #[inline(never)]
    const fn chokepoints_in(self, room: Room<'_, HexSet<B>>) -> Filled<'_, HexSet<B>> {
        let filled = room.fill(HexSet::EMPTY);
        let mut visits: Visits<B> = Visits::new();
        let mut unasked: u32 = 0;
        // `least` is the least depth that a step leads to, from the tile that the search is on or
        // from one below it. `leasts` has the same for each tile above. Just after a move `Up`,
        // `least` is still that of the branch that was left.
        let mut leasts: List<u16, B::PerTile<u16>> = List::new();
        while let Some(root) = first_bit_from(self.open(), unasked) {
            unasked = root + 1;
            let Some(mut search) = DepthFirst::start(self, &mut visits, root) else { continue };
            let (mut least, mut root_has_branch): (u16, bool) = (1, false);
            while let Some(kind) = search.next(self) {
                match kind {
                    Move::Down => {
                        leasts.push(least);
                        least = search.depth;
                    }
                    Move::Across(depth) => least = if depth < least { depth } else { least },
                    Move::Up => {
                        // A branch that leads no higher hangs on this tile alone. Above the root
                        // is nothing, so there it takes two.
                        if least >= search.depth
                            && (search.depth > 1 || core::mem::replace(&mut root_has_branch, true))
                        {
                            let (index, mask) = locate(search.here);
                            add_bits(filled.0.words_mut(), index, mask);
                        }
                        if let Some(own) = leasts.pop() {
                            least = if own < least { own } else { least };
                        }
                    }
                }
            }
        }
        filled
    }
}

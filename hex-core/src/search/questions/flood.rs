//! What can be reached, and by whom first.

use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::search::engines::rows::{self, Rows};
use crate::search::engines::wave::Wave;
use crate::search::{Regions, Terrain};
use crate::set::HexSet;
use crate::support::in_place::{Filled, Room, in_place};

/// On longer rows, a winding flood would spend its time on the words that it is not in.
const MOST_ROW_WORDS: usize = 8;

impl<'a, B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'a, B, WALLS, WRAPS> {
    /// Every tile that can be reached from `from`, which counts as open and is among them.
    ///
    /// To ask whether two sides are joined, as in a win test, use [`connects`](Self::connects).
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let open = hex_set!(Lane, "##.##");
    /// assert_eq!(Terrain::new(&open).flood(tile!(Lane, 0, 0)), hex_set!(Lane, "##..."));
    /// ```
    #[must_use]
    #[doc(alias = "reachable", alias = "flood_fill", alias = "bfs")]
    pub const fn flood(self, from: Tile<B>) -> HexSet<B> {
        if WALLS || WRAPS || Rows::<B>::WORDS > MOST_ROW_WORDS {
            self.within(from, u32::MAX)
        } else if Bits::<B>::WORDS <= 6 && 3 * Bits::<B>::STRIDE <= WORD_BITS as i32 {
            // With several rows in a word and few words, it is quicker to grow the whole set.
            let (open, mut reached) =
                (HexSet { words: *self.open }.with(from), HexSet::EMPTY.with(from));
            loop {
                let grown = reached.grow().intersection(open);
                if grown.equals(reached) {
                    return reached;
                }
                reached = grown;
            }
        } else {
            in_place!(|room| rows::flood(self.open, from.bit(), room))
        }
    }

    /// Every tile that can be reached from any of `sources`, which count as open and are among
    /// them.
    ///
    /// So a blocked source spreads too. To ask whether two sides are joined by open tiles alone, as
    /// in a win test, use [`connects`](Self::connects).
    #[must_use]
    #[doc(alias = "flood_fill", alias = "reachable", alias = "multi_source")]
    pub const fn flood_all(self, sources: HexSet<B>) -> HexSet<B> {
        in_place!(|room| self.flood_all_in(&sources, room))
    }

    #[inline(never)]
    const fn flood_all_in<'r>(
        self,
        sources: &HexSet<B>,
        room: Room<'r, HexSet<B>>,
    ) -> Filled<'r, HexSet<B>> {
        let mut wave = Wave::<B>::new();
        wave.start_among(self.open(), sources.words());
        wave.spread_levels(self, u32::MAX);
        let filled = room.fill(*sources);
        wave.add_seen(self.open(), filled.0.words_mut());
        filled
    }

    /// Every tile that can be reached from `from` in `steps` steps or fewer. `from` counts as open.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// assert_eq!(Terrain::new(&HexSet::ALL).within(tile!(Arena, 0, 0), 2).len(), 19);
    /// ```
    #[must_use]
    #[doc(alias = "bfs", alias = "movement_range", alias = "field_of_movement")]
    pub const fn within(self, from: Tile<B>, steps: u32) -> HexSet<B> {
        in_place!(|room| self.within_in(from, steps, room))
    }

    #[inline(never)]
    const fn within_in(
        self,
        from: Tile<B>,
        steps: u32,
        room: Room<'_, HexSet<B>>,
    ) -> Filled<'_, HexSet<B>> {
        let mut wave = Wave::<B>::new();
        wave.start_at(self.open(), from.bit());
        wave.spread_levels(self, steps.saturating_add(1));
        let filled = room.fill(HexSet::EMPTY);
        filled.0.insert(from);
        wave.add_seen(self.open(), filled.0.words_mut());
        filled
    }

    /// The tiles that one of `ours` reaches before any of `theirs` does. A tie is nobody's. The
    /// tiles of both sets count as open.
    #[must_use]
    #[doc(alias = "voronoi")]
    pub const fn territory(self, ours: HexSet<B>, theirs: HexSet<B>) -> HexSet<B> {
        let (mut won, mut lost) = (ours, theirs);
        self.contest::<false>(&mut won, &mut lost);
        won
    }

    /// The [`territory`](Self::territory) of `ours` and that of `theirs`, from one search. The
    /// tiles of both sets count as open.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_set};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let (ours, theirs) = (hex_set!(Lane, "#...."), hex_set!(Lane, "....#"));
    /// let sides = Terrain::new(&HexSet::ALL).territories(ours, theirs);
    /// assert_eq!(sides, (hex_set!(Lane, "##..."), hex_set!(Lane, "...##")));
    /// ```
    #[must_use]
    #[doc(alias = "voronoi")]
    pub const fn territories(
        self,
        mut ours: HexSet<B>,
        mut theirs: HexSet<B>,
    ) -> (HexSet<B>, HexSet<B>) {
        self.contest::<true>(&mut ours, &mut theirs);
        (ours, theirs)
    }

    /// Grows each side into its territory; `theirs` to the end only if `BOTH`. A tile is closed to
    /// the side that comes later, and a tied one spreads for both.
    #[inline]
    const fn contest<const BOTH: bool>(self, ours: &mut HexSet<B>, theirs: &mut HexSet<B>) {
        let mut waves: [Wave<B>; 2] = [Wave::new(), Wave::new()];
        waves[0].start_among(self.open(), ours.words());
        waves[1].start_among(self.open(), theirs.words());
        (*ours, *theirs) = (ours.difference(*theirs), theirs.difference(*ours));
        while waves[0].advance() | (waves[1].advance() && BOTH) {
            Wave::contest(&mut waves, self, ours, theirs);
        }
    }

    /// The connected parts of the open tiles, in the reading order of their first tiles.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let open = hex_set!(Lane, "##..#");
    /// assert!(Terrain::new(&open).regions().map(|region| region.len()).eq([2, 1]));
    /// assert_eq!(Terrain::new(&open).wrapping_east_west().regions().len(), 1);
    /// ```
    #[doc(alias = "components", alias = "connected_components", alias = "flood_fill")]
    pub const fn regions(self) -> Regions<'a, B, WALLS, WRAPS> {
        Regions::new(self, self.open())
    }
}

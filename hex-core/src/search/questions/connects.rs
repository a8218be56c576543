//! Whether two sets are joined.

use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::Wave;
use crate::set::HexSet;
use crate::set::words::word_at;

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// Whether an open way joins an open tile of `from` to an open tile of `to`.
    ///
    /// Unlike a search's sources, neither end counts as open. One open tile that is in both sets is
    /// enough. This is the win test of the game Hex, and it stops as soon as it finds a way.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set};
    ///
    /// board!(Game = rhombus(2, 3));
    /// let (north, south) = (hex_set!(Game, "##\n..\n.."), hex_set!(Game, "..\n..\n##"));
    /// assert!(Terrain::new(&hex_set!(Game, ".#\n#.\n#.")).connects(north, south));
    /// assert!(!Terrain::new(&hex_set!(Game, "..\n#.\n#.")).connects(north, south));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "connected", alias = "joins", alias = "percolates", alias = "win")]
    pub const fn connects(self, mut from: HexSet<B>, to: HexSet<B>) -> bool {
        from.keep_only(self.open);
        if WALLS || WRAPS || Bits::<B>::STRIDE >= WORD_BITS as i32 {
            self.wave_reaches(&from, &to)
        } else {
            self.fill_reaches(&mut from, &to)
        }
    }

    const fn wave_reaches(self, from: &HexSet<B>, to: &HexSet<B>) -> bool {
        let mut wave = Wave::<B>::new();
        wave.start_among(self.open(), from.words());
        while wave.advance() {
            while let Some((index, bits)) = wave.next(self, Mark::NONE) {
                if bits & word_at(to.words(), index) != 0 {
                    return true;
                }
            }
        }
        false
    }

    /// Where a row is shorter than a word, each word is flooded on its own, in a register. The next
    /// is the word before if that has something to gain, so all earlier words are always complete.
    #[inline]
    const fn fill_reaches(self, reached: &mut HexSet<B>, to: &HexSet<B>) -> bool {
        // The steps in the word are of 1, `stride - 1` and `stride` bits, either way.
        let stride: u32 = Bits::<B>::STRIDE as u32 % WORD_BITS;
        let (southwest, rest) = (stride.saturating_sub(1), (WORD_BITS - stride) % WORD_BITS);
        let (open, reached, to) = (self.open(), reached.words_mut(), to.words());
        let (mut index, mut seeds): (usize, Word) = (0, 0);
        while index < Bits::<B>::WORDS {
            let mut tiles: Word = reached[index] | seeds & open[index];
            loop {
                let (east, west) = (tiles | tiles << 1, tiles | tiles >> 1);
                let grown = (east | west | east << southwest | west >> southwest) & open[index];
                if grown == tiles {
                    break;
                }
                tiles = grown;
            }
            if tiles & to[index] != 0 {
                return true;
            }
            reached[index] = tiles;
            seeds = tiles << (WORD_BITS - 1) | (tiles | tiles << 1) << rest;
            if index > 0 && seeds & open[index - 1] & !reached[index - 1] != 0 {
                // What this word gives the next must not be lost, so it is seen again.
                index -= 1;
            } else {
                seeds = tiles >> (WORD_BITS - 1) | (tiles | tiles >> 1) >> rest;
                index += 1;
            }
        }
        false
    }
}

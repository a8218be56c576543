//! Straight rays and lines of sight.

use crate::board::{Board, Tile, TileRay};
use crate::coord::HexDirection;
use crate::set::HexSet;
use crate::walk::{Line, TieBreak};

impl<B: Board> HexSet<B> {
    /// The open tiles in `direction` from `from`, up to the first obstacle or the edge of the
    /// board. Neither `from` nor the obstacle is among them.
    pub const fn ray(&self, from: Tile<B>, direction: HexDirection) -> TileRay<B> {
        let (mut end, mut steps): (Tile<B>, usize) = (from, 0);
        while let Some(next) = end.neighbor(direction) {
            if !self.contains(next) {
                break;
            }
            end = next;
            steps += 1;
        }
        TileRay::new(from, direction, steps)
    }

    /// Whether only open tiles lie strictly between `a` and `b`, on their line or on the one that
    /// takes the other tile at every tie.
    ///
    /// Sight is symmetric, and a wall can itself be seen. What is off the board blocks it.
    ///
    /// ```
    /// use hex_core::{board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let open = !hex_set!(Lane, ". . # .");
    /// assert!(open.sees(tile!(Lane, 0, 0), tile!(Lane, 2, 0)));
    /// assert!(!open.sees(tile!(Lane, 0, 0), tile!(Lane, 3, 0)));
    /// ```
    #[must_use]
    #[doc(alias = "line_of_sight")]
    pub const fn sees(&self, a: Tile<B>, b: Tile<B>) -> bool {
        self.is_clear(Line::new(a.hex(), b.hex(), TieBreak::Greater))
            || self.is_clear(Line::new(a.hex(), b.hex(), TieBreak::Lesser))
    }

    const fn is_clear(&self, mut line: Line) -> bool {
        let _start = line.next();
        while let (Some(hex), 1..) = (line.next(), line.len()) {
            match Tile::new(hex) {
                Some(tile) if self.contains(tile) => {}
                _ => return false,
            }
        }
        true
    }
}

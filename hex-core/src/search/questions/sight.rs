//! Straight rays and lines of sight.

use crate::board::{Board, Tile, TileRay};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::search::engines::shadows;
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::in_place::in_place;
use crate::walk::{Line, TieBreak};

/// Rays and sight, on terrain that does not wrap.
impl<B: Board, const WALLS: bool> Terrain<'_, B, WALLS, false> {
    /// The open tiles in `direction` from `from`, up to the first obstacle or the edge of the
    /// board. Neither `from` nor the obstacle is among them.
    ///
    /// ```
    /// use hex_core::{Terrain, board, dir, hex_set, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let open = !hex_set!(Lane, "...#.");
    /// assert_eq!(Terrain::new(&open).ray(tile!(Lane, 0, 0), dir!(E)).len(), 2);
    /// ```
    #[doc(alias = "raycast")]
    pub const fn ray(self, from: Tile<B>, direction: HexDirection) -> TileRay<B> {
        TileRay::new(from, direction, self.run(from, direction).0)
    }

    /// The tiles of [`ray`](Self::ray), and then the blocked tile that ends it, if one does: what a
    /// rook attacks, or a shot hits. A tile behind a wall is not reached.
    pub const fn ray_inclusive(self, from: Tile<B>, direction: HexDirection) -> TileRay<B> {
        let (steps, end) = self.run(from, direction);
        TileRay::new(from, direction, steps + Tile::<B>::at_bit(end).is_some() as usize)
    }

    /// How many steps enter open tiles, and the bit that the next one leads to.
    #[inline]
    const fn run(self, from: Tile<B>, direction: HexDirection) -> (usize, u32) {
        let (mut bit, mut steps) = (self.step(from.bit(), direction), 0);
        while has_bit(self.open(), bit) {
            (bit, steps) = (self.step(bit, direction), steps + 1);
        }
        (steps, bit)
    }

    /// Whether one of two lines from `a` to `b` crosses no wall, and has only open tiles strictly
    /// between them: [`line_to`](crate::Hex::line_to), or the one that takes the other tile at
    /// every tie.
    ///
    /// Sight is symmetric, and a blocked tile can itself be seen. What is off the board blocks it.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let open = !hex_set!(Lane, ". . # .");
    /// assert!(Terrain::new(&open).sees(tile!(Lane, 0, 0), tile!(Lane, 2, 0)));
    /// assert!(!Terrain::new(&open).sees(tile!(Lane, 0, 0), tile!(Lane, 3, 0)));
    /// ```
    #[must_use]
    #[doc(alias = "line_of_sight", alias = "los")]
    pub const fn sees(self, a: Tile<B>, b: Tile<B>) -> bool {
        self.is_clear(a, b, TieBreak::Greater) || self.is_clear(a, b, TieBreak::Lesser)
    }

    /// Every tile within `radius` that `from` [`sees`](Self::sees), blocked tiles and `from`
    /// included. `u32::MAX` sets no limit.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let open = !hex_set!(Lane, "..#..");
    /// assert_eq!(Terrain::new(&open).field_of_view(tile!(Lane, 0, 0), 9), hex_set!(Lane, "###.."));
    /// ```
    #[must_use]
    #[doc(alias = "range_fov", alias = "fov", alias = "line_of_sight", alias = "shadowcasting")]
    pub const fn field_of_view(self, from: Tile<B>, radius: u32) -> HexSet<B> {
        in_place!(|room| shadows::cast(self, from, radius, room))
    }

    const fn is_clear(self, mut last: Tile<B>, end: Tile<B>, ties: TieBreak) -> bool {
        let mut line = Line::new(last.hex(), end.hex(), ties);
        let _start = line.next();
        while let Some(hex) = line.next() {
            let Some(tile) = Tile::new(hex) else { return false };
            if let Some(walls) = self.walls() {
                if matches!(last.hex().heading_to(hex), Some(way) if !walls.is_open(last.bit(), way))
                {
                    return false;
                }
            }
            if line.len() > 0 && !has_bit(self.open(), tile.bit()) {
                return false;
            }
            last = tile;
        }
        true
    }
}

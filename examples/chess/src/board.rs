//! The board, and the opening position.

use hex_core::{HexMap, HexSet, Tile, board, hex_map};

use crate::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::Side::{self, Black, White};

board!(pub Glinski = flat hexagon(5));

/// One of the 91 cells.
pub type Cell = Tile<Glinski>;

/// A bitboard.
pub type Cells = HexSet<Glinski>;

/// What stands on each cell.
pub type Setup = HexMap<Glinski, Option<(Side, Piece)>>;

/// How a game starts.
pub const OPENING: Setup = hex_map!(Glinski, "
              b
            q   k
          n   b   n
        r   .   .   r
      p   .   b   .   p
    .   p   .   .   p   .
      .   p   .   p   .
    .   .   p   p   .   .
      .   .   p   .   .
    .   .   .   .   .   .
      .   .   .   .   .
    .   .   .   .   .   .
      .   .   P   .   .
    .   .   P   P   .   .
      .   P   .   P   .
    .   P   .   .   P   .
      P   .   B   .   P
        R   .   .   R
          N   B   N
            Q   K
              B", {
    '.' => None,
    'P' => Some((White, Pawn)),   'p' => Some((Black, Pawn)),
    'N' => Some((White, Knight)), 'n' => Some((Black, Knight)),
    'B' => Some((White, Bishop)), 'b' => Some((Black, Bishop)),
    'R' => Some((White, Rook)),   'r' => Some((Black, Rook)),
    'Q' => Some((White, Queen)),  'q' => Some((Black, Queen)),
    'K' => Some((White, King)),   'k' => Some((Black, King)),
});

/// A cell's file, from `a` to `l` with no `j`, and its rank, from 1 at White's edge.
#[must_use]
pub fn name(cell: Cell) -> (char, i16) {
    let hex = cell.hex();
    (b"abcdefghikl"[(hex.q + 5) as usize] as char, 6 - hex.r - hex.q.max(0))
}

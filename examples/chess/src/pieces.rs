//! The two sides, and their pieces.

/// A player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Starts at the bottom, and moves first.
    White,
    /// Starts at the top.
    Black,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Steps straight ahead, and captures through the edges on either side of that.
    Pawn,
    /// Leaps two cells in a line and one aside.
    Knight,
    /// Slides through corners.
    Bishop,
    /// Slides through edges.
    Rook,
    /// Slides through both.
    Queen,
    /// Steps through an edge or a corner. There is no castling.
    King,
}

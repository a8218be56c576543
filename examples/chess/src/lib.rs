//! A move generator for Gliński's hexagonal chess, with no heap and nothing to set up at run time.
//!
//! ```
//! use chess::{OPENING, Position, Side};
//!
//! let position = Position::new(&OPENING, Side::White);
//! assert_eq!(position.perft(2), 2586);
//! ```
#![no_std]

mod board;
mod pieces;
mod position;
pub mod tables;

pub use board::{Cell, Cells, Glinski, OPENING, Setup, name};
pub use pieces::{Piece, Side};
pub use position::{Move, Position};

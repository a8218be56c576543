//! Boards: finite parts of the grid, each a type of its own.

mod bits;
mod cell;
mod counts;
mod declare;
mod fingerprint;
mod frame;
mod rows;
mod shape;
mod tables;
mod tile;
mod tiles;
mod top;
mod wrap;

use core::fmt::Debug;
use core::hash::Hash;

pub use shape::Shape;

pub use cell::{Cells, RectangleBoard};
pub use tile::Tile;
pub use tiles::{TileNeighbors, TileRay, Tiles};
pub use top::Top;
pub use wrap::{CylinderBoard, Tiling, WrappingBoard};

pub(crate) use bits::{Bits, WORD_BITS, Word, index_or_more};
pub(crate) use declare::{MAX_TILES, check_size};
pub(crate) use frame::{Frame, Stagger};
pub(crate) use shape::Kind;
pub(crate) use tables::{OwnerBlock, OwnerTables, SeamStep, SeamTable};
pub(crate) use top::Pointy;
pub(crate) use wrap::Seams;

use crate::coord::Hex;
use crate::support::array::Array;
use crate::support::values::Length;

/// A board: a finite part of the grid. Only `board!` implements this trait.
///
/// Use it as a bound for code that works on any board. Its other items are hidden, and may change
/// in any release.
///
/// ```
/// use hex_core::{Board, Hex, Tile, board, hex};
///
/// fn is_on<B: Board>(hex: Hex) -> bool {
///     Tile::<B>::new(hex).is_some()
/// }
///
/// board!(Arena = hexagon(8));
/// assert!(is_on::<Arena>(hex!(8, 0)) && !is_on::<Arena>(hex!(9, 0)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a board",
    note = "declare one like this: `board!(Arena = hexagon(8));`"
)]
pub trait Board: Copy + Debug + Default + Ord + Hash + Send + Sync + 'static {
    /// The number of tiles, from 1 to 65,535.
    const LEN: usize;

    /// A number that depends on the board's positions alone, and is the same in every release and on
    /// every target. Store it beside a set, a map or walls, to notice data from another board. It is
    /// computed at build time, and only if it is used.
    ///
    /// ```
    /// use hex_core::board;
    ///
    /// board!(Wide = rectangle(4, 3));
    /// board!(Tall = rectangle(3, 4));
    /// assert_ne!(Wide::FINGERPRINT, Tall::FINGERPRINT);
    /// ```
    #[doc(alias = "hash", alias = "checksum")]
    const FINGERPRINT: u32 = Self::SHAPE.fingerprint();

    #[doc(hidden)]
    const SHAPE: Shape;

    #[doc(hidden)]
    const HEX_TABLE: &'static [Hex];
    #[doc(hidden)]
    const ROW_TABLE: &'static [usize];
    #[doc(hidden)]
    const GAP_TABLE: &'static [u8];
    #[doc(hidden)]
    const INDEX_TABLE: &'static [u16];
    #[doc(hidden)]
    const ALL_WORDS: &'static Self::PerWord<Word>;

    #[doc(hidden)]
    type PerTile<T: Copy>: Array<T>;
    #[doc(hidden)]
    type Owners: OwnerTables<Self>;
    #[doc(hidden)]
    type TileCount: Length;
    #[doc(hidden)]
    type EdgeCount: Length;
    #[doc(hidden)]
    type CornerCount: Length;
    #[doc(hidden)]
    type SeamSteps: SeamTable<Self>;
    #[doc(hidden)]
    type PerWord<T: Copy + Send + Sync>: Array<T> + Send + Sync;
    #[doc(hidden)]
    type PerPaddedWord<T: Copy + Send + Sync>: Array<T> + Send + Sync;
    #[doc(hidden)]
    type PerRowWord<T: Copy>: Array<T>;
    #[doc(hidden)]
    type PerQueueNode<T: Copy + Send + Sync>: Array<T> + Send + Sync;
    #[doc(hidden)]
    type Bytes: Array<u8> + Debug + Eq + Send + Sync;
    #[doc(hidden)]
    type WallBytes: Array<u8> + Debug + Eq + Send + Sync;
    #[doc(hidden)]
    type MarkBytes: Array<u8> + Send + Sync;
    #[doc(hidden)]
    type RouteRow: Array<u8> + Send + Sync;
    #[doc(hidden)]
    type Tiling;
    #[doc(hidden)]
    type Cylinder;
    #[doc(hidden)]
    type Top;
    #[doc(hidden)]
    type Cells;
}

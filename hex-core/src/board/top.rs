//! Whether a board is flat, as a type, so that `cargo check` can refuse what needs a pointy one.

use super::Shape;

/// The top of a board's tiles.
#[derive(Debug)]
pub struct Top<const FLAT: bool>;

/// The top of a board whose tiles are numbered in the order that one sees them.
#[diagnostic::on_unimplemented(
    message = "on a flat board, tiles are not numbered in the order that one sees: for values in that order write `hex_map!` with a picture or a grid, and for values in the order of the indices write `table!(Board, |tile| VALUES[tile.index()])`",
    label = "an array does not say which order it is in",
    note = "at run time, call `HexMap::parse`, `parse_grid` or `from_fn`"
)]
pub trait Pointy {}

#[diagnostic::do_not_recommend]
impl Pointy for Top<false> {}

impl Shape {
    /// Whether it is drawn flat-top.
    #[must_use]
    pub const fn is_flat(&self) -> bool {
        self.flat
    }
}

//! The argument of `packed_routes!`.

use crate::board::Board;
use crate::search::Terrain;

#[diagnostic::on_unimplemented(
    message = "expected a terrain, found `{Self}`: for a set of open tiles, write `Terrain::new(&OPEN)`",
    label = "this must be a `Terrain`"
)]
pub trait AnyTerrain {
    /// `Self`, but unknown when the bound fails, so that the mistake gives one error.
    type Checked;
}

#[diagnostic::do_not_recommend]
impl<B: Board, const WALLS: bool, const WRAPS: bool> AnyTerrain for Terrain<'_, B, WALLS, WRAPS> {
    type Checked = Self;
}

/// Refuses anything else in words that say how to make a terrain.
pub const fn terrain<T: AnyTerrain<Checked = T>>(value: T) -> T::Checked {
    value
}

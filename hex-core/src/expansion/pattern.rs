//! What `pattern!` makes of a drawing's tiles.

use crate::coord::{Hex, HexVector};
use crate::pattern::Pattern;

/// # Panics
/// With the macro's compile error.
#[must_use]
#[track_caller]
pub const fn pattern<const N: usize>(hexes: [Hex; N]) -> Pattern<N> {
    let (mut offsets, mut index) = ([HexVector::ZERO; N], 0);
    while index < N {
        offsets[index] = hexes[index].to_vector();
        index += 1;
    }
    // A drawing is never blank, and has no tile twice.
    Pattern::new(offsets).expect("a tile is too far from the origin: the limit is 32,767 steps")
}

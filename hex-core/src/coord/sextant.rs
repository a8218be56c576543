//! An offset as a mix of two adjacent directions.

use super::{Hex, HexDirection, Wide};

/// The offset is `favored_steps` of `favored` plus `other_steps` of `other`.
///
/// `favored` has the greater q, or failing that the greater r, so it wins a line's ties.
#[derive(Clone, Copy)]
pub(crate) struct Sextant {
    pub(crate) favored: HexDirection,
    pub(crate) other: HexDirection,
    pub(crate) favored_steps: u32,
    pub(crate) other_steps: u32,
}

impl Sextant {
    #[inline]
    pub(crate) const fn between(from: Hex, to: Hex) -> Self {
        use HexDirection::{E, NE, NW, SE, SW, W};
        let Wide { q, r } = to.wide().sub(from.wide());
        let s: i32 = -q - r;
        let (favored, favored_steps, other, other_steps) = match (q >= 0, r >= 0, s >= 0) {
            (true, true, _) => (E, q, SE, r),
            (true, false, false) => (E, -s, NE, -r),
            (true, false, true) => (NE, q, NW, s),
            (false, false, _) => (NW, -r, W, -q),
            (false, true, true) => (SW, r, W, s),
            (false, true, false) => (SE, -s, SW, -q),
        };
        Self {
            favored,
            other,
            favored_steps: favored_steps as u32,
            other_steps: other_steps as u32,
        }
    }
}

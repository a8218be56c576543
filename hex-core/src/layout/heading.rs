//! Directions as angles.

use super::Layout;
use crate::coord::HexDirection;
use crate::support::modulo::modulo;

impl Layout {
    /// The heading of `direction`: whole degrees from 0 to 359, from the x axis, counter-clockwise
    /// as seen. A left turn adds 60 whichever way y grows.
    ///
    /// ```
    /// use hex_core::{Layout, dir};
    ///
    /// assert_eq!(Layout::new(300).to_degrees(dir!(NE)), 60);
    /// assert_eq!(Layout::new(300).with_flat_top().to_degrees(dir!(NW)), 90);
    /// assert_eq!(Layout::new(300).to_direction(-45), dir!(SE));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "angle")]
    pub const fn to_degrees(&self, direction: HexDirection) -> i32 {
        match 60 * direction as i32 {
            0 if self.flat_top => 330,
            degrees if self.flat_top => degrees - 30,
            degrees => degrees,
        }
    }

    /// The direction nearest to a heading of any number of `degrees`, measured as by
    /// [`to_degrees`](Self::to_degrees). Halfway between two, it is the one on the left.
    #[inline]
    #[must_use]
    pub const fn to_direction(&self, degrees: i32) -> HexDirection {
        let past_boundary: i32 = modulo::<360>(degrees) + if self.flat_top { 60 } else { 30 };
        // 1093 / 65536 is a sixtieth, closely enough up to 420.
        HexDirection::E.plus(((past_boundary * 1093) >> 16) as u8)
    }
}

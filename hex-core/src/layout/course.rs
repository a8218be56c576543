//! The heading and the distance from one point to another.

use super::{Layout, Point};
use crate::support::control::some;

/// The tangents of 0.5, 1.5 and so on up to 44.5 degrees, times 2^16.
static TANGENTS: [u16; 45] = [
    572, 1716, 2861, 4008, 5158, 6310, 7467, 8628, 9794, 10967, 12146, 13333, 14529, 15734, 16949,
    18175, 19413, 20663, 21928, 23208, 24503, 25815, 27146, 28496, 29866, 31259, 32675, 34116,
    35583, 37078, 38604, 40161, 41751, 43377, 45042, 46746, 48494, 50288, 52130, 54024, 55973,
    57981, 60053, 62191, 64402,
];

/// The whole degrees, from 0 to 45, of a slope that rises no more than it runs.
#[inline]
const fn degrees_of_slope(mut rise: u32, mut run: u32) -> i32 {
    while run > u16::MAX as u32 {
        (rise, run) = (rise >> 1, run >> 1);
    }
    let (mut degrees, mut stride) = (0, 32);
    while stride > 0 {
        let last = degrees + stride - 1;
        if last < TANGENTS.len() && rise << 16 > run * TANGENTS[last] as u32 {
            degrees += stride;
        }
        stride >>= 1;
    }
    degrees as i32
}

/// The square root, rounded, a bit at a time: `isqrt` divides.
#[inline]
const fn rounded_root(mut rest: u64) -> u64 {
    let (mut root, mut bit): (u64, u64) = (0, 1 << ((rest | 1).ilog2() & !1));
    while bit != 0 {
        let trial = root | bit;
        root >>= 1;
        if rest >= trial {
            rest -= trial;
            root |= bit;
        }
        bit >>= 2;
    }
    root + (rest > root) as u64
}

impl Layout {
    /// The heading and the distance from `from` to `to`, as [`ahead`](Self::ahead) takes them;
    /// `None` if the distance does not fit a `u32`.
    ///
    /// The heading is in whole degrees from 0 to 359, within 0.502 of the true one, and 0 from a
    /// point to itself. The distance is the true one, rounded. It uses no float and no division.
    ///
    /// ```
    /// use hex_core::{Layout, Point};
    ///
    /// const FLOOR: Layout = Layout::new(150).with_y_up();
    /// assert_eq!(FLOOR.course(Point::new(10, 0), Point::new(1208, 903)), Some((37, 1500)));
    /// assert_eq!(FLOOR.course(Point::new(10, 0), Point::new(10, -1500)), Some((270, 1500)));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "atan2", alias = "bearing", alias = "hypot")]
    pub const fn course(&self, from: Point, to: Point) -> Option<(i32, u32)> {
        let (x, y) = (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
        let distance = rounded_root(some!((x as u64 * x as u64).checked_add(y as u64 * y as u64)));
        if distance > u32::MAX as u64 {
            return None;
        }
        let from_axis = if y <= x { degrees_of_slope(y, x) } else { 90 - degrees_of_slope(x, y) };
        let upward = if to.x >= from.x { from_axis } else { 180 - from_axis };
        let is_up = upward == 0 || (to.y > from.y) == self.y_up;
        Some((if is_up { upward } else { 360 - upward }, distance as u32))
    }
}

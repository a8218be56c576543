//! Directions as angles.

use super::{Layout, Point};
use crate::coord::HexDirection;
use crate::support::control::some;
use crate::support::modulo::modulo;

/// The sine of each whole degree below 90, times 2^16.
static SINES: [u16; 90] = [
    0, 1144, 2287, 3430, 4572, 5712, 6850, 7987, 9121, 10252, 11380, 12505, 13626, 14742, 15855,
    16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697, 28729, 29753,
    30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348, 41243, 42126,
    42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931, 51643, 52339,
    53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903, 59396, 59870,
    60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856, 64104, 64332,
    64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526,
];

/// `length` times the sine of 0 to 90 `degrees`, rounded.
#[inline]
const fn times_sine(length: u32, degrees: usize) -> u32 {
    if degrees >= SINES.len() {
        return length;
    }
    let sine = SINES[degrees] as u32;
    (length >> 16) * sine + (((length & 0xffff) * sine + 0x8000) >> 16)
}

#[inline]
const fn moved(from: i32, length: u32, increase: bool) -> Option<i32> {
    if increase { from.checked_add_unsigned(length) } else { from.checked_sub_unsigned(length) }
}

impl Layout {
    /// The heading of `direction`: whole degrees from 0 to 359, from the x axis, counter-clockwise
    /// as seen. A left turn adds 60 whichever way y grows.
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

    /// The point `distance` away from `from`, at a heading of any number of `degrees`, measured as
    /// by [`to_degrees`](Self::to_degrees); `None` if it does not fit a [`Point`].
    ///
    /// It is within a unit of the true point at distances up to 30,000. At any distance, x and y
    /// are each within `0.5 + distance / 131072`, and exact along an axis. It uses no float and no
    /// division.
    ///
    /// ```
    /// use hex_core::{Layout, Point};
    ///
    /// const FLOOR: Layout = Layout::new(150).with_y_up();
    /// assert_eq!(FLOOR.ahead(Point::new(10, 0), 37, 1500), Some(Point::new(1208, 903)));
    /// assert_eq!(FLOOR.ahead(Point::new(10, 0), -90, 1500), Some(Point::new(10, -1500)));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "polar")]
    pub const fn ahead(&self, from: Point, degrees: i32, distance: u32) -> Option<Point> {
        let (from_axis, right, up) = match modulo::<360>(degrees) as usize {
            degrees @ 0..90 => (degrees, true, true),
            degrees @ 90..180 => (180 - degrees, false, true),
            degrees @ 180..270 => (degrees - 180, false, false),
            degrees => (360 - degrees, true, false),
        };
        let x = some!(moved(from.x, times_sine(distance, 90 - from_axis), right));
        let y = some!(moved(from.y, times_sine(distance, from_axis), up == self.y_up));
        Some(Point::new(x, y))
    }
}

//! Where tiles lie on a floor or a screen.

mod beam;
mod course;
mod float;
mod heading;
mod integer;
mod pixel;
#[cfg(feature = "embedded-graphics")]
pub(crate) mod raster;
mod zone;

use core::fmt;

use crate::coord::{Hex, HexDirection};
use crate::support::message::Message;
pub use beam::Beam;
use integer::Reciprocal;
pub use pixel::{PixelLayout, TileSizeError};
pub use zone::Cover;

/// A point on a floor or a screen, in any unit: millimeters, say, or pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows down, or up in a [`Layout::with_y_up`].
    pub y: i32,
}

impl Point {
    /// The point (x, y).
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.x == other.x && self.y == other.y
    }
}

/// The size, orientation and origin of the grid in the plane.
///
/// ```
/// use hex_core::{Layout, Point, hex};
///
/// const FLOOR: Layout = Layout::new(300).with_y_up().with_origin(Point::new(1000, 0));
/// assert_eq!(FLOOR.to_point(hex!(0, -2)), Some(Point::new(700, 520)));
/// assert_eq!(FLOOR.to_hex(Point::new(25_000, 0)), Some(hex!(80, 0)));
/// assert_eq!(FLOOR.to_hex(Point::new(i32::MAX, 0)), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) pitch: u32,
    pub(crate) origin: Point,
    pub(crate) flat_top: bool,
    pub(crate) y_up: bool,
    reciprocal: Reciprocal,
}

/// A pitch is zero, or past [`Layout::MAX_PITCH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct PitchError {
    /// The pitch given.
    pub pitch: u32,
}

impl PitchError {
    const fn message(self) -> Message<80> {
        let mut message: Message<80> = Message::new();
        message.text("the pitch is ").number(self.pitch as i64);
        message.text(", but must be from 1 to ").number(Layout::MAX_PITCH as i64);
        message
    }
}

impl fmt::Display for PitchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for PitchError {}

impl Layout {
    /// The largest pitch: 2^24, which is over 16 m in micrometers.
    pub const MAX_PITCH: u32 = 1 << 24;

    /// Pointy-top tiles whose centers are `pitch` apart, with tile (0, 0) at the point (0, 0) and y
    /// growing downward. The pitch is also a tile's width across its flats.
    ///
    /// This divides, so that conversions need not: make layouts in a const.
    ///
    /// # Panics
    /// If `pitch` is zero or past [`MAX_PITCH`](Self::MAX_PITCH).
    #[must_use]
    #[track_caller]
    pub const fn new(pitch: u32) -> Self {
        match Self::try_new(pitch) {
            Ok(layout) => layout,
            Err(error) => error.message().panic(),
        }
    }

    /// [`new`](Self::new), without the panic.
    ///
    /// # Errors
    /// If `pitch` is zero or past [`MAX_PITCH`](Self::MAX_PITCH).
    #[inline]
    pub const fn try_new(pitch: u32) -> Result<Self, PitchError> {
        match core::num::NonZeroU32::new(pitch) {
            Some(divisor) if pitch <= Self::MAX_PITCH => Ok(Self {
                pitch,
                origin: Point::new(0, 0),
                flat_top: false,
                y_up: false,
                reciprocal: Reciprocal::of(divisor),
            }),
            _ => Err(PitchError { pitch }),
        }
    }

    /// Flat-top tiles: the grid turned 30 degrees clockwise, so that SE points straight down.
    #[inline]
    #[must_use]
    pub const fn with_flat_top(self) -> Self {
        Self { flat_top: true, ..self }
    }

    /// y grows upward, as on a map. The grid looks the same: NE is still up and to the right.
    #[inline]
    #[must_use]
    pub const fn with_y_up(self) -> Self {
        Self { y_up: true, ..self }
    }

    /// The center of tile (0, 0) is at `origin`.
    #[inline]
    #[must_use]
    pub const fn with_origin(self, origin: Point) -> Self {
        Self { origin, ..self }
    }

    /// The distance between adjacent centers.
    #[inline]
    #[must_use]
    pub const fn pitch(&self) -> u32 {
        self.pitch
    }

    /// The center of tile (0, 0).
    #[inline]
    #[must_use]
    pub const fn origin(&self) -> Point {
        self.origin
    }

    /// Whether tiles are flat-top.
    #[inline]
    #[must_use]
    pub const fn is_flat_top(&self) -> bool {
        self.flat_top
    }

    /// Whether y grows upward.
    #[inline]
    #[must_use]
    pub const fn is_y_up(&self) -> bool {
        self.y_up
    }

    /// The tile of a point, from which band it is in of three families of parallel lines. With x
    /// along the rows and y across them, in pitches, they are the floors of `2x`, `sqrt(3) y + x`
    /// and `sqrt(3) y - x`. The lines cut each tile into six triangles.
    #[inline]
    const fn tile_of_bands(&self, along: i32, falling: i32, rising: i32) -> Option<Hex> {
        match (third(along - rising + 1), third(falling + rising + 2)) {
            (Some(q), Some(r)) => {
                let (q, r): (i16, i16) = oriented(self.flat_top, q, r);
                Some(Hex::new(q, r))
            }
            _ => None,
        }
    }
}

/// A flat-top grid is a pointy-top one with q and r swapped, and x and y too.
#[inline]
const fn oriented<T: Copy>(flat_top: bool, first: T, second: T) -> (T, T) {
    if flat_top { (second, first) } else { (first, second) }
}

/// A tile's center, or one of its corners, on the lattice that holds them all: in half pitches
/// along the rows, and in units of `pitch / sqrt(12)` across them. Tiles that share a corner
/// so get the very same point for it.
#[inline]
const fn lattice(flat_top: bool, hex: Hex, corner: Option<HexDirection>) -> (i32, i32) {
    // In thirds of a tile, a corner is the sum of the steps on either side of it.
    let mut thirds = hex.wide().mul(3);
    if let Some(direction) = corner {
        thirds = thirds.add(direction.vector().wide()).add(direction.plus(1).vector().wide());
    }
    let (q, r): (i32, i32) = oriented(flat_top, thirds.q, thirds.r);
    // Multiplying by the inverse of 3 modulo 2^32 divides a multiple of 3 exactly.
    ((2 * q + r).wrapping_mul(0xaaaa_aaab_u32 as i32), r)
}

/// `value / 3` rounded down, if that fits, without a division.
#[inline]
const fn third(value: i32) -> Option<i16> {
    let positive: u32 = (value + 3 * 32768) as u32;
    if positive >= 3 * 65536 {
        return None;
    }
    let estimate: u32 = (positive * (65536 / 3)) >> 16;
    Some((estimate + (positive - 3 * estimate >= 3) as u32).wrapping_sub(32768) as i16)
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("pitch", &self.pitch)
            .field("origin", &self.origin)
            .field("flat_top", &self.flat_top)
            .field("y_up", &self.y_up)
            .finish_non_exhaustive()
    }
}

//! Tiles to points and back, in integers. None is wider than 64 bits, since the AVR toolchain
//! miscompiles wider ones.

use core::num::NonZeroU32;

use super::{Layout, Point, lattice, oriented};
use crate::coord::{Corner, Hex, HexDirection};
use crate::support::control::some;

/// The square root of 3, times 2^62.
pub(super) const ROOT_3: u64 = 7_987_674_492_471_257_550;

/// A factor below 2^29, with sixteen more bits of fraction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Factor {
    pub(super) whole: u32,
    pub(super) fraction: u16,
}

impl Factor {
    const fn from_fixed_point(value: u64) -> Self {
        Self { whole: (value >> 16) as u32, fraction: value as u16 }
    }

    /// The factor times `to - from`, a difference that can need 33 bits.
    #[inline]
    pub(super) const fn times_difference(self, to: i32, from: i32) -> i64 {
        let length: u32 = to.abs_diff(from);
        let product: u64 =
            length as u64 * self.whole as u64 + ((length >> 16) * self.fraction as u32) as u64;
        if to < from { -(product as i64) } else { product as i64 }
    }
}

/// `1 / pitch` and `sqrt(3) / pitch`, times `2^shift`. Each has 43 significant bits, which puts a
/// point 2^32 away within a hundredth of a unit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Reciprocal {
    pub(super) along: Factor,
    pub(super) across: Factor,
    pub(super) shift: u8,
}

impl Reciprocal {
    #[inline]
    pub(super) const fn of(pitch: NonZeroU32) -> Self {
        Self {
            along: Factor::from_fixed_point(over_mantissa(1 << 44, pitch)),
            across: Factor::from_fixed_point(over_mantissa(ROOT_3, pitch) >> 18),
            shift: 28 + pitch.ilog2() as u8,
        }
    }
}

/// `value * 2^log / pitch` rounded down, where `2^log` is the highest bit of `pitch`.
#[inline]
const fn over_mantissa(value: u64, pitch: NonZeroU32) -> u64 {
    let (log, divisor) = (pitch.ilog2(), pitch.get() as u64);
    ((value / divisor) << log) + ((value % divisor) << log) / divisor
}

/// `length / sqrt(12)` to the nearest unit, for a length within 2^41.
#[inline]
const fn over_root_12(length: i64) -> i64 {
    // Long multiplication by the factor's 62 bits of fraction, 21 at a time.
    const FACTOR: i64 = (ROOT_3 / 6) as i64;
    const DIGIT: i64 = (1 << 21) - 1;
    let low = length * (FACTOR & DIGIT);
    let middle = length * ((FACTOR >> 21) & DIGIT) + (low >> 21);
    let high = length * (FACTOR >> 42) + (middle >> 21);
    (high + (1 << 19)) >> 20
}

impl Layout {
    /// The tile that holds `point`, or `None` if that tile is not representable.
    ///
    /// It is right for every point, except that one within a unit of an edge may get the tile on
    /// the other side. It uses no float and no division.
    #[inline]
    #[must_use]
    #[doc(alias = "world_pos_to_hex", alias = "pixel_to_hex")]
    pub const fn to_hex(&self, point: Point) -> Option<Hex> {
        self.tile_at(self.scaled(point))
    }

    /// `point` from the origin, in pitches times `2^shift`: along the rows, and `sqrt(3)` times
    /// across them.
    #[inline]
    pub(super) const fn scaled(&self, point: Point) -> (i64, i64) {
        let right: (i32, i32) = (point.x, self.origin.x);
        let down: (i32, i32) =
            if self.y_up { (self.origin.y, point.y) } else { (point.y, self.origin.y) };
        let (along, across) = oriented(self.flat_top, right, down);
        let x: i64 = self.reciprocal.along.times_difference(along.0, along.1);
        let y: i64 = self.reciprocal.across.times_difference(across.0, across.1);
        (x, y)
    }

    /// The tile that holds a [`scaled`](Self::scaled) point.
    #[inline]
    pub(super) const fn tile_at(&self, (x, y): (i64, i64)) -> Option<Hex> {
        let shift: u8 = self.reciprocal.shift;
        let (falling, rising): (i64, i64) = ((y + x) >> shift, (y - x) >> shift);
        // Far enough out to be off the grid, and near enough for 32 bits.
        if ((falling + (1 << 18)) | (rising + (1 << 18))) >> 19 != 0 {
            return None;
        }
        self.tile_of_bands((x >> (shift - 1)) as i32, falling as i32, rising as i32)
    }

    /// The center of `hex`, rounded to the nearest unit, or `None` if it does not fit a [`Point`].
    #[inline]
    #[must_use]
    #[doc(alias = "hex_to_world_pos", alias = "hex_to_pixel")]
    pub const fn to_point(&self, hex: Hex) -> Option<Point> {
        self.point(lattice(self.flat_top, hex, None))
    }

    /// The corners of `hex`, or `None` if one does not fit a [`Point`].
    ///
    /// Corner `i` lies between directions `i` and `i + 1`. Adjacent tiles agree on the corners that
    /// they share, so drawn tiles leave no gap.
    #[inline]
    #[must_use]
    pub const fn corners(&self, hex: Hex) -> Option<[Point; 6]> {
        let mut corners: [Point; 6] = [self.origin; 6];
        let mut index: usize = 0;
        while let Some(direction) = HexDirection::from_index(index) {
            corners[index] = some!(self.point(lattice(self.flat_top, hex, Some(direction))));
            index += 1;
        }
        Some(corners)
    }

    /// The point of one corner, as [`corners`](Self::corners) gives it, or `None` if it does not fit.
    ///
    /// ```
    /// use hex_core::{Corner, Layout, Point, dir, hex};
    ///
    /// let top = Corner::new(hex!(0, 0), dir!(NE));
    /// assert_eq!(Layout::new(300).corner(top), Some(Point::new(0, -173)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn corner(&self, corner: Corner) -> Option<Point> {
        self.point(lattice(self.flat_top, corner.hex, Some(corner.direction)))
    }

    #[inline]
    const fn point(&self, (along, across): (i32, i32)) -> Option<Point> {
        let along: i64 = (along as i64 * self.pitch as i64 + 1) >> 1;
        let across = over_root_12(across as i64 * self.pitch as i64);
        let (right, down): (i64, i64) = oriented(self.flat_top, along, across);
        let x: i64 = self.origin.x as i64 + right;
        let y: i64 = self.origin.y as i64 + if self.y_up { -down } else { down };
        if x as i32 as i64 == x && y as i32 as i64 == y {
            Some(Point::new(x as i32, y as i32))
        } else {
            None
        }
    }
}

//! Tiles of a given size in pixels, which need not be regular hexagons.

use core::fmt;
use core::num::NonZeroU32;

use super::{Point, lattice, oriented};
use crate::coord::{Corner, Hex, HexDirection};
use crate::support::control::some;
use crate::support::message::Message;

/// Where tiles lie on a screen, when they are not regular hexagons: pixel art, or a Tiled map.
///
/// ```
/// use hex_core::{PixelLayout, Point, hex};
///
/// const ART: PixelLayout = PixelLayout::pointy(14, 12, 6).with_origin(Point::new(7, 6));
/// assert_eq!(ART.to_point(hex!(2, 1)), Some(Point::new(42, 15)));
/// assert_eq!(ART.to_hex(Point::new(40, 18)), Some(hex!(2, 1)));
/// assert_eq!(ART.corners(hex!(0, 0)).unwrap()[1], Point::new(7, 0));
/// ```
///
/// Sizes round as in Tiled. Pointy tiles are `2 * (width / 2)` apart in a row, and rows are
/// `(height - side) / 2 + side` apart. A tile's top corner is `height / 2` above its center. For
/// flat tiles, swap the axes. y grows downward.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PixelLayout {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) side: u32,
    pub(crate) origin: Point,
    pub(crate) flat_top: bool,
    column: Spacing,
    row: Spacing,
}

/// The sizes given for a [`PixelLayout`] make no tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TileSizeError {
    /// The width, which is below 2 or past [`PixelLayout::MAX_SIZE`].
    Width(u32),
    /// The height, which is below 2 or past [`PixelLayout::MAX_SIZE`].
    Height(u32),
    /// A pointy tile's upright side is longer than the tile is high.
    SidePastHeight {
        /// The side given.
        side: u32,
        /// The height given.
        height: u32,
    },
    /// A flat tile's level side is longer than the tile is wide.
    SidePastWidth {
        /// The side given.
        side: u32,
        /// The width given.
        width: u32,
    },
}

impl TileSizeError {
    const fn message(self) -> Message<96> {
        let mut message = Message::new();
        let (name, size, side) = match self {
            Self::Width(width) => ("width", width, None),
            Self::Height(height) => ("height", height, None),
            Self::SidePastHeight { side, height } => ("height", height, Some(side)),
            Self::SidePastWidth { side, width } => ("width", width, Some(side)),
        };
        if let Some(side) = side {
            message.text("the side is ").number(side as i64);
            message.text(", but must be at most the tile's ").text(name);
            message.text(", ").number(size as i64);
        } else {
            message.text("the tile's ").text(name).text(" is ").number(size as i64);
            message.text(", but must be from 2 to ").number(PixelLayout::MAX_SIZE as i64);
        }
        message
    }
}

impl fmt::Display for TileSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for TileSizeError {}

/// The distance between rows or columns, with its reciprocal times 2^32.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spacing {
    length: i32,
    reciprocal: u32,
}

impl Spacing {
    #[inline]
    const fn of(length: u32) -> Self {
        let reciprocal = match NonZeroU32::new(length) {
            Some(divisor) => u32::MAX / divisor.get(),
            None => 0,
        };
        Self { length: length as i32, reciprocal }
    }

    /// The row or column of `offset`, and how far into it that is; `None` far off the grid.
    #[inline]
    const fn split(self, offset: i64) -> Option<(i32, i32)> {
        const BIAS: i32 = 1 << 16;
        let positive = offset + (self.length * BIAS) as i64;
        if positive >> 31 != 0 {
            return None;
        }
        // The estimate is right, or one too small.
        let estimate = ((positive as u32 as u64 * self.reciprocal as u64) >> 32) as i32;
        let rest = positive as i32 - estimate * self.length;
        Some(if rest < self.length {
            (estimate - BIAS, rest)
        } else {
            (estimate - BIAS + 1, rest - self.length)
        })
    }
}

/// A tile's outline, turned to be pointy-top.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) half_width: i32,
    /// The height of each of the four slanted edges.
    pub(super) slant: i32,
    pub(super) side: i32,
    /// How far the top corner is above the center.
    pub(super) top: i32,
}

impl PixelLayout {
    /// The largest width and height of a tile.
    pub const MAX_SIZE: u32 = 1 << 14;

    /// Pointy-top tiles of `width` by `height` pixels, whose upright edges are `side` long. Tile
    /// (0, 0) is centered on the point (0, 0).
    ///
    /// This divides, so that conversions need not: make layouts in a const.
    ///
    /// # Panics
    /// If `width` or `height` is below 2 or past [`MAX_SIZE`](Self::MAX_SIZE), or `side` is past
    /// `height`.
    #[must_use]
    #[track_caller]
    pub const fn pointy(width: u32, height: u32, side: u32) -> Self {
        match Self::try_pointy(width, height, side) {
            Ok(layout) => layout,
            Err(error) => error.message().panic(),
        }
    }

    /// Flat-top tiles of `width` by `height` pixels, whose level edges are `side` long. As with
    /// [`Layout::with_flat_top`](super::Layout::with_flat_top), SE points straight down.
    ///
    /// # Panics
    /// If `width` or `height` is below 2 or past [`MAX_SIZE`](Self::MAX_SIZE), or `side` is past
    /// `width`.
    #[must_use]
    #[track_caller]
    pub const fn flat(width: u32, height: u32, side: u32) -> Self {
        match Self::try_flat(width, height, side) {
            Ok(layout) => layout,
            Err(error) => error.message().panic(),
        }
    }

    /// [`pointy`](Self::pointy), without the panic.
    ///
    /// # Errors
    /// If the sizes are outside its limits.
    #[inline]
    pub const fn try_pointy(width: u32, height: u32, side: u32) -> Result<Self, TileSizeError> {
        Self::try_new(width, height, side, false)
    }

    /// [`flat`](Self::flat), without the panic.
    ///
    /// # Errors
    /// If the sizes are outside its limits.
    #[inline]
    pub const fn try_flat(width: u32, height: u32, side: u32) -> Result<Self, TileSizeError> {
        Self::try_new(width, height, side, true)
    }

    #[inline]
    pub(crate) const fn try_new(
        width: u32,
        height: u32,
        side: u32,
        flat_top: bool,
    ) -> Result<Self, TileSizeError> {
        let (along, across) = oriented(flat_top, width, height);
        if width < 2 || width > Self::MAX_SIZE {
            Err(TileSizeError::Width(width))
        } else if height < 2 || height > Self::MAX_SIZE {
            Err(TileSizeError::Height(height))
        } else if side > across && flat_top {
            Err(TileSizeError::SidePastWidth { side, width })
        } else if side > across {
            Err(TileSizeError::SidePastHeight { side, height })
        } else {
            let (column, row) = (Spacing::of(along & !1), Spacing::of((across - side) / 2 + side));
            Ok(Self { width, height, side, origin: Point::new(0, 0), flat_top, column, row })
        }
    }

    /// The center of tile (0, 0) is at `origin`.
    #[inline]
    #[must_use]
    pub const fn with_origin(self, origin: Point) -> Self {
        Self { origin, ..self }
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

    /// The tile whose outline holds `point`, or `None` if that tile is not representable.
    ///
    /// It is exact, and uses no float and no division. Of pointy tiles, a point on an outline goes
    /// to the one on its right, or failing that the one below. Of flat tiles, it goes to the one
    /// below, or failing that the one on its right.
    ///
    /// ```
    /// # use hex_core::{PixelLayout, Point, hex};
    /// let art = PixelLayout::pointy(14, 12, 6);
    /// assert_eq!(art.to_hex(Point::new(7, 0)), Some(hex!(1, 0))); // on their shared side
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_hex(&self, point: Point) -> Option<Hex> {
        let Outline { half_width, slant, top, .. } = self.outline();
        let (right, down) =
            (point.x as i64 - self.origin.x as i64, point.y as i64 - self.origin.y as i64);
        let (along, across) = oriented(self.flat_top, right, down);
        let (mut r, y) = some!(self.row.split(across + top as i64));
        // Any further, and the product below could overflow.
        if r.unsigned_abs() > 1 << 15 {
            return None;
        }
        let (mut q, x) = some!(self.column.split(along + ((1 - r) * half_width) as i64));
        // The box from a tile's top corner to the next row's holds a piece of both tiles above.
        let aside = (x - half_width) * slant;
        if y < slant && aside >= y * half_width {
            (q, r) = (q + 1, r - 1);
        } else if -aside > y * half_width {
            r -= 1;
        }
        let (q, r) = oriented(self.flat_top, q, r);
        if q as i16 as i32 == q && r as i16 as i32 == r {
            Some(Hex::new(q as i16, r as i16))
        } else {
            None
        }
    }

    /// The center of `hex`, or `None` if it does not fit a [`Point`].
    #[inline]
    #[must_use]
    pub const fn to_point(&self, hex: Hex) -> Option<Point> {
        self.point(hex, 0, 0)
    }

    /// The corners of `hex`, or `None` if one does not fit a [`Point`].
    ///
    /// Corner `i` lies between directions `i` and `i + 1`. Adjacent tiles agree on the corners that
    /// they share.
    #[inline]
    #[must_use]
    pub const fn corners(&self, hex: Hex) -> Option<[Point; 6]> {
        let Outline { half_width, slant, side, top } = self.outline();
        let mut corners = [self.origin; 6];
        let mut index = 0;
        while let Some(direction) = HexDirection::from_index(index) {
            let (along, across) = lattice(self.flat_top, Hex::ORIGIN, Some(direction));
            let below_top = match across {
                -2 => 0,
                -1 => slant,
                1 => slant + side,
                _ => 2 * slant + side,
            };
            corners[index] = some!(self.point(hex, along * half_width, below_top - top));
            index += 1;
        }
        Some(corners)
    }

    /// The point of one corner, as [`corners`](Self::corners) gives it for the first of its tiles.
    #[inline]
    #[must_use]
    pub const fn corner(&self, corner: Corner) -> Option<Point> {
        Some(some!(self.corners(corner.hex))[corner.direction.index()])
    }

    #[inline]
    pub(super) const fn outline(&self) -> Outline {
        let side = self.side as i32;
        let slant = self.row.length - side;
        let top = oriented(self.flat_top, self.width, self.height).1 as i32 / 2;
        Outline { half_width: self.column.length / 2, slant, side, top }
    }

    /// The point at an offset from the center of `hex`, along the rows and across them.
    #[inline]
    const fn point(&self, hex: Hex, along: i32, across: i32) -> Option<Point> {
        let (q, r) = oriented(self.flat_top, hex.wide().q, hex.wide().r);
        let along = (2 * q + r) * (self.column.length / 2) + along;
        let (right, down) = oriented(self.flat_top, along, r * self.row.length + across);
        Some(Point::new(
            some!(self.origin.x.checked_add(right)),
            some!(self.origin.y.checked_add(down)),
        ))
    }
}

impl fmt::Debug for PixelLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PixelLayout")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("side", &self.side)
            .field("origin", &self.origin)
            .field("flat_top", &self.flat_top)
            .finish_non_exhaustive()
    }
}

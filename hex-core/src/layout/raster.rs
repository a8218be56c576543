//! A tile's pixels, a row at a time, found by stepping along its edges.
//!
//! Under either layout, a pixel has a signed distance from the tile's middle on each axis. It is in
//! the tile when both distances, and their sum, are below a limit: a box cut by a diamond. The
//! distances are the very products of `to_hex`, times four, plus a nudge of 1 or 2 that settles a
//! pixel on an edge as `to_hex` does. So none is ever equal to a limit.

use core::ops::{Range, RangeInclusive};

use super::integer::Factor;
use super::pixel::Outline;
use super::{Layout, PixelLayout, Point, oriented};
use crate::coord::Hex;

/// One direction on the screen, as a tile measures it.
#[derive(Clone, Copy)]
struct Axis {
    factor: Factor,
    origin: i32,
    bias: i64,
    /// No pixel of the tile is as distant as this.
    limit: i64,
    /// No pixel of the tile is more pixels than this from its center.
    reach: i32,
}

impl Axis {
    fn distance(&self, pixel: i32) -> i64 {
        (self.factor.times_difference(pixel, self.origin) << 2).wrapping_add(self.bias)
    }

    /// How much the distance grows from one pixel to the next, within a stretch.
    #[inline]
    fn step(&self) -> i64 {
        (self.factor.whole << 2) as i64
    }

    /// The factor's fraction counts once in 65,536 pixels, which cuts the axis into stretches.
    #[inline]
    fn stretch(&self, pixel: i32) -> i32 {
        let count = (pixel.abs_diff(self.origin) >> 16) as i32;
        if pixel < self.origin { -count } else { count }
    }

    /// How much the distance grows from `pixel` to the next, anywhere.
    #[cold]
    fn step_from(&self, pixel: i32) -> i64 {
        let stretches = self.stretch(pixel + 1) - self.stretch(pixel);
        self.step() + (4 * stretches * self.factor.fraction as i32) as i64
    }

    /// The pixels of `screen` that the tile might have.
    #[inline]
    fn clip(&self, center: i32, screen: Range<i32>) -> Range<i32> {
        center.saturating_sub(self.reach).max(screen.start)
            ..center.saturating_add(self.reach + 1).min(screen.end)
    }
}

/// One tile on the screen.
pub(crate) struct Shape {
    center: Point,
    x: Axis,
    y: Axis,
    diamond: i64,
}

impl Layout {
    /// `None` if the center of `hex` does not fit a [`Point`].
    pub(crate) fn shape(&self, hex: Hex) -> Option<Shape> {
        let center = self.to_point(hex)?;
        let (q, r) = oriented(self.flat_top, hex.wide().q, hex.wide().r);
        let origin = oriented(self.flat_top, self.origin.x, self.origin.y);
        let half_pitch = 2_i64 << self.reciprocal.shift;
        let along = Axis {
            factor: self.reciprocal.along,
            origin: origin.0,
            bias: 1_i64.wrapping_sub(half_pitch.wrapping_mul((2 * q + r) as i64)),
            limit: half_pitch,
            reach: self.pitch.div_ceil(2) as i32,
        };
        let across = Axis {
            factor: self.reciprocal.across,
            origin: origin.1,
            bias: 2_i64.wrapping_sub(half_pitch.wrapping_mul((3 * r) as i64)),
            limit: 2 * half_pitch,
            // A corner is under 37/64 pitches from the center, which is rounded.
            reach: ((self.pitch * 37 + 40) / 64) as i32,
        };
        let (x, mut y) = oriented(self.flat_top, along, across);
        if self.y_up {
            y.bias = y.bias.wrapping_neg();
        }
        Some(Shape { center, x, y, diamond: 2 * half_pitch })
    }
}

impl PixelLayout {
    /// `None` if the center of `hex` does not fit a [`Point`].
    pub(crate) fn shape(&self, hex: Hex) -> Option<Shape> {
        let center = self.to_point(hex)?;
        let Outline { half_width, slant, side, top } = self.outline();
        let origin = oriented(self.flat_top, center.x, center.y);
        let half_height = 2 * half_width * (2 * slant + side);
        let along = Axis {
            factor: Factor { whole: slant.max(1) as u32, fraction: 0 },
            origin: origin.0,
            bias: 2,
            limit: (4 * slant.max(1) * half_width) as i64,
            reach: half_width,
        };
        let across = Axis {
            factor: Factor { whole: half_width as u32, fraction: 0 },
            origin: origin.1,
            bias: (4 * half_width * top - half_height + 1) as i64,
            limit: half_height as i64,
            reach: top,
        };
        let (x, y) = oriented(self.flat_top, along, across);
        // With no slant, the tile is the whole box.
        let diamond = if slant == 0 { along.limit + across.limit } else { across.limit };
        Some(Shape { center, x, y, diamond })
    }
}

impl Shape {
    /// The columns and rows of the screen that the tile might touch.
    #[inline]
    pub(crate) fn clip(&self, columns: Range<i32>, rows: Range<i32>) -> (Range<i32>, Range<i32>) {
        (self.x.clip(self.center.x, columns), self.y.clip(self.center.y, rows))
    }

    /// The tile's pixels among `columns`, down `rows`. Both are within a pixel of what
    /// [`clip`](Self::clip) leaves.
    #[inline]
    pub(crate) fn scan(&self, columns: Range<i32>, rows: RangeInclusive<i32>) -> Scan<'_> {
        let row = *rows.start();
        let even = self.x.stretch(columns.start) == self.x.stretch(columns.end)
            && self.y.stretch(row) == self.y.stretch(*rows.end());
        let column = self.center.x.max(columns.start).min(columns.end);
        let side = Side { column, distance: self.x.distance(column) };
        let distance = self.y.distance(row);
        Scan { shape: self, columns, even, row, distance, room: -1, left: side, right: side }
    }
}

/// Where one side of a tile crosses the current row.
#[derive(Clone, Copy)]
struct Side {
    column: i32,
    distance: i64,
}

impl Side {
    #[cold]
    #[inline(never)]
    fn sought_unevenly(mut self, bound: i64, columns: Range<i32>, axis: &Axis) -> Self {
        self.seek(bound, &columns, |column| axis.step_from(column));
        self
    }

    /// Moves to the first of `columns` whose distance is at least `bound`, or to their end.
    #[inline]
    fn seek(&mut self, bound: i64, columns: &Range<i32>, step_from: impl Fn(i32) -> i64) {
        if self.distance < bound {
            while self.column < columns.end {
                self.distance += step_from(self.column);
                self.column += 1;
                if self.distance >= bound {
                    break;
                }
            }
        } else {
            while self.column > columns.start {
                let before = self.distance - step_from(self.column - 1);
                if before < bound {
                    break;
                }
                *self = Self { column: self.column - 1, distance: before };
            }
        }
    }
}

/// A walk down the rows of a tile.
pub(crate) struct Scan<'a> {
    shape: &'a Shape,
    columns: Range<i32>,
    /// Whether the whole scan is within one stretch of each axis, as nearly all are.
    even: bool,
    row: i32,
    distance: i64,
    /// The limit on the distance along the row, at which the sides were last placed.
    room: i64,
    left: Side,
    right: Side,
}

impl Scan<'_> {
    /// The tile's pixels in the current row. It is convex, so they are one run.
    #[inline]
    pub(crate) fn run(&mut self) -> Range<i32> {
        let Shape { x, y, diamond, .. } = self.shape;
        let distance = self.distance.abs();
        if distance >= y.limit {
            return 0..0;
        }
        let room = (diamond - distance).min(x.limit);
        if room != self.room {
            self.room = room;
            if self.even {
                self.left.seek(-room, &self.columns, |_| x.step());
                self.right.seek(room, &self.columns, |_| x.step());
            } else {
                self.left = self.left.sought_unevenly(-room, self.columns.clone(), x);
                self.right = self.right.sought_unevenly(room, self.columns.clone(), x);
            }
        }
        self.left.column..self.right.column
    }

    /// Moves down a row.
    #[inline]
    pub(crate) fn descend(&mut self) {
        let y = &self.shape.y;
        self.distance += if self.even { y.step() } else { y.step_from(self.row) };
        self.row += 1;
    }
}

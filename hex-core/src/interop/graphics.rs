//! Drawing on an `embedded-graphics` target.

use core::ops::Range;

use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::{Point as Pixel, Size};
use embedded_graphics_core::primitives::Rectangle;

use crate::board::{Board, Tile};
use crate::coord::Hex;
use crate::layout::{Layout, Point};
use crate::map::HexMap;
use crate::set::HexSet;

/// The colors of a drawn tile. `None` leaves those pixels as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileStyle<C> {
    /// The inside, and the outermost pixels too if there is no outline.
    pub fill: Option<C>,
    /// The tile's outermost pixels.
    pub outline: Option<C>,
}

impl<C: Copy> TileStyle<C> {
    /// Draws nothing.
    pub const CLEAR: Self = Self { fill: None, outline: None };

    /// The whole tile in one color.
    #[must_use]
    pub const fn filled(color: C) -> Self {
        Self { fill: Some(color), outline: None }
    }

    /// This style, with the outermost pixels in `color`.
    #[must_use]
    pub const fn with_outline(self, color: C) -> Self {
        Self { outline: Some(color), ..self }
    }
}

/// Drawing, with the `embedded-graphics` feature. A pixel belongs to the tile that
/// [`to_hex`](Self::to_hex) gives it, so tiles neither overlap nor leave gaps.
impl Layout {
    /// Draws one tile, clipped to the target.
    ///
    /// # Errors
    /// The target's.
    pub fn draw_hex<D: DrawTarget>(
        &self,
        hex: Hex,
        style: TileStyle<D::Color>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Some(center) = self.to_point(hex) else { return Ok(()) };
        let screen: Rectangle = target.bounding_box();
        // A corner is 0.58 pitches from the center.
        let reach: i32 = (self.pitch() * 5 / 8) as i32 + 2;
        let clip = |middle: i32, start: i32, len: u32| -> Range<i32> {
            middle.saturating_sub(reach).max(start)
                ..middle.saturating_add(reach).min(start.saturating_add_unsigned(len))
        };
        let columns: Range<i32> = clip(center.x, screen.top_left.x, screen.size.width);
        let rows: Range<i32> = clip(center.y, screen.top_left.y, screen.size.height);
        // A pixel more each way, so that the screen's edge is not taken for the tile's.
        let span = |y: i32| {
            self.span(hex, y, columns.start.saturating_sub(1)..columns.end.saturating_add(1))
        };
        let (mut above, mut here) = (span(rows.start.saturating_sub(1)), span(rows.start));
        for y in rows {
            let below: Range<i32> = span(y + 1);
            let mut paint = |run: Range<i32>, color: Option<D::Color>| -> Result<(), D::Error> {
                let (start, end): (i32, i32) =
                    (run.start.max(columns.start), run.end.min(columns.end));
                let Some(color) = color.filter(|_| start < end) else { return Ok(()) };
                target.fill_solid(
                    &Rectangle::new(Pixel::new(start, y), Size::new(end.abs_diff(start), 1)),
                    color,
                )
            };
            let inside: Range<i32> = (here.start + 1).max(above.start).max(below.start)
                ..(here.end - 1).min(above.end).min(below.end);
            if style.outline.is_none() || inside.is_empty() {
                paint(here.clone(), style.outline.or(style.fill))?;
            } else {
                paint(here.start..inside.start, style.outline)?;
                paint(inside.end..here.end, style.outline)?;
                paint(inside, style.fill)?;
            }
            (above, here) = (here, below);
        }
        Ok(())
    }

    /// Draws each tile of `set`.
    ///
    /// # Errors
    /// The target's.
    pub fn draw_set<B: Board, D: DrawTarget>(
        &self,
        set: HexSet<B>,
        style: TileStyle<D::Color>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        set.iter().try_for_each(|tile: Tile<B>| self.draw_hex(tile.hex(), style, target))
    }

    /// Draws each tile of `map` in the style of its value.
    ///
    /// # Errors
    /// The target's.
    pub fn draw_map<B: Board, T: Copy, D: DrawTarget>(
        &self,
        map: &HexMap<B, T>,
        mut style_of: impl FnMut(&T) -> TileStyle<D::Color>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        map.iter().try_for_each(|(tile, value)| self.draw_hex(tile.hex(), style_of(value), target))
    }

    /// The pixels of `hex` in row `y`, among `columns`. A tile is convex, so they are one run.
    fn span(&self, hex: Hex, y: i32, mut columns: Range<i32>) -> Range<i32> {
        let belongs = |x: &i32| -> bool { self.to_hex(Point::new(*x, y)) == Some(hex) };
        match columns.find(belongs) {
            Some(first) => first..columns.rfind(belongs).unwrap_or(first) + 1,
            None => 0..0,
        }
    }
}

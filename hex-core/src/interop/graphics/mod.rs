//! Drawing on an `embedded-graphics` target.

mod paint;
mod styled;

use embedded_graphics_core::Drawable;
use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::Point as Pixel;
use embedded_graphics_core::pixelcolor::PixelColor;

use crate::board::Board;
use crate::coord::Hex;
use crate::layout::{Layout, PixelLayout, Point};
use crate::map::HexMap;
use crate::set::HexSet;
pub use styled::StyledTiles;

/// The colors of a drawn tile. `None` leaves those pixels as they are.
///
/// Needs the feature `embedded-graphics`.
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

impl From<Pixel> for Point {
    fn from(Pixel { x, y }: Pixel) -> Self {
        Self { x, y }
    }
}

impl From<Point> for Pixel {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

macro_rules! drawing {
    ($($layout:ty),*) => {$(
        /// Drawing, with the `embedded-graphics` feature. A pixel belongs to the tile that
        /// [`to_hex`](Self::to_hex) gives it, so tiles neither overlap nor leave gaps.
        /// [`StyledTiles`] draws the same as a `Drawable`.
        impl $layout {
            /// Draws one tile, clipped to the target.
            ///
            /// Needs the feature `embedded-graphics`.
            ///
            /// # Errors
            /// The target's.
            pub fn draw_hex<D: DrawTarget>(
                &self,
                hex: Hex,
                style: TileStyle<D::Color>,
                target: &mut D,
            ) -> Result<(), D::Error> {
                match &self.shape(hex) {
                    Some(shape) => paint::tile(shape, style, target),
                    None => Ok(()),
                }
            }

            /// Draws each tile of `set`.
            ///
            /// Needs the feature `embedded-graphics`.
            ///
            /// # Errors
            /// The target's.
            pub fn draw_set<B: Board, D: DrawTarget>(
                &self,
                set: HexSet<B>,
                style: TileStyle<D::Color>,
                target: &mut D,
            ) -> Result<(), D::Error> {
                set.iter().try_for_each(|tile| self.draw_hex(tile.hex(), style, target))
            }

            /// Draws each tile of `map` in the style of its value.
            ///
            /// Needs the feature `embedded-graphics`.
            ///
            /// # Errors
            /// The target's.
            pub fn draw_map<B: Board, T, D: DrawTarget>(
                &self,
                map: &HexMap<B, T>,
                mut style_of: impl FnMut(&T) -> TileStyle<D::Color>,
                target: &mut D,
            ) -> Result<(), D::Error> {
                map.iter()
                    .try_for_each(|(tile, value)| self.draw_hex(tile.hex(), style_of(value), target))
            }
        }

        drawable!([] $layout, Hex, TileStyle<C>:
            |this, target| this.layout.draw_hex(this.tiles, this.style, target));
        drawable!([B: Board] $layout, HexSet<B>, TileStyle<C>:
            |this, target| this.layout.draw_set(this.tiles, this.style, target));
        drawable!([B: Board, T, F: Fn(&T) -> TileStyle<C>] $layout, &HexMap<B, T>, F:
            |this, target| this.layout.draw_map(this.tiles, &this.style, target));
    )*};
}

macro_rules! drawable {
    ([$($generics:tt)*] $($parts:ty),*: |$this:ident, $target:ident| $draw:expr) => {
        impl<C: PixelColor, $($generics)*> Drawable for StyledTiles<$($parts),*> {
            type Color = C;
            type Output = ();

            fn draw<D: DrawTarget<Color = C>>(&self, $target: &mut D) -> Result<(), D::Error> {
                let $this = self;
                $draw
            }
        }
    };
}

drawing!(Layout, PixelLayout);

//! Tiles as a value that draws itself.

use super::TileStyle;
use crate::board::Board;
use crate::coord::Hex;
use crate::map::HexMap;
use crate::set::HexSet;

/// A tile, a set or a map, with its style and its [`Layout`](crate::Layout) or
/// [`PixelLayout`](crate::PixelLayout): an `embedded-graphics` `Drawable`.
///
/// Needs the feature `embedded-graphics`.
///
/// ```
/// use embedded_graphics_core::{Drawable, draw_target::DrawTarget, pixelcolor::BinaryColor};
/// use hex_core::{HexMap, HexSet, PixelLayout, Point, StyledTiles, TileStyle, board, hex};
///
/// board!(Small = hexagon(1));
/// const ART: PixelLayout = PixelLayout::pointy(14, 12, 6).with_origin(Point::new(32, 32));
/// const LIT: TileStyle<BinaryColor> = TileStyle::filled(BinaryColor::On);
///
/// fn show<D>(paint: &HexMap<Small, bool>, display: &mut D) -> Result<(), D::Error>
/// where
///     D: DrawTarget<Color = BinaryColor>,
/// {
///     let grid = TileStyle::CLEAR.with_outline(BinaryColor::On);
///     StyledTiles::set(ART, HexSet::<Small>::ALL, grid).draw(display)?;
///     StyledTiles::map(ART, paint, |&wet| if wet { LIT } else { TileStyle::CLEAR }).draw(display)?;
///     StyledTiles::hex(ART, hex!(0, 0), LIT).draw(display)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "this draws nothing until `draw` is called"]
pub struct StyledTiles<L, T, S> {
    pub(super) layout: L,
    pub(super) tiles: T,
    pub(super) style: S,
}

impl<L, C> StyledTiles<L, Hex, TileStyle<C>> {
    /// One tile.
    pub const fn hex(layout: L, hex: Hex, style: TileStyle<C>) -> Self {
        Self { layout, tiles: hex, style }
    }
}

impl<L, B: Board, C> StyledTiles<L, HexSet<B>, TileStyle<C>> {
    /// Each tile of `set`.
    pub const fn set(layout: L, set: HexSet<B>, style: TileStyle<C>) -> Self {
        Self { layout, tiles: set, style }
    }
}

impl<'a, L, B: Board, T, F> StyledTiles<L, &'a HexMap<B, T>, F> {
    /// Each tile of `map`, in the style of its value.
    ///
    /// ```
    /// # use embedded_graphics_core::{Drawable, draw_target::DrawTarget, pixelcolor::BinaryColor};
    /// # use hex_core::*;
    /// # board!(Small = hexagon(1));
    /// # fn show<D: DrawTarget<Color = BinaryColor>>(display: &mut D) -> Result<(), D::Error> {
    /// let wet = HexMap::<Small, bool>::filled(true);
    /// StyledTiles::map(Layout::new(16), &wet, |&wet| TileStyle::filled(wet.into())).draw(display)
    /// # }
    /// ```
    pub const fn map<C>(layout: L, map: &'a HexMap<B, T>, style_of: F) -> Self
    where
        F: Fn(&T) -> TileStyle<C>,
    {
        Self { layout, tiles: map, style: style_of }
    }
}

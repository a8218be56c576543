//! Which cell the editor draws under a point, with the point's fractions.

use crate::Stagger;
use crate::element::Pixels;

/// The steps in a pixel. Rounding to them mends a whole number that a quarter turn left a hair short.
const STEPS: i64 = 1 << 20;

/// The outlines of a map's cells. Lengths are in whole pixels, and named as for pointy tiles.
#[derive(Clone, Copy)]
pub struct Grid {
    stagger: Stagger,
    /// The top left of the map.
    corner: Pixels,
    half_width: i64,
    /// How far a tile's top corner is above its straight sides.
    slant: i64,
    side: i64,
}

impl Grid {
    pub fn new(stagger: Stagger, (width, height): (u16, u16), side: u16, corner: Pixels) -> Self {
        let (along, across) = if stagger.is_flat() { (height, width) } else { (width, height) };
        let (half_width, slant) = ((along / 2).into(), ((across - side) / 2).into());
        Self { stagger, corner, half_width, slant, side: side.into() }
    }

    /// The editor's (x, y). A point on an outline goes where `hex_core::PixelLayout` puts it.
    pub fn cell_at(self, point: Pixels) -> (i32, i32) {
        let steps = |pixels: f64| (pixels * f64::from(STEPS as u32)).round() as i64;
        let (right, down) = (steps(point.0 - self.corner.0), steps(point.1 - self.corner.1));
        let (x, y) = if self.stagger.is_flat() {
            let (row, column) = self.pointy_cell_at(down, right);
            (column, row)
        } else {
            self.pointy_cell_at(right, down)
        };
        let narrow = |far: i64| far.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        (narrow(x), narrow(y))
    }

    fn pointy_cell_at(self, right: i64, down: i64) -> (i64, i64) {
        let Self { half_width, slant, side, .. } = self;
        let (width, height) = (2 * half_width * STEPS, (slant + side) * STEPS);
        let (row, y) = (down.div_euclid(height), down.rem_euclid(height));
        let is_even = matches!(self.stagger, Stagger::EvenR | Stagger::EvenQ);
        let shift = (row + i64::from(is_even)) & 1;
        let right = right - shift * width / 2;
        let (column, x) = (right.div_euclid(width), right.rem_euclid(width));
        // The box from a tile's top corner to the next row's holds a piece of both tiles above.
        let aside = (x - width / 2) * slant;
        if y < slant * STEPS && aside >= y * half_width {
            (column + shift, row - 1)
        } else if -aside > y * half_width {
            (column + shift - 1, row - 1)
        } else {
            (column, row)
        }
    }
}

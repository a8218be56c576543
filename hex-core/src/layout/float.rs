//! Tiles to points and back in `f32`, for drawing on a desktop. It needs no libm.

use super::{Layout, lattice, oriented};
use crate::coord::{Hex, HexDirection};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

impl Layout {
    /// The center of `hex`, as `[x, y]`.
    #[must_use]
    pub const fn to_point_f32(&self, hex: Hex) -> [f32; 2] {
        self.point_f32(lattice(self.flat_top, hex, None))
    }

    /// The corners of `hex`, in the order of [`corners`](Self::corners).
    #[must_use]
    pub const fn corners_f32(&self, hex: Hex) -> [[f32; 2]; 6] {
        let mut corners: [[f32; 2]; 6] = [[0.0; 2]; 6];
        let mut index: usize = 0;
        while let Some(direction) = HexDirection::from_index(index) {
            corners[index] = self.point_f32(lattice(self.flat_top, hex, Some(direction)));
            index += 1;
        }
        corners
    }

    /// The tile that holds the point `[x, y]`; `None` if a value is NaN or infinite, or the tile is
    /// not representable.
    #[must_use]
    pub const fn to_hex_f32(&self, [x, y]: [f32; 2]) -> Option<Hex> {
        let right: f64 = x as f64 - self.origin.x as f64;
        let down: f64 = (y as f64 - self.origin.y as f64) * if self.y_up { -1.0 } else { 1.0 };
        let (along, across): (f64, f64) = oriented(self.flat_top, right, down);
        let (x, y): (f64, f64) = (along / self.pitch as f64, across * ROOT_3 / self.pitch as f64);
        // Written so that NaN fails it.
        if x.abs() < 1e6 && y.abs() < 1e6 {
            self.tile_of_bands(floor(2.0 * x), floor(y + x), floor(y - x))
        } else {
            None
        }
    }

    const fn point_f32(&self, (along, across): (i32, i32)) -> [f32; 2] {
        let pitch: f64 = self.pitch as f64;
        let (right, down) = oriented(
            self.flat_top,
            along as f64 * pitch / 2.0,
            across as f64 * pitch * ROOT_3 / 6.0,
        );
        [
            (self.origin.x as f64 + right) as f32,
            (self.origin.y as f64 + if self.y_up { -down } else { down }) as f32,
        ]
    }
}

const fn floor(value: f64) -> i32 {
    let toward_zero: i32 = value as i32;
    toward_zero - (toward_zero as f64 > value) as i32
}

//! The values that format version 2 added forms for.

use hex_core::{CornerMap, EdgeMap, HexDirection, PixelLayout, Point, Tile, board};
use serde::{Deserialize, Serialize};

use super::v1::{Rectangle, noise};

board!(pub Flat = flat rectangle(9, 8));
board!(pub Holed = drawn("
      # # # #
     # #   # #
    # # @ #   #
     #   # # #
      # # # #
", origin = '@'));

#[derive(Serialize, Deserialize, PartialEq, Debug)]
pub struct Additions {
    pub pixels: [PixelLayout; 2],
    pub edges: EdgeMap<Rectangle, u16>,
    pub corners: CornerMap<Rectangle, u16>,
}

pub fn additions() -> Additions {
    let value = |tile: Tile<_>, direction: HexDirection| noise(tile, direction.index()) % 100;
    let pointy = PixelLayout::pointy(14, 12, 6).with_origin(Point::new(7, -6));
    Additions {
        pixels: [pointy, PixelLayout::flat(301, 13, 150)],
        edges: EdgeMap::from_fn(value),
        corners: CornerMap::from_fn(value),
    }
}

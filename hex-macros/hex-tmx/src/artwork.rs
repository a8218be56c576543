//! How a tileset places its tiles, when they are objects.

use std::collections::BTreeMap;

use crate::element::{Element, MAX_PIXEL, Pixels, children, error_in, moved, number};
use crate::error::{Error, quoted};

const BOTTOM_LEFT: Pixels = (0.0, 1.0);

/// How a tile lies on an object's position.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The point of the tile that lies there, from (0, 0) at its top left to (1, 1).
    anchor: Pixels,
    size: Pixels,
    offset: Pixels,
}

pub struct Artwork {
    placement: Placement,
    /// The sizes of the tiles that have an image of their own.
    sizes: BTreeMap<u32, Pixels>,
}

impl Placement {
    /// That of a tile which is in no tileset.
    pub const fn plain(size: Pixels) -> Self {
        Self { anchor: BOTTOM_LEFT, size, offset: (0.0, 0.0) }
    }

    /// The way from an object's position to its center. A side of 0 is the tile's own.
    pub fn center(self, (width, height): Pixels) -> Pixels {
        let along = |side: f64, own: f64, anchor: f64, offset: f64| {
            (if side == 0.0 { own } else { side }) * (0.5 - anchor + offset / own)
        };
        let Self { anchor, size, offset } = self;
        (along(width, size.0, anchor.0, offset.0), along(height, size.1, anchor.1, offset.1))
    }
}

impl Artwork {
    pub fn of(tileset: Element<'_>, map_tile: Pixels) -> Result<Self, Error> {
        let anchor = match tileset.attribute("objectalignment").unwrap_or("unspecified") {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottomleft" | "unspecified" => BOTTOM_LEFT,
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            other => {
                return Err(error_in(
                    tileset,
                    "objectalignment",
                    format!("{} is no `objectalignment`", quoted(other)),
                ));
            }
        };
        let size = size_of(tileset, ["tilewidth", "tileheight"], map_tile)?;
        let offset = children(tileset, "tileoffset")
            .try_fold((0.0, 0.0), |sum, by| moved(sum, by, ["x", "y"]))?;
        let mut sizes = BTreeMap::new();
        for tile in children(tileset, "tile") {
            if let Some(image) = children(tile, "image").next() {
                let id = number(tile, "id", 0..=u32::MAX, None)?;
                // A tile with a size of its own is a rectangle of its image.
                let whole = size_of(image, ["width", "height"], size)?;
                sizes.insert(id, size_of(tile, ["width", "height"], whole)?);
            }
        }
        Ok(Self { placement: Placement { anchor, size, offset }, sizes })
    }

    /// That of the tile with this id in the tileset.
    pub fn placement(&self, id: u32) -> Placement {
        Placement { size: *self.sizes.get(&id).unwrap_or(&self.placement.size), ..self.placement }
    }
}

/// The editor writes 0 for a side that it does not know.
fn size_of(
    element: Element<'_>,
    [width, height]: [&str; 2],
    default: Pixels,
) -> Result<Pixels, Error> {
    let side = |name, default| {
        let side = number(element, name, 0..=MAX_PIXEL as u32, Some(0))?;
        Ok(if side == 0 { default } else { f64::from(side) })
    };
    Ok((side(width, default.0)?, side(height, default.1)?))
}

//! The `<map>` element.

use std::path::Path;

use crate::contents::Contents;
use crate::element::{Element, children, number, switch};
use crate::error::quoted;
use crate::grid::Grid;
use crate::objects::Finder;
use crate::tilesets::Tilesets;
use crate::{Error, Map, Project, Stagger, board, project};

/// That of `hex_core::PixelLayout`.
const MAX_TILE_SIZE: u16 = 1 << 14;

pub fn read(
    root: Element<'_>,
    path: Option<&Path>,
    project: Option<Project<'_>>,
) -> Result<Map, Error> {
    check_hexagonal(root)?;
    let is_even = switch(root, "staggerindex", ["odd", "even"])?;
    let stagger = match (switch(root, "staggeraxis", ["y", "x"])?, is_even) {
        (false, false) => Stagger::OddR,
        (false, true) => Stagger::EvenR,
        (true, false) => Stagger::OddQ,
        (true, true) => Stagger::EvenQ,
    };
    let tile_width = number(root, "tilewidth", 2..=MAX_TILE_SIZE, None)?;
    let tile_height = number(root, "tileheight", 2..=MAX_TILE_SIZE, None)?;
    let longest_side = if stagger.is_flat() { tile_width } else { tile_height };
    let side = number(root, "hexsidelength", 0..=longest_side, Some(0))?;
    let is_infinite = switch(root, "infinite", ["0", "1"])?;
    let size = if is_infinite { None } else { Some(board::size(root)?) };

    let contents = Contents::of(root)?;
    let (cells, layers) = match size {
        Some(size) => board::finite(size, &contents.layers)?,
        None => board::infinite(&contents.layers)?,
    };
    let (half_width, half_height) = (i32::from(tile_width / 2), i32::from(tile_height / 2));
    let corner = contents.shared_offset();
    let (left, top) = (corner.0.round() as i32, corner.1.round() as i32);
    let origin = (
        left + half_width * (1 + i32::from(stagger == Stagger::EvenR)),
        top + half_height * (1 + i32::from(stagger == Stagger::EvenQ)),
    );
    // Without its first id, a tileset's tiles would pass for those of the one before.
    for tileset in children(root, "tileset") {
        number(tileset, "firstgid", 1..=u32::MAX, None)?;
    }
    let grid = Grid::new(stagger, (tile_width, tile_height), side, corner);
    let mut finder = Finder::new(root, (tile_width.into(), tile_height.into()), grid);
    let object_layers = contents.object_layers.iter().map(|layer| finder.layer(layer, path));
    let object_layers = object_layers.collect::<Result<_, _>>()?;
    let Finder { objects, mut files, lost_name, .. } = finder;
    let stored = Tilesets::of(root).read(path, &mut files);
    let types = match path.zip(project) {
        Some((path, project)) => project::read(project, path, stored.custom_type(), &mut files),
        None => Ok(project::Types::default()),
    };
    let tilesets = stored.resolve(types.as_ref());
    files.sort();
    files.dedup();
    Ok(Map {
        stagger,
        size,
        cells,
        layers,
        objects,
        object_layers,
        lost_name,
        tilesets,
        tile_width,
        tile_height,
        side,
        origin,
        files,
    })
}

fn check_hexagonal(root: Element<'_>) -> Result<(), Error> {
    match root.attribute("orientation") {
        Some("hexagonal") => Ok(()),
        other => Err(Error(format!(
            "the map's orientation is {}: in Map Properties, set it to Hexagonal (Staggered)",
            other.map_or("missing".into(), quoted)
        ))),
    }
}

//! The `<tileset>` elements of a map or a template, and the properties of their tiles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::defaults::Resolver;
use crate::element::{Element, children, given, number};
use crate::project::Types;
use crate::{Details, Error, Properties, Tileset, file, properties};

type Tiles = (Arc<BTreeMap<u32, Properties>>, Arc<BTreeMap<u32, Details>>);

/// By their first id.
#[derive(Clone)]
pub struct Tilesets<'a>(pub Rc<BTreeMap<u32, Element<'a>>>);

impl<'a> Tilesets<'a> {
    pub fn of(root: Element<'a>) -> Self {
        let first = |tileset: Element<'a>| {
            Some((tileset.attribute("firstgid")?.trim().parse().ok()?, tileset))
        };
        Self(Rc::new(children(root, "tileset").filter_map(first).collect()))
    }

    /// Reads those of the map at `map`, and adds each file that it opens to `files`.
    pub fn read(
        &self,
        map: Option<&Path>,
        types: Result<&Types, &Error>,
        files: &mut Vec<PathBuf>,
    ) -> Vec<Tileset> {
        let mut resolver = Resolver::new(types);
        let mut opened = BTreeMap::new();
        let mut read = |tileset: Element<'_>| {
            let Some(source) = tileset.attribute("source") else {
                return tiles(tileset, &mut resolver).map_err(|error| file::embedded(map, &error));
            };
            let path = file::beside(map, source, "tileset")?;
            let open = || file::open(&path, "tileset", files, |root| tiles(root, &mut resolver));
            opened.entry(path.canonicalize().unwrap_or(path.clone())).or_insert_with(open).clone()
        };
        let tileset = |(&first_id, &element): (&u32, &Element<'_>)| match read(element) {
            Ok((tiles, details)) => Tileset { first_id, tiles: Ok(tiles), details },
            Err(error) => Tileset { first_id, tiles: Err(error), details: Arc::default() },
        };
        self.0.iter().map(tileset).collect()
    }
}

fn tiles(tileset: Element<'_>, resolver: &mut Resolver<'_>) -> Result<Tiles, Error> {
    let mut stored = BTreeMap::<u32, (Option<&str>, properties::Members)>::new();
    for tile in children(tileset, "tile") {
        let (class, own) = stored.entry(number(tile, "id", 0..=u32::MAX, None)?).or_default();
        // Only Tiled 1.9 calls it `class`.
        *class = given(tile, "class").or(given(tile, "type")).or(*class);
        // Before Tiled 1.1, a tile's group of collision shapes could hold its properties.
        for holder in children(tile, "objectgroup").chain([tile]) {
            own.extend(properties::of(holder)?);
        }
    }
    let (mut tiles, mut details) = (BTreeMap::new(), BTreeMap::new());
    for (id, (class, own)) in stored {
        let tile = resolver.tile(class, &own)?;
        tiles.insert(id, tile.0);
        details.insert(id, tile.1);
    }
    Ok((Arc::new(tiles), Arc::new(details)))
}

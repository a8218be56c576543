//! The `<tileset>` elements of a map or a template, and the properties of their tiles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::defaults::Resolver;
use crate::element::{Element, children, given, number};
use crate::project::Types;
use crate::properties::{Members, Property};
use crate::{Details, Error, Properties, Tileset, file, properties};

type Tiles = (Arc<BTreeMap<u32, Properties>>, Arc<BTreeMap<u32, Details>>);
/// Each tile's class and own properties, by its id.
type StoredTiles = BTreeMap<u32, (Option<String>, Members)>;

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
    pub fn read(&self, map: Option<&Path>, files: &mut Vec<PathBuf>) -> Stored {
        let (mut stored, mut opened) = (Stored::default(), BTreeMap::new());
        for (&first_id, &tileset) in &*self.0 {
            let mut add = |tiles: Result<StoredTiles, Error>, title: String| {
                stored.distinct.push((tiles, title));
                stored.distinct.len() - 1
            };
            let source = tileset.attribute("source");
            let index = match source.map(|source| file::beside(map, source, "tileset")) {
                None => {
                    let tiles = tiles(tileset).map_err(|error| file::embedded(map, &error));
                    add(tiles, file::embedded_title(map))
                }
                Some(Err(error)) => add(Err(error), String::new()),
                Some(Ok(path)) => *opened
                    .entry(path.canonicalize().unwrap_or(path.clone()))
                    .or_insert_with(|| {
                        add(
                            file::open(&path, "tileset", files, tiles),
                            file::title("tileset", &path),
                        )
                    }),
            };
            stored.uses.push((first_id, index));
        }
        stored
    }
}

/// A map's tilesets as their files have them, without the defaults of the project.
#[derive(Default)]
pub struct Stored {
    /// Each with how a message names it. A map may name one file many times.
    distinct: Vec<(Result<StoredTiles, Error>, String)>,
    /// Each first id, with an index into `distinct`.
    uses: Vec<(u32, usize)>,
}

impl Stored {
    /// A class or an enum that some property has. Only a project can define one.
    pub fn custom_type(&self) -> Option<&str> {
        let tiles = self.distinct.iter().flat_map(|(tiles, _)| tiles).flat_map(BTreeMap::values);
        tiles.flat_map(|(_, own)| own.values()).find_map(Property::first_custom_type)
    }

    pub fn resolve(&self, types: Result<&Types, &Error>) -> Vec<Tileset> {
        let mut resolver = Resolver::new(types);
        let resolve = |(tiles, title): &(Result<StoredTiles, Error>, String)| {
            let tiles = tiles.as_ref().map_err(Error::clone)?;
            resolved(tiles, &mut resolver).map_err(|error| Error(format!("{title}: {error}")))
        };
        let distinct: Vec<Result<Tiles, Error>> = self.distinct.iter().map(resolve).collect();
        // No tile keeps its defaults then, or the answers would depend on the order of the tiles.
        if let Some(error) = resolver.past_limit {
            drop(distinct);
            return self.resolve(Err(&error));
        }
        let tileset = |&(first_id, index): &(u32, usize)| match distinct[index].clone() {
            Ok((tiles, details)) => Tileset { first_id, tiles: Ok(tiles), details },
            Err(error) => Tileset { first_id, tiles: Err(error), details: Arc::default() },
        };
        self.uses.iter().map(tileset).collect()
    }
}

fn tiles(tileset: Element<'_>) -> Result<StoredTiles, Error> {
    let mut stored = StoredTiles::new();
    for tile in children(tileset, "tile") {
        let (class, own) = stored.entry(number(tile, "id", 0..=u32::MAX, None)?).or_default();
        // Only Tiled 1.9 calls it `class`.
        *class = given(tile, "class").or(given(tile, "type")).map(String::from).or(class.take());
        // Before Tiled 1.1, a tile's group of collision shapes could hold its properties.
        for holder in children(tile, "objectgroup").chain([tile]) {
            own.extend(properties::of(holder)?);
        }
    }
    Ok(stored)
}

fn resolved(stored: &StoredTiles, resolver: &mut Resolver<'_>) -> Result<Tiles, Error> {
    let (mut tiles, mut details) = (BTreeMap::new(), BTreeMap::new());
    for (&id, (class, own)) in stored {
        let tile = resolver.tile(class.as_deref(), own)?;
        tiles.insert(id, tile.0);
        details.insert(id, tile.1);
    }
    Ok((Arc::new(tiles), Arc::new(details)))
}

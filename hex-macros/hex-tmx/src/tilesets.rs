//! The `<tileset>` elements of a map or a template, and the properties of their tiles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::element::{Element, children, error_at, number, quoted};
use crate::{Error, Properties, Tileset, file};

/// As for groups, far more than anyone nests.
const MAX_DEPTH: usize = 64;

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
    pub fn read(&self, map: Option<&Path>, files: &mut Vec<PathBuf>) -> Vec<Tileset> {
        let mut opened = BTreeMap::new();
        let mut open = |source: &str| {
            let missing = || {
                let advice = "put it there, or embed it in the map";
                Error(format!(
                    "the tileset {}: there is no such file beside the map; {advice}",
                    quoted(source)
                ))
            };
            let path = file::beside(map, Some(source)).ok_or_else(missing)?;
            let read = || file::open(&path, "tileset", "tsx", files, tiles);
            let tiles =
                opened.entry(path.canonicalize().map_err(|_| missing())?).or_insert_with(read);
            tiles.clone().ok_or_else(missing)?
        };
        let tileset = |(&first_id, &element): (&u32, &Element<'_>)| Tileset {
            first_id,
            tiles: element.attribute("source").map_or_else(
                || tiles(element).map_err(|error| Error(format!("a tileset in the map: {error}"))),
                &mut open,
            ),
        };
        self.0.iter().map(tileset).collect()
    }
}

fn tiles(tileset: Element<'_>) -> Result<Arc<BTreeMap<u32, Properties>>, Error> {
    if !tileset.has_tag_name("tileset") {
        return Err(error_at(tileset, "it has no <tileset>"));
    }
    let mut tiles = BTreeMap::<u32, Properties>::new();
    for tile in children(tileset, "tile") {
        let properties = tiles.entry(number(tile, "id", 0..=u32::MAX, None)?).or_default();
        // Only Tiled 1.9 calls it `class`.
        if let Some(class) = tile.attribute("class").or(tile.attribute("type")) {
            properties.insert("class".into(), class.into());
        }
        add_properties(tile, &[], properties)?;
    }
    Ok(Arc::new(tiles))
}

/// `outer` is the names of the properties that `holder` is a member of.
fn add_properties(holder: Element<'_>, outer: &[&str], all: &mut Properties) -> Result<(), Error> {
    if outer.len() > MAX_DEPTH {
        return Err(error_at(holder, format!("properties are nested over {MAX_DEPTH} deep")));
    }
    for property in children(holder, "properties").flat_map(|list| children(list, "property")) {
        let name = property.attribute("name");
        let names = [outer, &[name.ok_or_else(|| error_at(property, "<property> has no `name`"))?]]
            .concat();
        if property.attribute("type") == Some("class") {
            add_properties(property, &names, all)?;
        } else {
            // A text of several lines is the element's content.
            let value = property.attribute("value").or(property.text()).unwrap_or_default();
            all.insert(names.join("."), value.into());
        }
    }
    Ok(())
}

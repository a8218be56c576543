#![doc = include_str!("../README.md")]

mod artwork;
mod board;
mod census;
mod contents;
mod data;
mod defaults;
mod element;
mod error;
mod file;
mod grid;
mod json;
mod map;
mod objects;
mod project;
mod properties;
mod tilesets;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use error::Error;
pub use file::read_text;

/// A hexagonal map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Which rows or columns are shifted.
    pub stagger: Stagger,
    /// The columns and rows of a finite map; `None` for an infinite one.
    pub size: Option<(u16, u16)>,
    /// The board, as the editor's (x, y), row by row: from 1 to 65,535 cells. A finite map has all
    /// its cells, and an infinite one those that any layer paints.
    pub cells: Vec<(i16, i16)>,
    /// The tile layers from the bottom up, hidden ones too.
    pub layers: Vec<Layer>,
    /// The objects that have a name, hidden ones too. They may lie off the board.
    pub objects: Vec<Object>,
    /// The object layers from the bottom up, hidden ones too.
    pub object_layers: Vec<ObjectLayer>,
    /// Why `objects` may lack one: it takes its name from a template that is missing or damaged.
    pub lost_name: Option<Error>,
    /// The tilesets, by their first id. A global id is in the last whose first is not above it.
    pub tilesets: Vec<Tileset>,
    /// A tile's width in pixels.
    pub tile_width: u16,
    /// A tile's height in pixels.
    pub tile_height: u16,
    /// The length of a tile's straight edge in pixels.
    pub side: u16,
    /// The pixel at the centre of cell (0, 0). An offset that all tile layers share moves it.
    pub origin: (i32, i32),
    /// The templates, the tilesets, the project and its file of object types that were read.
    pub files: Vec<PathBuf>,
}

/// Which rows or columns are shifted by half a tile, named as in `hex_core::Offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagger {
    /// Pointy-top, with the odd rows to the right.
    OddR,
    /// Pointy-top, with the even rows to the right.
    EvenR,
    /// Flat-top, with the odd columns lower.
    OddQ,
    /// Flat-top, with the even columns lower.
    EvenQ,
}

/// A tile layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// Its name, which other layers may share.
    pub name: String,
    /// The names of its groups and then its own, as in `Cellar/Ground`.
    pub path: String,
    /// The global id at each of the map's `cells`, with the flags cleared; 0 is empty.
    pub ids: Vec<u32>,
    /// Whether the editor shows it: neither it nor one of its groups is hidden, or has no opacity.
    pub is_visible: bool,
}

/// A layer of objects.
///
/// ```
/// let map = hex_tmx::Map::parse(
///     r#"<map orientation="hexagonal" width="2" height="1" tilewidth="14" tileheight="12">
///          <objectgroup name="Coins"><object x="20" y="6"/></objectgroup>
///        </map>"#,
/// );
/// let coins: &hex_tmx::ObjectLayer = &map.unwrap().object_layers[0];
/// assert_eq!(coins.cells, Ok(vec![(1, 0)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ObjectLayer {
    /// Its name, which other layers may share.
    pub name: String,
    /// The names of its groups and then its own, as in `Cellar/Coins`.
    pub path: String,
    /// The [`cell`](Object::cell) of each of its objects, named or not. It is an error if one is.
    pub cells: Result<Vec<(i32, i32)>, Error>,
}

/// A named object, of any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its name, which other objects may share.
    pub name: String,
    /// The pixel where the editor shows its center, after its rotation and the offsets of its layer
    /// and groups. It is an error if that rests on a template or a tileset that is missing
    /// or damaged.
    pub center: Result<(i32, i32), Error>,
    /// The editor's (x, y) of the cell under that center, found before its fractions are dropped.
    pub cell: Result<(i32, i32), Error>,
}

/// What a tileset says of its tiles.
///
/// ```
/// let map = hex_tmx::Map::parse(
///     r#"<map orientation="hexagonal" width="1" height="1" tilewidth="14" tileheight="12">
///          <tileset firstgid="1"><tile id="0" type="forest"/></tileset>
///        </map>"#,
/// );
/// let tileset: &hex_tmx::Tileset = &map.unwrap().tilesets[0];
/// assert_eq!(tileset.tiles.as_ref().unwrap()[&0]["class"], "forest");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tileset {
    /// The global id of its tile 0.
    pub first_id: u32,
    /// The properties that have one value, for the tiles that it lists, by their id in the tileset.
    /// It is an error if the tileset is missing or damaged.
    pub tiles: Result<Arc<BTreeMap<u32, Properties>>, Error>,
    /// What else there is to say of each of those tiles.
    pub details: Arc<BTreeMap<u32, Details>>,
}

/// A tile's values as text, by name. Its class is `class`, and a member of a property `outer.inner`.
type Properties = BTreeMap<String, String>;

/// What one text for each property cannot say of a tile.
///
/// ```
/// let map = hex_tmx::Map::parse(
///     r#"<map orientation="hexagonal" width="1" height="1" tilewidth="14" tileheight="12">
///          <tileset firstgid="1"><tile id="0"><properties>
///            <property name="tags" type="list"><item value="wet"/><item value="cold"/></property>
///          </properties></tile></tileset>
///        </map>"#,
/// );
/// let details: &hex_tmx::Details = &map.unwrap().tilesets[0].details[&0];
/// assert_eq!(details.lists["tags"], ["wet", "cold"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The items of each property that is a list.
    pub lists: BTreeMap<String, Vec<String>>,
    /// The names that the editor shows for a property whose enum is stored as a number. It is an
    /// error if the project, which has the names, cannot be read.
    pub enum_names: BTreeMap<String, Result<Vec<String>, Error>>,
    /// Why the tile may lack defaults, by how their names would start: `""` for those of the tile's
    /// class, and `"outer."` for those of a property's.
    pub lost_defaults: BTreeMap<String, Error>,
}

/// Where to find the `.tiled-project`, which has the default values of classes.
///
/// ```no_run
/// use hex_tmx::{Map, Project};
///
/// let project = Project::File("game.tiled-project".as_ref());
/// let map = Map::open_with("levels/cave.tmj".as_ref(), project).unwrap();
/// assert_eq!(map.tilesets[0].tiles.as_ref().unwrap()[&0]["cost"], "1"); // its class's default
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Project<'a> {
    /// This file.
    File(&'a Path),
    /// The nearest one in the map's folder or above it. The search ends at the first folder that
    /// holds this path too. If there is none, it counts as missing once a tile names a custom type.
    Nearest(&'a Path),
}

impl Map {
    /// Reads a map, its tilesets, and the templates of its objects. Each may be XML or JSON. It
    /// reads no project, so tiles have only their own properties.
    ///
    /// # Errors
    /// If the file cannot be read, is over 32 MiB, or is refused by [`Map::parse`].
    pub fn open(path: &Path) -> Result<Self, Error> {
        file::parse(&read_text(path)?, "map", |root| map::read(root, Some(path), None))
    }

    /// Reads a map as [`Map::open`] does, and gives its tiles the defaults of their classes.
    ///
    /// # Errors
    /// As [`Map::open`]. What a missing or damaged project leaves unknown is in [`Details`].
    pub fn open_with(path: &Path, project: Project<'_>) -> Result<Self, Error> {
        file::parse(&read_text(path)?, "map", |root| map::read(root, Some(path), Some(project)))
    }

    /// Reads the text of a map, which is XML or JSON. The files that it names count as missing.
    ///
    /// # Errors
    /// If it is no hexagonal map, is damaged, has no cells or more than 65,535, if its layers hold
    /// more than 4,194,304 cells in all, or if it has over 65,536 properties, objects or tiles.
    pub fn parse(text: &str) -> Result<Self, Error> {
        file::parse(text, "map", |root| map::read(root, None, None))
    }
}

impl Stagger {
    /// Whether the tiles are flat-top.
    #[must_use]
    pub const fn is_flat(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ)
    }
}

#![doc = include_str!("../README.md")]

mod board;
mod contents;
mod data;
mod element;
mod file;
mod map;
mod objects;
mod tilesets;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
    /// The templates and tilesets that were read.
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
}

/// A named object, of any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its name, which other objects may share.
    pub name: String,
    /// The pixel where the editor shows its center, after its rotation and the offsets of its layer
    /// and groups. It is an error if that rests on a template or a tileset that is damaged.
    pub center: Result<(i32, i32), Error>,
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
    /// The properties of the tiles that it lists, by their id in the tileset. It is an error if the
    /// tileset is missing or damaged.
    pub tiles: Result<Arc<BTreeMap<u32, Properties>>, Error>,
}

/// A tile's values as text, by name. Its class is `class`, and a member of a property `outer.inner`.
type Properties = BTreeMap<String, String>;

/// Why a map was refused. It prints as a phrase to follow the file's name and a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Map {
    /// Reads a `.tmx` file, its tilesets, and the templates of its objects.
    ///
    /// # Errors
    /// If the file cannot be read, is over 32 MiB, or is refused by [`Map::parse`].
    pub fn open(path: &Path) -> Result<Self, Error> {
        map::parse(&read_text(path)?, Some(path))
    }

    /// Reads the text of a `.tmx` file. The files that it names count as missing.
    ///
    /// # Errors
    /// If it is no hexagonal map, is damaged, has no cells or more than 65,535, or if its layers
    /// hold more than 4,194,304 cells in all.
    pub fn parse(text: &str) -> Result<Self, Error> {
        map::parse(text, None)
    }
}

impl Stagger {
    /// Whether the tiles are flat-top.
    #[must_use]
    pub const fn is_flat(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

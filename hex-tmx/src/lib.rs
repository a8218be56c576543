#![doc = include_str!("../README.md")]

mod board;
mod contents;
mod data;
mod element;
mod map;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 32 << 20;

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
    /// The point objects that have a name, hidden ones too. They may lie off the board.
    pub objects: Vec<Object>,
    /// A tile's width in pixels.
    pub tile_width: u16,
    /// A tile's height in pixels.
    pub tile_height: u16,
    /// The length of a tile's straight edge in pixels.
    pub side: u16,
    /// The pixel at the centre of cell (0, 0). An offset that all tile layers share moves it.
    pub origin: (i32, i32),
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

/// A named point object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its name, which other objects may share.
    pub name: String,
    /// The pixel where the editor shows it, after the offsets of its layer and groups.
    pub pixel: (i32, i32),
}

/// Why a map was refused. It prints as a phrase to follow the file's name and a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Map {
    /// Reads a `.tmx` file.
    ///
    /// # Errors
    /// If the file cannot be read, is over 32 MiB, or is refused by [`Map::parse`].
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Error(format!("cannot read the file: {error}")))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Error("the file is over the limit of 32 MiB: compress its layers".into()));
        }
        let text = String::from_utf8(bytes)
            .map_err(|_| Error("the file is not UTF-8 text: save it as UTF-8".into()))?;
        Self::parse(&text)
    }

    /// Reads the text of a `.tmx` file.
    ///
    /// # Errors
    /// If it is no hexagonal map, is damaged, has no cells or more than 65,535, or if its layers
    /// hold more than 4,194,304 cells in all.
    pub fn parse(text: &str) -> Result<Self, Error> {
        map::parse(text)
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

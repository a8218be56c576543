//! Files for the reader to open.

use std::fs;
use std::path::{Path, PathBuf};

use hex_tmx::Map;

pub struct Folder(pub PathBuf);

impl Folder {
    /// An empty one.
    pub fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled-files").join(name);
        _ = fs::remove_dir_all(&path);
        Self(path)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}

/// The properties of a tile in the first tileset, as `a=1 b=2`.
pub fn values(map: &Map, tile: u32) -> String {
    let tile = &map.tilesets[0].tiles.as_ref().unwrap()[&tile];
    tile.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

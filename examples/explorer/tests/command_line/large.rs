//! Levels at the limit of size, and past it.

use hex_core::{HexSet, Tile, board};

use crate::boards::check;
use crate::{explore, hexes, level, scratch};

/// A quarter of the tiles, scattered.
fn is_wall(index: usize) -> bool {
    index > 0 && (index * index + 7 * index) % 1009 % 4 == 0
}

fn map(width: usize, height: usize) -> String {
    let ids: Vec<&str> =
        (0..width * height).map(|cell| if is_wall(cell) { "1" } else { "0" }).collect();
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        r#"<map orientation="hexagonal" {size} tilewidth="28" tileheight="32" hexsidelength="16">
        <layer name="Walls" {size}><data encoding="csv">{}</data></layer></map>"#,
        ids.join(",")
    )
}

#[test]
fn a_large_drawing_has_the_paths_and_sight_of_its_board() {
    board!(Large = flat rectangle(100, 100, even));
    let walls: HexSet<Large> = Tile::all().filter(|tile| is_wall(tile.index())).collect();
    let arguments = ["--flat", "--shape", "rectangle", "--start", "50,25"];
    check::<Large>(&walls.to_string(), &arguments, "flat rectangle(100, 100, even)");
}

#[test]
fn a_map_opens_up_to_the_limit() {
    let folder = scratch("limit");
    assert_eq!(hexes(&level(&folder, &map(128, 128), &[])).len(), 128 * 128);
    for text in [map(129, 128), map(300, 2), format!("{}\n", ". ".repeat(129)).repeat(129)] {
        let error = explore(&folder, text.as_bytes(), &[]).unwrap_err();
        assert!(error.contains("too large: the limit is 128 by 128 tiles"), "{error}");
    }
}

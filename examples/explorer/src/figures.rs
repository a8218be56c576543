//! The figures of the README and the manual.

use hex_core::{Hex, HexSet, Tile, hex};

use crate::level::{Canvas, Level, Rules, Start};
use crate::svg::{self, Drawn, STYLE};

/// Each figure's file name and text.
pub fn all() -> Result<[(&'static str, String); 3], String> {
    Ok([
        (
            "coordinates.svg",
            figure(&coordinates(), 440, "Cube coordinates on a hexagon of radius 3"),
        ),
        ("directions.svg", figure(&svg::directions(false), 240, "The six directions")),
        ("search.svg", figure(&search()?, 400, "A shortest path, and what its goal sees")),
    ])
}

fn figure(tiles: &[Drawn], width: u32, title: &str) -> String {
    let prelude: String = format!("<title>{title}</title>\n<style>\n{STYLE}</style>\n");
    svg::board(tiles, false, &format!("width=\"{width}\" role=\"img\""), &prelude)
}

fn coordinates() -> Vec<Drawn> {
    let draw = |hex: Hex| {
        let class: &str = match hex.to_cube() {
            (0, 0, 0) => "pointed",
            (0, _, _) => "same-q",
            (_, 0, _) => "same-r",
            (_, _, 0) => "same-s",
            _ => "",
        };
        Drawn { hex, class: class.into(), label: svg::cube(hex) }
    };
    Hex::ORIGIN.range(3).map(draw).collect()
}

fn search() -> Result<Vec<Drawn>, String> {
    let rules: Rules = Rules { start: Some(Start::At(hex!(-5, 0))), ..Rules::default() };
    let level: Level = Level::parse(include_str!("../levels/cave.hex"), &rules)?;
    let goal: Tile<Canvas> =
        level.cells.iter().find(|cell| cell.hex == hex!(0, 0)).ok_or("no goal")?.tile;
    let path: Vec<Tile<Canvas>> =
        level.open.path(level.start, goal).ok_or("no path")?.tiles().collect();
    let seen: HexSet<Canvas> = level.open.field_of_view(goal, u32::MAX);
    let mut tiles: Vec<Drawn> = svg::level(&level);
    for (drawn, cell) in tiles.iter_mut().zip(&level.cells) {
        if let Some(step) = [level.start].iter().chain(&path).position(|tile| *tile == cell.tile) {
            drawn.class += " on-path";
            drawn.label = svg::step(step);
        }
        drawn.class += if seen.contains(cell.tile) { " seen" } else { "" };
    }
    Ok(tiles)
}

//! Tiles as SVG, for the page and the figures alike.

use std::fmt::Write;

use hex_core::{Hex, HexDirection, Layout};
use html_escape::encode_text;

use crate::level::{Cell, Ground, Level};

pub const STYLE: &str = include_str!("../assets/board.css");
const POINTY: Layout = Layout::new(72);
const MARGIN: f32 = 4.0;

pub struct Drawn {
    pub hex: Hex,
    pub class: String,
    /// Markup, about the tile's center.
    pub label: String,
}

/// `attributes` go on the `svg` element, and `prelude` first inside it.
pub fn board(tiles: &[Drawn], flat: bool, attributes: &str, prelude: &str) -> String {
    let layout = if flat { POINTY.with_flat_top() } else { POINTY };
    let corners = || tiles.iter().flat_map(|tile: &Drawn| layout.corners_f32(tile.hex));
    let least = |axis: usize| corners().map(|point| point[axis]).fold(f32::MAX, f32::min) - MARGIN;
    let size = |axis: usize| {
        corners().map(|point| point[axis]).fold(f32::MIN, f32::max) + MARGIN - least(axis)
    };
    let outline: [String; 6] =
        layout.corners_f32(Hex::ORIGIN).map(|[x, y]| format!("{x:.1},{y:.1}"));
    let mut svg: String = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"board\" viewBox=\"{:.0} {:.0} {:.0} {:.0}\" {attributes}>\n{prelude}",
        least(0),
        least(1),
        size(0),
        size(1),
    );
    for Drawn { hex, class, label } in tiles {
        let ([x, y], outline) = (layout.to_point_f32(*hex), outline.join(" "));
        _ = writeln!(
            svg,
            "<g class=\"tile {class}\" transform=\"translate({x:.1} {y:.1})\"><polygon points=\"{outline}\"/><g class=\"label\">{label}</g></g>"
        );
    }
    svg + "</svg>\n"
}

/// A line of text, `y` below the center.
pub fn line(y: i32, markup: &str) -> String {
    format!("<text y=\"{y}\">{markup}</text>")
}

/// q, r and s, each in its axis's color.
pub fn cube(hex: Hex) -> String {
    let (q, r, s) = hex.to_cube();
    line(
        0,
        &format!(
            "<tspan class=\"q\">{q}</tspan>,<tspan class=\"r\">{r}</tspan>,<tspan class=\"s\">{s}</tspan>"
        ),
    )
}

/// The six neighbors of the origin, each with its direction's name, index and vector.
pub fn directions(flat: bool) -> Vec<Drawn> {
    let name = |direction: HexDirection| {
        if flat { direction.flat_name().to_string() } else { direction.to_string() }
    };
    let neighbor = |direction: HexDirection| Drawn {
        hex: Hex::ORIGIN.neighbor(direction),
        class: "direction".into(),
        label: line(
            -9,
            &format!("<tspan class=\"name\">{}</tspan> = {}", name(direction), direction.index()),
        ) + &line(11, &direction.vector().to_string()),
    };
    let center: Drawn = Drawn {
        hex: Hex::ORIGIN,
        class: "pointed".into(),
        label: line(0, &Hex::ORIGIN.to_string()),
    };
    HexDirection::ALL.into_iter().map(neighbor).chain([center]).collect()
}

/// The box under the label of the tile where paths start.
pub const START: &str = r#"<rect class="start" x="-29" y="-21" width="58" height="42"/>"#;

/// The number of a step on a disc, or the start's 0 on its box. The tile's color shows around it.
pub fn step(number: usize) -> String {
    let shape = if number == 0 { START } else { r#"<circle class="step" r="24"/>"# };
    format!("{shape}{}", line(0, &number.to_string()))
}

/// A level's tiles, each with its symbol as text.
pub fn level(level: &Level) -> Vec<Drawn> {
    let reached = level.open.flood(level.start);
    let draw = |cell: &Cell| Drawn {
        hex: cell.hex,
        class: match cell.ground {
            Ground::Floor if reached.contains(cell.tile) => "floor",
            Ground::Floor => "floor cut-off",
            Ground::Wall => "wall",
            Ground::Empty => "empty",
        }
        .into(),
        label: match encode_text(&cell.label) {
            text if cell.label.chars().count() <= 3 => line(0, &text),
            // A map's larger ids are narrowed to fit a tile.
            id => format!(r#"<text textLength="62" lengthAdjust="spacingAndGlyphs">{id}</text>"#),
        },
    };
    level.cells.iter().map(draw).collect()
}

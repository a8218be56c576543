//! Puts the drawings, the data and the script into one page.

use hex_core::{Hex, Tile};
use html_escape::encode_text;
use serde_json::{Value, json};

use crate::level::{Ground, Level};
use crate::svg::{self, Drawn};
use crate::views::{self, Grid, LARGEST_RING, RADIUS};

/// In the order in which they run.
const SCRIPTS: [&str; 6] = [
    include_str!("../assets/script/data.js"),
    include_str!("../assets/script/board.js"),
    include_str!("../assets/script/views.js"),
    include_str!("../assets/script/state.js"),
    include_str!("../assets/script/page.js"),
    include_str!("../assets/script/input.js"),
];

/// `level` comes with its title.
pub fn render(level: Option<(&str, &Level)>) -> String {
    let blank =
        |tile: Tile<Grid>| Drawn { hex: tile.hex(), class: String::new(), label: String::new() };
    let data: Value = json!({
        "grid": views::grid(),
        "origin": Tile::<Grid>::new(Hex::ORIGIN).map(Tile::index),
        "level": level.map(|(_, level)| views::level(level)),
    });
    let part = |name: &str| -> String {
        match (name, level) {
            ("style", _) => [svg::STYLE, include_str!("../assets/page.css")].concat(),
            ("script", _) => SCRIPTS.join("\n"),
            // With no `<` in it, no text from a file can close the script element.
            ("data", _) => data.to_string().replace('<', "\\u003c"),
            ("grid", _) => svg::board(
                &Tile::all().map(blank).collect::<Vec<Drawn>>(),
                false,
                "id=\"grid\" aria-hidden=\"true\"",
                "",
            ),
            ("directions", _) => svg::board(
                &svg::directions(false),
                false,
                "id=\"directions\" data-top=\"pointy\"",
                "",
            ),
            ("flat_directions", Some((_, level))) if level.flat => svg::board(
                &svg::directions(true),
                true,
                "id=\"flat-directions\" data-top=\"flat\"",
                "",
            ),
            ("radius", _) => RADIUS.to_string(),
            ("radii", _) => (1..=LARGEST_RING)
                .map(|n: u32| format!("<option>{n}</option>"))
                .collect::<Vec<String>>()
                .concat(),
            ("level", Some((_, level))) => {
                svg::board(&svg::level(level), level.flat, "id=\"level\" aria-hidden=\"true\"", "")
            }
            ("level_choice", Some((title, level))) => format!(
                "<label><input type=\"radio\" name=\"view\" value=\"level\" autocomplete=\"off\"> <span><span id=\"title\">{}</span>, {}</span></label>",
                encode_text(title),
                encode_text(&level.board)
            ),
            ("notes", Some((_, level))) => {
                format!("<p id=\"notes\" data-view=\"level\">{}</p>", encode_text(&level.note))
            }
            ("key", Some((_, level))) => level_key(level),
            _ => String::new(),
        }
    };
    // Names stand between pairs of `@@`. One pass, so that text put in is never searched for more.
    let pieces = include_str!("../assets/page.html").split("@@").enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece.to_string() } else { part(piece) })
        .collect()
}

fn level_key(level: &Level) -> String {
    let entry = |(class, label, meaning): (&str, Option<String>, &str)| {
        let label = label.unwrap_or_default();
        let tile = Drawn { hex: Hex::ORIGIN, class: class.into(), label };
        format!("<li>{}{meaning}</li>", svg::board(&[tile], level.flat, "aria-hidden=\"true\"", ""))
    };
    let entries = [
        ("floor", None, "floor"),
        ("wall", None, "wall"),
        ("floor seen", None, "floor in sight"),
        ("wall seen", None, "wall in sight"),
        ("floor cut-off", None, "floor with no path"),
        ("floor cut-off seen", None, "no path, in sight"),
        ("floor on-path", Some(svg::START.into()), "the start"),
        ("floor on-path", Some(svg::step(3)), "a step of the path"),
        ("floor pointed", None, "pointed at"),
        ("floor chosen", None, "chosen"),
        ("wall pointed", None, "wall pointed at"),
        ("wall chosen", None, "chosen wall"),
    ];
    let empty = [("empty", None, "empty: blocked"), ("empty seen", None, "empty, in sight")];
    let has_empty: bool = level.cells.iter().any(|cell| cell.ground == Ground::Empty);
    let entries: String =
        entries.into_iter().chain(empty.into_iter().filter(|_| has_empty)).map(entry).collect();
    format!("<ul id=\"key\" data-view=\"level\">{entries}</ul>")
}

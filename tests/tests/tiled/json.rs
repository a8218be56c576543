//! What is particular to JSON: its spellings, its errors and its limits.

use hex_tmx::Map;

use crate::editor::CAVE;
use crate::refusals::refused;

pub const CAVE_JSON: &str = include_str!("../../fixtures/cave.tmj");

fn with_layers(layers: &str) -> String {
    format!(
        r#"{{"orientation":"hexagonal","width":1,"height":1,"tilewidth":2,"tileheight":2,"layers":[{layers}]}}"#
    )
}

fn in_groups(depth: usize, layer: &str) -> String {
    with_layers(&(r#"{"type":"group","layers":["#.repeat(depth) + layer + &"]}".repeat(depth)))
}

#[test]
fn other_spellings_of_one_file() {
    for text in [
        CAVE_JSON.into(),
        format!("\u{feff}\n{}", CAVE_JSON.replace('\n', "\r\n")),
        CAVE_JSON.replace([' ', '\n'], ""),
        CAVE_JSON.replace(':', "\t: ").replace('[', "[\n"),
        CAVE_JSON.replace("Ground", r"Gro\u0075nd").replace("name", r"n\u0061me"),
        CAVE_JSON
            .replace(r#""width": 4"#, r#""width": 4.0"#)
            .replace("14.5", "1.45e1")
            .replace("2, 0", "2.0, 0.0"),
        CAVE_JSON.replace(
            r#""type": "map","#,
            r#""properties": {"layers": 1}, "backgroundcolor": null,"#,
        ),
        CAVE_JSON.replace(r#""data""#, r#""encoding": "csv", "compression": "", "data""#),
    ] {
        assert_eq!(Map::parse(&text).unwrap(), Map::parse(CAVE).unwrap(), "{text}");
    }
}

#[test]
fn an_error_gives_its_place() {
    for (old, new, cause) in [
        ("hexagonal", "isometric", r#"the map's orientation is "isometric""#),
        (r#""map""#, r#""tileset""#, r#"the file holds a "tileset", not a map"#),
        (
            r#""tileheight": 12"#,
            r#""tileheight": {}"#,
            r#"line 4, column 45: the map's `tileheight` is "{...}""#,
        ),
        ("14.5", r#""left""#, r#"line 17, column 36: the object's `x` is "left""#),
        (
            "2, 0",
            "2.5, 0",
            r#"line 12, column 7: the layer "Ground" is damaged: "2.5" is no tile id"#,
        ),
        ("2, 0", "0", "its size calls for 12 cells, and it has 11"),
        ("2, 0", "2, 0, 0", "its size calls for 12 cells, and it has more"),
        (
            "2, 0",
            "2 0",
            "the JSON of the map cannot be read: expected `,` or `]` at line 12 column 45",
        ),
        ("tilelayer", "tiles", r#"line 10, column 7: the layer's `type` is "tiles""#),
        (r#""point": true"#, r#""polygon": [1, 2]"#, r#""polygon" holds no objects"#),
        (r#""point": true"#, r#""polygon": [{"x": 1}]"#, r#"the points "1," are not pairs"#),
        (r#""infinite": false"#, r#""infinite": true"#, "has cells outside any chunk"),
        ("Ground", r"\ud800", "half of a surrogate pair at line 10"),
    ] {
        refused(&CAVE_JSON.replace(old, new), cause);
    }
    refused(&CAVE_JSON.repeat(2), "trailing characters");
    for len in 1..CAVE_JSON.trim_end().len() {
        refused(&CAVE_JSON[..len], "the JSON of the map cannot be read");
    }
}

#[test]
fn limits() {
    let layer = r#"{"type":"tilelayer","data":[7]}"#;
    assert_eq!(Map::parse(&in_groups(64, layer)).unwrap().layers[0].ids, [7]);
    for depth in [65, 100_000] {
        refused(&in_groups(depth, layer), "nested over 64 deep");
    }
    refused(&with_layers(&("[".repeat(100_000) + &"]".repeat(100_000))), "holds no objects");
    refused(&with_layers(&vec![layer; 1025].join(",")), "limit of 1,024 tile layers");
    refused(&with_layers(layer).replace(":1,", ":256,"), "a board's limit is 65,535");
    refused(&with_layers(&("{},".repeat(1 << 20) + layer)), "limit of 1048576 values");
    let names = format!(r#"{{"names":[{}""]}}"#, r#""","#.repeat(1 << 20));
    refused(&with_layers(&names), "limit of 1048576 values");
    refused(&with_layers(&layer.replace('7', &"7,".repeat(5 << 20))), "over 5,242,880 items");
}

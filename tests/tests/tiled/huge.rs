//! Maps with very many properties, tiles or objects.

use serde_json::json;

use crate::editor::{layer, map};
use crate::json::CAVE_JSON;
use crate::package::Package;
use crate::refusals::refused;

fn each(count: usize, write: impl Fn(usize) -> String) -> String {
    (0..count).map(write).collect()
}

fn one_tile(names: usize) -> String {
    let properties = each(names, |name| format!("<property name='p{name}' value='{name}'/>"));
    format!("<tile id='0'><properties>{properties}</properties></tile>")
}

/// A map that paints the ids from 1 to `count`.
fn painted(count: usize, body: &str) -> String {
    let ground = layer("Ground", "csv", &each(count, |id| format!("{},", id + 1)));
    map(&format!("width='{}' height='100'", count / 100), &(ground + body))
}

#[test]
fn a_file_with_too_many_of_a_part_is_refused_before_it_is_built() {
    let past = 65_537;
    // None of these is closed, so a parser would report another fault.
    for (part, parts) in [
        ("<property name='a'>", "properties"),
        ("<item>", "properties"),
        ("<object>", "objects"),
        ("<tile id='0'>", "tiles"),
    ] {
        refused(&part.repeat(past), &format!("over the limit of 65,536 {parts}"));
        refused(&part.repeat(past - 1), "not the XML of a Tiled map");
    }
    for uncounted in ["<tile gid='1'>", "<tile/>", "<objectgroup>", "<properties>"] {
        refused(&format!("<map></pam>{}", uncounted.repeat(past)), "not the XML of a Tiled map");
    }
    refused(&"<a>".repeat((1 << 20) + 1), "over the limit of 1,048,576 elements");
    for (start, part, parts) in [
        (r#"{"properties":["#, "{},", "properties"),
        (r#"{"properties":[{"value":{"a":{"#, r#""b":1,"#, "properties"),
        (r#"{"objects":["#, "{},", "objects"),
        (r#"{"tiles":["#, "{},", "tiles"),
        (r#"{"tiles":{"#, r#""0":{},"#, "tiles"),
    ] {
        refused(&(start.to_string() + &part.repeat(past)), &format!("limit of 65,536 {parts}"));
    }
    let layers = r#"{"type":"objectgroup"},"#.repeat(1024);
    refused(
        &CAVE_JSON.replace(r#""layers": ["#, &format!(r#""layers": [{layers}"#)),
        "1,024 object layers",
    );
}

#[test]
fn large_tables_compile_in_little_memory_and_larger_ones_are_refused() {
    let package = Package::new("huge", "'tiled'").with_little_memory();
    package.write(
        "src/main.rs",
        r#"use hex_core::{HexMap, Tile};
        hex_core::tiled!(Cave = "cave.tmx");
        const COSTS: HexMap<Cave, Option<u16>> = Cave::costs("Ground", "p9876").unwrap();
        const FAR: Option<Tile<Cave>> = Cave::object("o9999");
        fn main() { print!("{:?} {:?}", &COSTS.as_slice()[..2], FAR.map(Tile::index)) }"#,
    );
    let objects = each(10_000, |name| format!("<object name='o{name}' x='9' y='9'/>"));
    let tileset = |names| format!("<tileset firstgid='1'>{}</tileset>", one_tile(names));
    package.write(
        "cave.tmx",
        painted(100, &format!("{}<objectgroup>{objects}</objectgroup>", tileset(10_000))),
    );
    assert_eq!(package.run(), "[Some(9876), None] Some(0)");
    package.write("cave.tmx", painted(100, &tileset(100_000)));
    package.assert_refused("cave.tmx: it has over the limit of 65,536 properties");

    package.write("tiles.tsx", format!("<tileset>{}</tileset>", one_tile(1000)));
    let tilesets = each(1000, |id| format!("<tileset firstgid='{}' source='tiles.tsx'/>", id + 1));
    package.write("cave.tmx", painted(1000, &tilesets));
    package.assert_refused("the tiles that it paints have over the limit of 524,288 values");

    let member = |name| json!({ "name": format!("p{name}"), "type": "int", "value": 1 });
    let members: Vec<_> = (0..20_000).map(member).collect();
    let class = json!({ "name": "A", "type": "class", "useAs": ["tile"], "members": members });
    package.write("game.tiled-project", json!({ "propertyTypes": [class] }).to_string());
    let tiles = each(20_000, |id| format!("<tile id='{id}' type='A'/>"));
    package.write("cave.tmx", painted(20_000, &format!("<tileset firstgid='1'>{tiles}</tileset>")));
    package.assert_refused("over the limit of 262,144 defaults");
}

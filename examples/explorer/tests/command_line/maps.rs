//! Tiled's maps.

use hex_core::{Hex, HexMap, Tile, hex, tiled};

use crate::{explore, hexes, level, scratch, start, warnings};

const YARD: &str = include_str!("../../levels/yard.tmx");

#[test]
fn options_choose_the_walls() {
    let folder = scratch("map-walls");
    let unnamed = YARD.replace("Walls", "Trees");
    let (ground, walls) = (YARD.find("<layer").unwrap(), YARD.rfind("<layer").unwrap());
    let only_walls = [&YARD[..ground], &YARD[walls..]].concat();
    let sky = format!("<layer name='Sky'><data encoding='csv'>{}</data></layer>", "9,".repeat(15));
    let cover = |layer: String| YARD.replace("</map>", &(layer + "</map>"));
    let hidden = cover(sky.replace("name", "visible='0' name"));
    let in_hidden_group = cover(format!("<group visible='0'>{sky}</group>"));
    let clear = cover(sky.replace("name", "opacity='0' name"));
    let hidden_walls = YARD.replace(r#"name="Walls""#, r#"name="Walls" visible="0""#);
    let hidden_ground = YARD.replace(r#"name="Ground""#, r#"name="Ground" visible="0""#);
    for (text, arguments, expected) in [
        (YARD, &[][..], "..#.# ..#.. ....."),
        (&hidden, &[], "..#.# ..#.. ....."),
        (&hidden, &["--walls", "7"], "..#.# ..#.. ....."),
        (&in_hidden_group, &["--walls", "7"], "..#.# ..#.. ....."),
        (&clear, &["--open", "1,2,1204"], "..#.# ..#.. ....."),
        (&hidden, &["--layer", "Sky", "--walls", "7"], "..... ..... ....."),
        (&hidden, &["--layer", "Sky", "--walls", "9"], "##### ##### #####"),
        (&hidden_walls, &[], "..#.# ..#.. ....."),
        (&hidden_ground, &[], "..#.. ..#.. ....."),
        (&unnamed, &[], "....# ..... ....."),
        (&only_walls, &[], "..#.. ..#.. ....."),
        (&unnamed, &["--layer", "Trees"], "..#.# ..#.. ....."),
        (YARD, &["--walls", "2, 1000-2000"], "...## ...## ....#"),
        (YARD, &["--open", "0-1"], "..##. ..### ....#"),
        (YARD, &["--layer", "Ground", "--open", "1"], "...## ...## ....#"),
    ] {
        let level = level(&folder, text, arguments);
        let symbol = |tile: &serde_json::Value| if tile["open"] == true { '.' } else { '#' };
        let found: String = level["tiles"].as_array().unwrap().iter().map(symbol).collect();
        assert_eq!(found, expected.replace(' ', ""), "{arguments:?}");
    }
}

#[test]
fn an_id_that_decides_no_cell_gets_a_warning() {
    let folder = scratch("map-warnings");
    let hidden = YARD.replace(r#"name="Walls""#, r#"name="Walls" visible="0""#);
    for (text, arguments, expected) in [
        (YARD, &["--walls", "7,1000-2000"][..], &[][..]),
        (YARD, &["--walls", "7,8"], &["--walls: no cell has id 8: the page shows each cell's id"]),
        (
            YARD,
            &["--open", "1,3-6,9"],
            &["--open: no cell has an id from 3 to 6", "--open: no cell has id 9"],
        ),
        (
            &hidden,
            &["--walls", "7"],
            &[r#"--walls: no cell shows id 7, but the layer "Walls" has it"#],
        ),
        (
            YARD,
            &["--layer", "Walls", "--walls", "2"],
            &[r#"--walls: no cell shows id 2, but the layer "Ground""#],
        ),
        (YARD, &["--start", "4,-2"], &["the start (4, -2) is an empty cell"]),
    ] {
        let said = warnings(&folder, text, arguments);
        let is_right = said.len() == expected.len()
            && said.iter().zip(expected).all(|(said, start)| said.starts_with(start));
        assert!(is_right, "{arguments:?}: {said:?}");
    }
}

#[test]
fn cells_and_objects_keep_their_places() {
    let folder = scratch("map-places");
    for (stagger, board, last) in [
        (r#""x" staggerindex="even""#, "flat rectangle(5, 3, even)", [hex!(3, 0), hex!(4, 0)]),
        (r#""x" staggerindex="odd""#, "flat rectangle(5, 3)", [hex!(3, 1), hex!(4, 0)]),
        (r#""y" staggerindex="even""#, "rectangle(5, 3, even)", [hex!(2, 2), hex!(3, 2)]),
        (r#""y" staggerindex="odd""#, "rectangle(5, 3)", [hex!(2, 2), hex!(3, 2)]),
    ] {
        let level = level(
            &folder,
            &YARD.replace(r#""x" staggerindex="even""#, stagger),
            &["--start", "0,0"],
        );
        assert_eq!(level["board"], board);
        assert_eq!(level["flat"], board.starts_with("flat"));
        assert_eq!(hexes(&level)[13..], last);
    }
    assert_eq!(start(&level(&folder, YARD, &[])), hex!(0, 1));
    assert_eq!(start(&level(&folder, YARD, &["--start", "well"])), hex!(3, -2));
}

#[test]
fn any_object_can_be_the_start() {
    let folder = scratch("map-objects");
    std::fs::write(
        folder.join("box.tx"),
        "<template><object name='start' width='56' height='48'/></template>",
    )
    .unwrap();
    for object in ["<object name='start' width='56' height='48'/>", "<object template='box.tx'/>"] {
        let map = format!(
            "<map orientation='hexagonal' width='4' height='4' tilewidth='14' tileheight='12' \
             hexsidelength='6'><objectgroup offsetx='7'>{object}</objectgroup></map>"
        );
        assert_eq!(start(&level(&folder, &map, &[])), hex!(1, 2)); // the pixel (35, 24)
    }
}

#[test]
fn the_coordinates_are_those_of_tiled() {
    macro_rules! agrees {
        ($path:literal) => {{
            tiled!(Map = $path);
            let text = include_str!(concat!("../../", $path));
            let level = level(&scratch("map-tiled"), text, &["--layer", "Ground", "--walls", "2"]);
            let is_open =
                level["tiles"].as_array().unwrap().iter().map(|tile| tile["open"] == true);
            let mut found: Vec<(Hex, bool)> = hexes(&level).into_iter().zip(is_open).collect();
            found.sort_by_key(|(hex, _)| (hex.r, hex.q));
            let ground: &HexMap<Map, u32> = Map::layer("Ground").unwrap();
            let expected = Tile::all().map(|tile| (tile.hex(), !matches!(ground[tile], 0 | 2)));
            assert_eq!(found, Vec::from_iter(expected), $path);
            assert_eq!(start(&level), Map::object("start").unwrap().hex(), $path);
        }};
    }
    agrees!("levels/yard.tmx");
    agrees!("tests/maps/flat-odd.tmx");
    agrees!("tests/maps/pointy-even.tmx");
    agrees!("tests/maps/infinite.tmx");
    agrees!("tests/maps/flat-odd.tmj");
}

#[test]
fn a_wrong_map_or_option_is_named() {
    let folder = scratch("map-errors");
    let templated = YARD.replace(r#"name="start""#, r#"template="lost.tx""#);
    for (text, arguments, message) in [
        (YARD, &["--start", "door"][..], r#"the map has "start", "well""#),
        (YARD, &["--layer", "Roof"], r#"the map has "Ground", "Walls""#),
        (YARD, &["--walls", "#"], "no list of a map's ids"),
        (YARD, &["--walls", "7", "--open", "1"], "cell (3, 0): id 2 is in neither"),
        (YARD, &["--walls", "1", "--open", "1"], "id 1 is in both"),
        (YARD, &["--flat"], "a map has its own shape"),
        (&YARD.replace("Ground", "Collision"), &[], "give --layer"),
        (&YARD.replace("well", "start"), &[], "several objects"),
        (&YARD.replace(r#"y="56""#, r#"y="560""#), &[], "is not on the level's board"),
        (&YARD.replace("hexagonal", "isometric"), &[], "set it to Hexagonal"),
        (r#"{ "compressionlevel":-1, "height":3 }"#, &[], "not that of a Tiled map"),
        (&templated, &[], r#"the start may come from the template "lost.tx""#),
        (&templated, &["--start", "door"], r#"unless it comes from the template "lost.tx""#),
        (&" ".repeat((32 << 20) + 1), &[], "over the limit of 32 MiB"),
        (".", &["--layer", "Walls"], "only a Tiled map has layers"),
    ] {
        let error = explore(&folder, text.as_bytes(), arguments).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

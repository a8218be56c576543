//! A project's defaults in a user's crate.

use crate::editor::{layer, map};
use crate::json::CAVE_JSON;
use crate::package::Package;

const PROJECT: &str = include_str!("../../fixtures/cave.tiled-project");
const TILES: &str = include_str!("../../fixtures/cave.tsj");

/// A map with three tiles of the class `floor`, of which the second has a cost and a soil of its own.
fn package(name: &str) -> Package {
    let tileset = "<tileset firstgid='1'><tile id='0' type='floor'/><tile id='2' type='floor'/>
        <tile id='1' type='floor'><properties><property name='cost' type='int' value='4'/>
          <property name='soil' type='int' propertytype='Soil' value='1'/></properties></tile>
        <tile id='3'><properties><property name='move' type='class' propertytype='Move'/></properties></tile></tileset>";
    let layers = [("Ground", "1,2,3"), ("Own", "2,0,2"), ("Plain", "0,4,0")]
        .map(|(name, ids)| layer(name, "csv", ids));
    let package = Package::new(name, "'tiled'");
    package.write(
        "levels/cave.tmx",
        map("width='3' height='1'", &(tileset.to_string() + &layers.concat())),
    );
    package
}

/// A program that works out each of the `answers` in a const, and prints it.
fn ask(package: &Package, arguments: &str, answers: &[&str]) {
    let prints = answers.iter().map(|answer| {
        let (kind, show) = if answer.starts_with("costs") {
            ("HexMap<Cave, Option<u16>>", "as_slice().iter().map(|cost| cost.unwrap_or(0))")
        } else {
            ("HexSet<Cave>", "iter().map(|tile| tile.index())")
        };
        format!("{{ const IT: hex_core::{kind} = Cave::{answer}.unwrap(); print!(\"{{:?}}\", Vec::from_iter(IT.{show})); }}")
    });
    let prints = prints.collect::<Vec<_>>().concat();
    package.write(
        "src/main.rs",
        format!(
            "hex_core::tiled!(Cave = \"levels/cave.tmx\"{arguments}); fn main() {{ {prints} }}"
        ),
    );
}

const COSTS: &str = r#"costs("Ground", "cost")"#;
const CLAY: &str = r#"matching("Own", "soil", "Clay")"#;
const FOOT: &str = r#"costs("Plain", "move.foot")"#;

#[test]
fn tiles_have_their_classes_defaults_and_editing_the_project_rebuilds() {
    let package = package("defaults");
    package.write("game.tiled-project", PROJECT);
    let soils = [r#"matching("Ground", "soil", "Sand")"#, r#"matching("Ground", "soil", "1")"#];
    ask(&package, "", &[COSTS, FOOT, CLAY, soils[0], soils[1]]);
    assert_eq!(package.run(), "[1, 4, 1][0, 2, 0][0, 2][0, 2][1]");
    package.write("game.tiled-project", PROJECT.replace(r#""value": 1"#, r#""value": 9"#));
    assert!(package.run().starts_with("[9, 4, 9]"));

    package.write("other.tiled-project", PROJECT);
    ask(&package, "", &[COSTS]);
    package.assert_refused(r#""game.tiled-project" and "other.tiled-project" are in one folder: choose with `project ="#);
    ask(&package, r#", project = "other.tiled-project","#, &[COSTS]);
    assert_eq!(package.run(), "[1, 4, 1]");
    ask(&package, r#", project = "lost.tiled-project""#, &[COSTS]);
    package.assert_refused(r#"need the project "lost.tiled-project": cannot read the file"#);
}

#[test]
fn a_damaged_project_is_an_error_only_for_an_answer_that_needs_it() {
    let package = package("damaged");
    package.write("game.tiled-project", &PROJECT[..100]);
    let without = [
        r#"costs("Own", "cost")"#,
        r#"costs("Plain", "cost")"#,
        r#"matching("Ground", "class", "floor")"#,
        r#"matching("Own", "soil", "1")"#,
    ];
    ask(&package, "", &without);
    assert_eq!(package.run(), "[4, 0, 4][0, 0, 0][0, 1, 2][0, 2]");
    for answer in [COSTS, CLAY, FOOT, r#"costs("Plain", "unheard of")"#] {
        ask(&package, "", &[answer]);
        package.assert_refused(
            r#"need the project "game.tiled-project": the JSON of the project cannot be read"#,
        );
    }
    package.write(
        "game.tiled-project",
        PROJECT.replace(
            r#""type": "int", "value": 2"#,
            r#""type": "class", "propertyType": "Move", "value": {}"#,
        ),
    );
    ask(&package, "", &[FOOT]);
    package.assert_refused(r#"the class "Move" contains itself"#);
}

#[test]
fn a_custom_type_shows_that_a_project_is_missing() {
    let package = package("beside");
    package.write("editor/game.tiled-project", PROJECT);
    ask(&package, "", &[r#"costs("Own", "cost")"#, r#"matching("Own", "soil", "1")"#]);
    assert_eq!(package.run(), "[4, 0, 4][0, 2]");
    for answer in [CLAY, COSTS, FOOT] {
        ask(&package, "", &[answer]);
        package.assert_refused(
            r#"need the project that defines "Soil", and no `.tiled-project` is in the map's folder or above it: name it with `project ="#,
        );
    }
    ask(&package, r#", project = "editor/game.tiled-project""#, &[CLAY, COSTS, FOOT]);
    assert_eq!(package.run(), "[0, 2][1, 4, 1][0, 2, 0]");
}

#[test]
fn editing_the_file_of_object_types_rebuilds() {
    let package = package("object_types");
    package.write(
        "game.tiled-project",
        r#"{"objectTypesFile": "objecttypes.xml", "propertyTypes": []}"#,
    );
    ask(&package, "", &[COSTS]);
    package.assert_refused(
        r#"need the file of object types "objecttypes.xml": there is no such file"#,
    );
    for cost in [1, 9] {
        let floor = format!(
            "<objecttype name='floor'><property name='cost' type='int' default='{cost}'/></objecttype>"
        );
        package.write("objecttypes.xml", format!("<objecttypes>{floor}</objecttypes>"));
        assert_eq!(package.run(), format!("[{cost}, 4, {cost}]"));
    }
}

#[test]
fn a_game_in_json_alone_under_any_file_names() {
    let package = Package::new("all_json", "'tiled'");
    package.write("levels/cave.tmx", CAVE_JSON.replace("cave.tsx", "../art/tiles.json"));
    package.write("art/tiles.json", TILES);
    package.write("game.tiled-project", PROJECT);
    ask(&package, "", &[COSTS]);
    assert_eq!(package.run(), "[1, 1, 1, 1, 1, 4, 4, 1, 1, 4, 0, 1]");
    package.write("art/tiles.json", TILES.replace(r#""id": 1"#, r#""id": -1"#));
    package
        .assert_refused(r#"the tileset "tiles.json": line 7, column 7: the tile's `id` is "-1""#);
}

//! The defaults that a project gives to tiles, as the reader resolves them.

use hex_tmx::{Map, Project};
use serde_json::{Value, json};

use crate::editor::map;
use crate::folder::{Folder, values};

fn class(name: &str, usage: &str, members: impl IntoIterator<Item = Value>) -> Value {
    json!({ "name": name, "type": "class", "useAs": [usage], "members": Vec::from_iter(members) })
}

fn int(name: &str, value: i32) -> Value {
    json!({ "name": name, "type": "int", "value": value })
}

fn member(name: &str, class: &str, value: &Value) -> Value {
    json!({ "name": name, "type": "class", "propertyType": class, "value": value })
}

fn open(name: &str, types: impl IntoIterator<Item = Value>, tileset: &str) -> Map {
    let folder = Folder::new(name);
    let project = json!({ "propertyTypes": Vec::from_iter(types) }).to_string();
    let project = folder.write("game.tiled-project", project);
    folder.write("tiles", tileset);
    let path = folder
        .write("map.tmx", map("width='1' height='1'", "<tileset firstgid='1' source='tiles'/>"));
    Map::open_with(&path, Project::File(&project)).unwrap()
}

fn lost(map: &Map, tile: u32) -> String {
    map.tilesets[0].details[&tile].lost_defaults[""].to_string()
}

#[test]
fn nested_classes_and_enums_in_both_syntaxes() {
    let soil = json!({ "name": "soil", "type": "int", "propertyType": "Soil", "value": 1 });
    let types = [
        json!({ "name": "Soil", "type": "enum", "storageType": "int", "values": ["Sand", "Clay"] }),
        json!({ "name": "Who", "storageType": "int", "values": ["A", "B", "C"], "valuesAsFlags": true }),
        class("Ground", "object", [int("cost", 99)]),
        class(
            "Ground",
            "tile",
            [
                int("cost", 1),
                member("move", "Move", &json!({ "foot": 20, "boat": { "oars": 30 } })),
                json!({ "name": "who", "type": "int", "propertyType": "Who", "value": 5 }),
                json!({ "name": "sky", "type": "string", "propertyType": "Sky", "value": "Rain" }),
                json!({ "name": "tags", "type": "list", "value": [{ "type": "bool", "value": true }] }),
            ],
        ),
        class("Move", "property", [int("foot", 2), member("boat", "Boat", &json!({ "sail": 40 }))]),
        class("Boat", "property", [int("oars", 3), int("sail", 4), soil]),
    ];
    let xml = "<tileset><tile id='0' type='Ground'/><tile id='2' type='Move'/><tile id='3' type='Unknown'/>
        <tile id='1' class='Ground'><properties><property name='cost' type='int' value='4'/>
          <property name='move' type='class' propertytype='Move'><properties>
            <property name='boat' type='class' propertytype='Boat'><properties>
              <property name='soil' type='int' propertytype='Soil' value='0'/>
            </properties></property>
          </properties></property>
        </properties></tile>
        <tile id='4'><properties><property name='go' type='class' propertytype='Move'/></properties></tile></tileset>";
    let twin = json!({ "type": "tileset", "tiles": [
        { "id": 0, "type": "Ground" }, { "id": 2, "type": "Move" }, { "id": 3, "type": "Unknown" },
        { "id": 1, "class": "Ground", "properties": [int("cost", 4),
            { "name": "move", "type": "class", "propertytype": "Move", "value": { "boat": { "soil": 0 } } }] },
        { "id": 4, "properties": [{ "name": "go", "type": "class", "propertytype": "Move", "value": {} }] },
    ] });
    for tileset in [xml, &twin.to_string()] {
        let map = open("nested", types.clone(), tileset);
        assert_eq!(
            [0, 1, 2, 3, 4].map(|tile| values(&map, tile)),
            [
                "class=Ground cost=1 move.boat.oars=30 move.boat.sail=4 move.boat.soil=1 move.foot=20 sky=Rain who=5",
                "class=Ground cost=4 move.boat.oars=3 move.boat.sail=4 move.boat.soil=0 move.foot=2 sky=Rain who=5",
                "class=Move",
                "class=Unknown",
                "go.boat.oars=3 go.boat.sail=40 go.boat.soil=1 go.foot=2",
            ]
        );
        let details = &map.tilesets[0].details;
        let name =
            |tile, property: &str| details[&tile].enum_names[property].clone().unwrap().concat();
        assert_eq!(
            [name(0, "move.boat.soil"), name(1, "move.boat.soil"), name(0, "who")],
            ["Clay", "Sand", "A,C"]
        );
        assert_eq!(details[&0].lists["tags"], ["true"]);
    }
}

const TWO_TILES: &str = "<tileset><tile id='0' type='Sound'/>
    <tile id='1' type='0'><properties><property name='own' value='7'/></properties></tile></tileset>";

/// The classes `0` to `count`, each of which holds `next` of it under each of `names`.
fn chain(count: usize, names: &[&str], next: fn(usize) -> usize) -> impl Iterator<Item = Value> {
    let link = move |index: usize| {
        let members = names.iter().map(|name| member(name, &next(index).to_string(), &json!({})));
        class(&index.to_string(), "tile", members)
    };
    (0..count).map(link).chain([class("Sound", "tile", [int("cost", 1)])])
}

#[test]
fn a_class_at_fault_loses_only_the_defaults_of_its_tiles() {
    let long = "n".repeat(1 << 16);
    for (types, cause) in [
        (chain(1, &["a"], |_| 0), r#"the class "0" contains itself, as the member "a""#),
        (chain(3, &["a", "b"], |index| (index + 1) % 3), "contains itself"),
        (chain(100, &["a"], |index| index + 1), "nested over 64 deep"),
        (chain(60, &["a", "b"], |index| index + 1), "limit of 262,144 defaults"),
        (chain(60, &[&long], |index| index + 1), "limit of 64 MiB"),
    ] {
        let map = open("faults", types, TWO_TILES);
        assert_eq!([values(&map, 0), values(&map, 1)], ["class=Sound cost=1", "class=0 own=7"]);
        let error = lost(&map, 1);
        assert!(
            error.starts_with(r#"the project "game.tiled-project": "#) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_damaged_project_gives_its_place() {
    let deep = (0..70).fold(json!(1), |inner, _| json!({ "a": inner }));
    for (kind, cause) in [
        (json!({ "type": "class" }), "line 1, column 20: the type has no `name`"),
        (
            json!({ "name": "A", "type": "class", "useAs": "tile" }),
            "`useAs` is no array of strings",
        ),
        (json!({ "name": "A", "type": "class", "members": 3 }), r#""members" holds no objects"#),
        (class("A", "tile", [member("a", "B", &json!(1))]), "of type class has a plain value"),
        (json!({ "name": "A", "values": vec![""; 1 << 17] }), "limit of 131072 values"),
        (class("A", "tile", [member("a", "B", &deep)]), "nested over 64 deep"),
    ] {
        let error = lost(&open("damaged", [kind], TWO_TILES), 0);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_nearest_project_is_sought_up_to_the_folder_that_holds_the_crate() {
    let folder = Folder::new("nearest");
    let text =
        map("width='1' height='1'", "<tileset firstgid='1'><tile id='0' type='A'/></tileset>");
    folder.write("repo/game/levels/deep/in.tmx", &text);
    folder.write("repo/assets/out.tmx", &text);
    let game = folder.0.join("repo/game");
    let open = |path: &str| Map::open_with(&game.join(path), Project::Nearest(&game)).unwrap();
    for (project, cost, inside, outside) in [
        ("a.tiled-project", 1, "", ""),
        ("repo/a.tiled-project", 2, "", " cost=2"),
        ("repo/game/A.Tiled-Project", 3, " cost=3", " cost=2"),
        ("repo/game/._A.tiled-project", 4, " cost=3", " cost=2"),
        ("repo/game/levels/deep/.tiled-project", 5, " cost=5", " cost=2"),
    ] {
        folder.write(
            project,
            json!({ "propertyTypes": [class("A", "tile", [int("cost", cost)])] }).to_string(),
        );
        let found = ["levels/deep/in.tmx", "../assets/out.tmx"].map(|path| values(&open(path), 0));
        assert_eq!(found, [inside, outside].map(|cost| format!("class=A{cost}")), "{project}");
    }
}

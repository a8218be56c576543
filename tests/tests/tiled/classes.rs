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
fn a_class_at_fault_loses_the_defaults_of_its_tiles_and_a_limit_those_of_all() {
    let long = "n".repeat(1 << 16);
    for (types, cause, sound) in [
        (chain(1, &["a"], |_| 0), r#"the class "0" contains itself, as the member "a""#, " cost=1"),
        (chain(3, &["a", "b"], |index| (index + 1) % 3), "contains itself", " cost=1"),
        (chain(100, &["a"], |index| index + 1), "nested over 64 deep", " cost=1"),
        (chain(60, &["a", "b"], |index| index + 1), "limit of 262,144 defaults", ""),
        (chain(60, &[&long], |index| index + 1), "limit of 64 MiB", ""),
    ] {
        let map = open("faults", types, TWO_TILES);
        assert_eq!(
            [values(&map, 0), values(&map, 1)],
            [&format!("class=Sound{sound}"), "class=0 own=7"]
        );
        let error = lost(&map, 1);
        assert!(
            error.starts_with(r#"the project "game.tiled-project": "#) && error.contains(cause),
            "{error}"
        );
        assert!(!sound.is_empty() || lost(&map, 0) == error);
    }
}

#[test]
fn a_number_of_any_width_is_a_number() {
    let soil = json!({ "name": "Soil", "type": "enum", "values": ["Sand", "Clay"] });
    let bits: Vec<String> = (0..32).map(|bit| format!("B{bit}")).collect();
    let flags = json!({ "name": "Bits", "type": "enum", "values": bits, "valuesAsFlags": true });
    for kind in ["int", "qlonglong", "qulonglong", "uint", "double"] {
        let tileset = format!(
            "<tileset><tile id='0'><properties><property name='go' type='class' propertytype='Move'><properties>
               <property name='soil' type='{kind}' propertytype='Soil' value='1'/>
               <property name='bits' type='{kind}' propertytype='Bits' value='-2147483647'/>
               <property name='far' type='{kind}' value='1e+06'/>
               <property name='wide' type='{kind}' value='9007199254740993'/>
             </properties></property></properties></tile></tileset>"
        );
        let map =
            open("wide", [soil.clone(), flags.clone(), class("Move", "property", [])], &tileset);
        assert_eq!(
            values(&map, 0),
            "go.bits=-2147483647 go.far=1000000 go.soil=1 go.wide=9007199254740993"
        );
        let names = &map.tilesets[0].details[&0].enum_names;
        assert_eq!(
            ["go.soil", "go.bits"].map(|name| names[name].clone().unwrap().concat()),
            ["Clay", "B0,B31"]
        );
    }
}

#[test]
fn a_type_that_the_project_lacks_is_lost() {
    let tileset = "<tileset><tile id='0'><properties>
        <property name='soil' type='int' propertytype='Soil' value='1'/>
        <property name='go' type='class' propertytype='Move'/>
        <property name='ways' type='list'>
          <item type='class' propertytype='Boat'/><item type='class' propertytype='Move'/>
        </property>
      </properties></tile></tileset>";
    let map = open("lacking", [class("Boat", "property", [int("oars", 2)])], tileset);
    let details = &map.tilesets[0].details[&0];
    assert_eq!(
        details.enum_names["soil"].clone().unwrap_err().to_string(),
        r#"the project that defines "Soil", which "game.tiled-project" does not: name it with `project = "PATH"`"#
    );
    assert!(details.lost_defaults.keys().eq(["go.", "ways."]));
    assert!(details.lists.keys().eq(["ways"]));
}

#[test]
fn object_types_are_classes_of_tiles() {
    let xml = r#"<?xml version="1.0" encoding="UTF-8"?>
        <objecttypes><objecttype name="Floor" color="gray">
          <property name="cost" type="int" default="1"/><property name="note" type="string"/>
          <property name="wet" type="bool" default="true"/>
          <property name="soil" type="int" propertytype="Soil" default="1"/>
          <property name="go" type="class" propertytype="Move" default=""/>
        </objecttype></objecttypes>"#;
    let twin = json!([{ "name": "Floor", "color": "gray", "properties": [
        int("cost", 1), { "name": "note", "type": "string", "value": "" },
        { "name": "wet", "type": "bool", "value": true },
        { "name": "soil", "type": "int", "propertytype": "Soil", "value": 1 },
        { "name": "go", "type": "class", "propertytype": "Move", "value": {} },
    ] }]);
    let folder = Folder::new("object-types");
    let types = [
        json!({ "name": "Soil", "type": "enum", "values": ["Sand", "Clay"] }),
        json!({ "name": "Move", "type": "class", "members": [int("foot", 2)] }),
    ];
    let project = json!({ "objectTypesFile": "../data/types", "propertyTypes": types }).to_string();
    let project = folder.write("editor/game.tiled-project", project);
    let tileset = "<tileset firstgid='1'><tile id='0' type='Floor'/><tile id='1' type='Floor'><properties>
        <property name='cost' type='int' value='4'/><property name='go' type='class' propertytype='Move'/>
      </properties></tile></tileset>";
    let path = folder.write("map.tmx", map("width='1' height='1'", tileset));
    let open = || Map::open_with(&path, Project::File(&project)).unwrap();

    let missing = r#"the file of object types "../data/types": there is no such file beside "game.tiled-project""#;
    assert!(lost(&open(), 0).starts_with(missing), "{}", lost(&open(), 0));
    assert_eq!(values(&open(), 1), "class=Floor cost=4 go.foot=2");
    for text in [xml, &twin.to_string(), &format!("\u{feff}\r\n{twin:#}")] {
        folder.write("data/types", text);
        let map = open();
        let expected =
            [1, 4].map(|cost| format!("class=Floor cost={cost} go.foot=2 note= soil=1 wet=true"));
        assert_eq!([values(&map, 0), values(&map, 1)], expected);
        assert_eq!(map.tilesets[0].details[&0].enum_names["soil"], Ok(vec!["Clay".into()]));
        assert!(map.files.iter().any(|file| file.ends_with("data/types")));
    }
    for empty in ["[]", "<objecttypes/>"] {
        folder.write("data/types", empty);
        assert!(open().tilesets[0].details[&0].lost_defaults.is_empty());
    }
    for (text, cause) in [
        (&xml[..90], "the file is not the XML of a Tiled file of object types"),
        ("<tileset/>", r#"the file holds a "tileset""#),
        ("[{}]", "the objecttype has no `name`"),
        ("[1]", "expected an object"),
        ("{}", "the file is JSON, but not that of"),
    ] {
        folder.write("data/types", text);
        let error = lost(&open(), 0);
        assert!(
            error.starts_with(r#"the file of object types "types": "#) && error.contains(cause),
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

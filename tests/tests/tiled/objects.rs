//! The centers of objects, each worked out from the editor's rules.

use hex_tmx::Map;

use crate::editor::map;
use crate::folder::Folder;

fn with_objects(tilesets: &str, objects: &str) -> String {
    map("width='1' height='1'", &format!("{tilesets}<objectgroup>{objects}</objectgroup>"))
}

fn center(tilesets: &str, attributes: &str, shape: &str) -> (i32, i32) {
    let object = format!("<object name='it' x='100' y='200' {attributes}>{shape}</object>");
    Map::parse(&with_objects(tilesets, &object)).unwrap().objects[0].center.clone().unwrap()
}

#[test]
fn every_shape_at_every_turn() {
    let size = "width='40' height='20'";
    for (attributes, shape, (right, down)) in [
        ("", "", (0, 0)),
        (size, "<point/>", (0, 0)),
        (size, "", (20, 10)),
        (size, "<ellipse/>", (20, 10)),
        (size, "<text>Hello</text>", (20, 10)),
        ("", "<polygon points='0,0 30,-8 -10,20 1,1'/>", (10, 6)),
        ("", "<polyline points='4,4 8,-20'/>", (6, -8)),
        (&format!("{size} gid='2147483649'"), "", (20, -10)),
    ] {
        // Turns are clockwise, about the object's position.
        let quarters = [(right, down), (-down, right), (-right, -down), (down, -right)];
        for (degrees, (right, down)) in [0, 90, 180, -90].into_iter().zip(quarters) {
            let found = center("", &format!("{attributes} rotation='{degrees}'"), shape);
            assert_eq!(found, (100 + right, 200 + down), "{attributes} {shape} {degrees}");
        }
    }
    assert_eq!(center("", "width='40' rotation='30'", ""), (117, 210));
}

#[test]
fn a_tile_lies_as_its_tileset_says() {
    let tile = "gid='7' width='40' height='20'";
    let names = "topleft top topright left center right bottomleft bottom bottomright";
    for (name, place) in names.split(' ').zip(0..) {
        let tilesets = format!(
            "<tileset firstgid='1'/><tileset firstgid='7' objectalignment='{name}'/><tileset firstgid='8'/>"
        );
        assert_eq!(center(&tilesets, tile, ""), (120 - place % 3 * 20, 210 - place / 3 * 10));
    }
    let tileset = "<tileset firstgid='7' tilewidth='20' tileheight='10'><tileoffset x='3' y='-1'/>\
                   <tile id='1'><image width='8' height='4'/></tile></tileset>";
    assert_eq!(center(tileset, "gid='7'", ""), (113, 194));
    assert_eq!(center(tileset, tile, ""), (126, 188));
    assert_eq!(center(tileset, "gid='8'", ""), (107, 197));
    assert_eq!(center(tileset, "gid='7' width='0' height='0'", ""), (113, 194));
    assert_eq!(center(tileset, "gid='7' width='40' height='0'", ""), (126, 194));
    // The tile is 4 by 2, so the object is ten times its size, and so is the offset.
    let part = tileset.replace("id='1'", "id='1' x='4' y='1' width='4' height='2'");
    assert_eq!(center(&part, "gid='8' width='40' height='20'", ""), (150, 180));
    assert_eq!(center(&part, "gid='8'", ""), (105, 198));
}

#[test]
fn templates_and_tilesets_in_files_of_their_own() {
    let tilesets = "<tileset firstgid='1' source='parts/art.tsx'/><tileset firstgid='2' source='missing.tsx'/>\
                    <tileset firstgid='3' source='parts/art.tsj'/>";
    let objects = "<object template='parts/chest.tx' x='100'/>\
                   <object template='parts/chest.tx' name='wide' width='60' height='20'/>\
                   <object template='parts/chest.tx' name='half sized' width='60'/>\
                   <object template='parts/chest.tx' name=''/>\
                   <object template='parts/door.tj'/>\
                   <object template='parts/fence.tj'/>\
                   <object template='parts/fence.tj' name='pond' width='4' height='6'><ellipse/></object>\
                   <object template='missing.tx' name='bare' x='5'/>\
                   <object template='missing.tx' name='dot' x='5'><point/></object>\
                   <object name='own' gid='1' width='8' height='8'/>\
                   <object name='lost' gid='2' width='8' height='8'/>\
                   <object name='json' gid='3'/>";
    let folder = Folder::new("objects");
    for (name, text) in [
        ("parts/art.tsx", "<tileset objectalignment='topright'/>"),
        (
            "parts/art.tsj",
            r#"{"type": "tileset", "objectalignment": "topleft", "tileoffset": {"x": 1, "y": 2}, "tiles": [
                {"id": 0, "image": "a.png", "imagewidth": 90, "imageheight": 90, "x": 0, "y": 0, "width": 6, "height": 8},
                {"id": 1, "image": "b.png", "imagewidth": 10, "imageheight": 20}]}"#,
        ),
        (
            "parts/chest.tx",
            "<template><tileset firstgid='2' source='art.tsx'/>\
             <object name='chest' gid='2' width='40' height='20'/></template>",
        ),
        (
            "parts/door.tj",
            r#"{"type": "template", "tileset": {"firstgid": 1, "source": "art.tsj"}, "object": {"name": "door", "gid": 2}}"#,
        ),
        (
            "parts/fence.tj",
            r#"{"type": "template", "object": {"name": "fence", "point": false, "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 2}]}}"#,
        ),
    ] {
        folder.write(name, text);
    }
    let map = Map::open(&folder.write("map.tmx", with_objects(tilesets, objects))).unwrap();
    let found = map.objects.iter().map(|object| (&*object.name, object.center.clone().ok()));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            ("chest", Some((80, 10))),
            ("wide", Some((-30, 10))),
            ("half sized", Some((-20, 10))),
            ("chest", Some((-20, 10))),
            ("door", Some((6, 12))),
            ("fence", Some((-1, 4))),
            ("pond", Some((-3, 2))),
            ("bare", None),
            ("dot", Some((5, 0))),
            ("own", Some((-4, 4))),
            ("lost", None),
            ("json", Some((4, 6))),
        ]
    );
    assert_eq!(map.lost_name, None);
    let read = ["art.tsj", "art.tsx", "chest.tx", "door.tj", "fence.tj"];
    assert_eq!(map.files, read.map(|name| folder.0.join("parts").join(name)));

    let unnamed = folder.write("map.tmx", with_objects("", "<object template='parts/art.tsx'/>"));
    let error = Map::open(&unnamed).unwrap().lost_name.unwrap().to_string();
    assert!(
        error.starts_with(r#"the template "art.tsx": line 1: the file holds a "tileset""#),
        "{error}"
    );
}

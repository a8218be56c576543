//! Seeded maps, and what the editor itself makes of them in JSON.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use hex_tmx::Map;

use crate::editor::{ENCODINGS, STAGGERS, chunk, encode, layer, map};
use crate::folder::Folder;

const TILES: u32 = 4;

#[track_caller]
fn assert_twins(xml: &Path, json: &Path) {
    let [xml_map, json_map] =
        [xml, json].map(|path| Map { files: Vec::new(), ..Map::open(path).unwrap() });
    assert!(
        xml_map.objects.len() == 8 && xml_map.objects.iter().all(|object| object.center.is_ok())
    );
    assert_eq!(xml_map.tilesets[0].tiles.as_ref().unwrap().len(), TILES as usize);
    assert_eq!(xml_map, json_map, "{}", json.display());
}

/// These files are from the test below.
#[test]
fn the_kept_exports_read_as_their_originals() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/exports");
    for (name, export) in [
        ("OddR-2", "tmj"),
        ("EvenR-9", "mixed.tmj"),
        ("OddQ-4", "old.json"),
        ("EvenQ-11", "detached.tmj"),
    ] {
        let original = folder.join(format!("{name}.tmx"));
        assert_twins(&original, &original.with_extension(export));
    }
}

#[test]
#[ignore = "needs the editor, which is Debian's package `tiled`"]
fn the_editors_exports_read_as_their_originals() {
    let folder = Folder::new("exports");
    folder.write("art.pbm", format!("P1 {} 10 {}", 20 * TILES, "0 ".repeat(200 * TILES as usize)));
    folder.write("art.tsx", tileset(&mut Rng::with_seed(0)));
    folder.write(
        "chest.tx",
        "<template><tileset firstgid='1' source='art.tsx'/>\
         <object name='chest' gid='2' width='40' height='30' rotation='90'/></template>",
    );
    // This plugin writes the JSON of Tiled 1.1.
    folder.write(
        "json1/mapeditor.org/tiled.conf",
        "[Plugins]\nEnabled=libjson1.so\nDisabled=libjson.so\n",
    );
    let export = |kind: &str, format: &str, options: &[&str], from: &Path, extension: &str| {
        let to = from.with_extension(extension);
        let output = Command::new("tiled")
            .args(options)
            .args([kind, format])
            .args([from, &to])
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("XDG_CONFIG_HOME", folder.0.join(format))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        to
    };
    export("--export-tileset", "json", &[], &folder.0.join("art.tsx"), "tsj");
    for (axis, index, name) in STAGGERS {
        for seed in 0..12 {
            let random = &mut Rng::with_seed(
                seed as u64 + u64::from(index == "odd") * 100 + u64::from(axis == "x") * 200,
            );
            let text = level(axis, index, ENCODINGS[seed / 2], seed % 2 == 1, random);
            let xml = folder.write(&format!("{name}-{seed}.tmx"), text);
            let json = export("--export-map", "json", &[], &xml, "tmj");
            let mixed = std::fs::read_to_string(&json).unwrap().replace("art.tsx", "art.tsj");
            let whole = ["--detach-templates", "--embed-tilesets"];
            for twin in [
                json,
                folder.write(&format!("{name}-{seed}.mixed.tmj"), mixed),
                export("--export-map", "json", &whole, &xml, "detached.tmj"),
                export("--export-map", "json1", &whole[1..], &xml, "old.json"),
            ] {
                assert_twins(&xml, &twin);
            }
        }
    }
}

fn tileset(random: &mut Rng) -> String {
    let mut text = format!(
        "<tileset name='art' tilewidth='20' tileheight='10' tilecount='{TILES}' columns='{TILES}' objectalignment='top'>\n\
         <tileoffset x='3' y='-2'/><image source='art.pbm' width='{}' height='10'/>\n",
        20 * TILES
    );
    for id in 0..TILES {
        let (cost, speed) = (random.i32(-9..99), ["0.25", "1e+06", "1e-05", "4"][id as usize]);
        let wet = ["value='true'", ""][id as usize % 2];
        writeln!(
            text,
            "<tile id='{id}' type='kind {}'><properties><property name='cost' type='int' value='{cost}'/>\
             <property name='speed' type='float' value='{speed}'/><property name='wet' type='bool' {wet}/>\
             <property name='é/&quot;'>two\n\\lines 🐉</property></properties>\
             <objectgroup><properties><property name='cost' value='early'/><property name='old' value='1'/></properties></objectgroup></tile>",
            random.u8(..3)
        )
        .unwrap();
    }
    text + "</tileset>"
}

fn level(axis: &str, index: &str, encoding: &str, is_infinite: bool, random: &mut Rng) -> String {
    let (width, height) = (random.i32(3..7), random.i32(3..7));
    let size = format!("width='{width}' height='{height}'");
    let [low, high] = ["Low", "High é"].map(|name| {
        let corner = (random.i32(-20..5), random.i32(-20..5));
        let id = |_| if random.bool() { 0 } else { random.u32(1..=TILES) | random.u32(..16) << 28 };
        let cells = encode(encoding, &(0..width * height).map(id).collect::<Vec<_>>());
        let content = if is_infinite { chunk(corner, (width, height), &cells) } else { cells };
        layer(name, encoding, &content).replace("<layer", &format!("<layer {size}"))
    });
    let mut objects = String::new();
    for (attributes, shape) in [
        ("name='point'", "<point/>"),
        ("name='box' width='30' height='8.5' rotation='30'", ""),
        ("name='pond' width='12' height='20'", "<ellipse/>"),
        ("name='wall' rotation='-90'", "<polygon points='0,0 30.5,-8 -10,20'/>"),
        ("name='flat' gid='2147483651' width='0' height='7'", ""),
        ("name='' template='chest.tx'", ""),
        ("name='wide' template='chest.tx' width='60'", ""),
        ("name='small' template='chest.tx' width='6' height='7' rotation='0'", ""),
        ("width='5' height='5'", ""),
    ] {
        let [x, y] = [(); 2].map(|()| f64::from(random.i32(-400..400)) / 4.0);
        writeln!(objects, "<object {attributes} x='{x}' y='{y}'>{shape}</object>").unwrap();
    }
    let body = format!(
        "<tileset firstgid='1' source='art.tsx'/>\n{low}<imagelayer name='Sky'/>\
         <group name='Group' visible='0' offsetx='{}'>{high}<objectgroup offsety='-7.5'>\n{objects}</objectgroup></group>",
        random.i32(-50..50)
    );
    let infinite = u8::from(is_infinite);
    map(&format!("{size} staggeraxis='{axis}' staggerindex='{index}' infinite='{infinite}'"), &body)
}

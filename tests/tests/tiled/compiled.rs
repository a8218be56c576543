use std::fmt::Write;

use crate::editor::{CAVE, CAVE_TILES, ENCODINGS, STAGGERS, chunk, layer, map, point, sample};
use crate::package::Package;
use crate::refusals::bomb;

const USES_CAVE: &str = r#"
use hex_core::{HexMap, HexSet, Tile, tiled};
tiled!(pub Cave = "levels/cave.tmx");
const GROUND: &HexMap<Cave, u32> = Cave::layer("Ground").unwrap();
const START: Tile<Cave> = Cave::object("start").unwrap();
static SEEN: HexSet<Cave> = HexSet::EMPTY;
fn main() {
    print!("{} {} {:?} {}", GROUND[START], SEEN.len(), Cave::OFFSET, Cave::LAYOUT.origin().x);
}"#;

fn package(name: &str, program: &str, cave: &str) -> Package {
    let package = Package::new(name, "'tiled'");
    package.write("src/main.rs", program);
    package.write("levels/cave.tmx", cave);
    package
}

#[test]
fn boards_hold_what_the_editor_shows() {
    let mut program = r#"
        macro_rules! check { ($file:literal, $offset:ident, $cells:expr) => {{
            hex_core::tiled!(Level = $file);
            assert_eq!((Level::OFFSET, Level::LEN), (hex_core::Offset::$offset, $cells.len()));
            let picture = hex_core::HexSet::<Level>::ALL.to_string();
            let heights = std::collections::BTreeSet::from($cells.map(|(_, (_, (_, down)))| down));
            assert_eq!(picture.lines().filter(|line| line.contains('#')).count(), heights.len());
            for ((y, x), (ids, (right, down))) in $cells {
                let hex = hex_core::Hex::from_offset(Level::OFFSET, x, y).unwrap();
                let tile = hex_core::Tile::<Level>::new(hex).unwrap();
                assert_eq!(["Low", "High"].map(|name| Level::layer(name).unwrap()[tile]), ids);
                assert_eq!(Level::LAYOUT.to_point(hex), Some(hex_core::Point::new(right, down)));
                assert_eq!(Level::object(&format!("{x} {y}")), Some(tile));
            }
            assert_eq!(Level::objects(""), Some(hex_core::HexSet::ALL));
            print!(".");
        }} }
        fn main() {"#
        .to_string();
    let package = package("boards", "", "");
    for seed in 0..8 {
        let (axis, index, offset) = STAGGERS[seed / 2];
        let sample = sample(axis, index, ENCODINGS[seed % 6], seed % 2 == 1, seed as u64);
        package.write(&format!("{seed}.tmx"), sample.text);
        writeln!(program, "check!(\"{seed}.tmx\", {offset}, {:?});", Vec::from_iter(sample.cells))
            .unwrap();
    }
    package.write("src/main.rs", program + "}");
    assert_eq!(package.run(), "........");
}

#[test]
fn names_stay_text_and_mean_one_thing() {
    let named = |name, id| layer(name, "csv", id);
    let odd = "&quot;); panic!(&quot;{0}\\ &#10;é&#x202e;*/";
    let body = [
        named(odd, "1"),
        named("Ground", "2"),
        format!("<group name='Cellar'>{}{}</group>", named("Ground", "3"), named("fn", "4")),
        named("", "5"),
        named("Twin", "6").repeat(2),
        format!("<objectgroup>{}{}", point(odd, (9.0, 9.0)), point("outside", (-0.5, 9.0))),
        point("coin", (9.0, 9.0)).repeat(2) + "</objectgroup>",
    ];
    let program = r#"
        hex_core::tiled!(Option = "levels/cave.tmx");
        hex_core::tiled!(#[cfg(any())] Unused = "missing.tmx");
        fn main() {
            let odd = "\"); panic!(\"{0}\\ \né\u{202e}*/";
            for name in [odd, "Ground", "Cellar/Ground", "fn", "Cellar/fn", "", "ground", "Groun", "Cellar"] {
                print!("{} ", Option::layer(name).map_or(0, |ids| ids.as_slice()[0]));
            }
            print!("{:?}", [odd, "outside", "Ground"].map(|name| Option::object(name).is_some()));
        }"#;
    let package = package("names", program, &map("width='1' height='1'", &body.concat()));
    assert_eq!(package.run(), "1 2 3 4 4 5 0 0 0 [true, false, false]");
}

#[test]
fn the_documentation_lists_the_names_as_text() {
    let body = [
        layer("Ground", "csv", "1"),
        layer("`&lt;b>[link]&#10;```", "csv", "1"),
        format!("<objectgroup>{}", point("start", (9.0, 9.0))),
        point("coin", (9.0, 9.0)).repeat(2) + "</objectgroup>",
    ];
    let cave = map("width='1' height='1'", &body.concat());
    let page = package("listed", USES_CAVE, &cave).documentation("Cave").replace("&quot;", "\"");
    for sentence in [
        r#"has <code>"Ground"</code>, <code>"\u{60}&lt;b&gt;[link]\n\u{60}\u{60}\u{60}"</code>."#,
        r#"has <code>"coin"</code> (ambiguous), <code>"start"</code>."#,
    ] {
        assert!(page.contains(sentence), "{sentence}");
    }
}

#[test]
fn editing_the_file_rebuilds() {
    let package = package("edited", USES_CAVE, CAVE);
    assert_eq!(package.run(), "1 0 OddR 7");
    package.write("levels/cave.tmx", CAVE.replace("1,2,2,1", "9,2,2,1"));
    assert_eq!(package.run(), "9 0 OddR 7");
}

#[test]
fn a_tileset_moves_its_objects_and_rebuilds() {
    let cave = CAVE.replace(
        "x=\"14.5\" y=\"15.25\">\n   <point/>",
        "gid='1' x='21' y='15' width='14' height='2'>",
    );
    let package = package("aligned", USES_CAVE, &cave);
    package.write("levels/cave.tsx", "<tileset/>");
    assert_eq!(package.run(), "2 0 OddR 7");
    package.write("levels/cave.tsx", "<tileset objectalignment='right'/>");
    assert_eq!(package.run(), "1 0 OddR 7");
    package.write("levels/cave.tsx", "{}");
    package.assert_refused(
        r#""start" needs the tileset "cave.tsx": the file is JSON, but not that of"#,
    );
}

#[test]
fn an_object_waits_for_the_files_that_it_rests_on() {
    let start = r#"name="start" x="14.5" y="15.25">
   <point/>"#;
    let template = r#"{"type":"template","object":{"name":"start","width":14,"height":2}}"#;
    for (object, file, text, cause, id) in [
        (
            "name='start' gid='1' x='21' y='15' width='14' height='2'>",
            "cave.tsx",
            "<tileset objectalignment='right'/>",
            r#""start" needs the tileset "cave.tsx": there is no such file"#,
            1,
        ),
        (
            "name='start' template='box.tj' x='15' y='14'>",
            "box.tj",
            template,
            r#""start" needs the template "box.tj": there is no such file"#,
            2,
        ),
        (
            "template='box.tj' x='15' y='14'>",
            "box.tj",
            template,
            r#"no object has this name, unless it comes from the template "box.tj": there is no"#,
            2,
        ),
    ] {
        let program = format!("{USES_CAVE} const _: Tile<Cave> = Cave::object(\"exit\").unwrap();");
        let package = package("waiting", &program, &CAVE.replace(start, object));
        package.assert_refused(cause);
        package.write(&format!("levels/{file}"), text);
        assert_eq!(package.run(), format!("{id} 0 OddR 7"));
    }
}

#[test]
fn each_mistake_is_one_error() {
    let one_cell = |body: &str| {
        map(
            "width='1' height='1'",
            &format!("{body}<objectgroup>{}</objectgroup>", point("start", (9.0, 9.0))),
        )
    };
    let ground = layer("Ground", "csv", "1");
    let painted = |corners: &[(i32, i32)]| {
        let chunks: String = corners.iter().map(|&corner| chunk(corner, (1, 1), "1")).collect();
        one_cell(&layer("Ground", "csv", &chunks)).replace("<map", "<map infinite='1'")
    };
    let package = package("mistakes", USES_CAVE, "");
    for (file, cause) in [
        (CAVE.replace("hexagonal", "orthogonal"), "levels/cave.tmx: the map's orientation is"),
        (CAVE.replace("1,2,2,1,", ""), "its size calls for 12 cells, and it has 8"),
        (bomb(), "it unpacks to more than the 4 cells"),
        (" ".repeat((32 << 20) + 1), "over the limit of 32 MiB"),
        (CAVE.replace("exit", "start"), r#"2 objects are named "start": rename"#),
        (one_cell(&ground.repeat(2)), r#"2 layers are named "Ground": rename"#),
        (
            one_cell(&format!("<group name='A'>{ground}</group><group name='B'>{ground}</group>")),
            r#"as in "A/Ground""#,
        ),
        (painted(&[(0, 0), (900, 900)]), "is too sparse"),
        (painted(&[(-30_000, 30_000)]), "move the map nearer to (0, 0)"),
    ] {
        package.write("levels/cave.tmx", file);
        package.assert_refused(cause);
    }
    package.write("levels/cave.tmx", b"\xff\xfe<\0");
    package.assert_refused("save it as UTF-8");
    for (path, cause) in [
        (
            r#""cave.tmx""#,
            "mistakes/cave.tmx: the path starts at the folder of the crate's Cargo.toml",
        ),
        (r#""levels""#, "levels: cannot read the file"),
        ("PATH", "expected the file's path as a string literal"),
        (r#""levels/cave.tmx", project = GAME"#, "write `project = "),
        (r#""levels/cave.tmx", B = "b.tmx""#, "one `tiled!` declares one board"),
    ] {
        package.write("src/main.rs", USES_CAVE.replace(r#""levels/cave.tmx""#, path));
        package.assert_refused(cause);
    }
}

#[test]
fn without_the_feature_the_error_names_it() {
    let package = Package::new("plain", "");
    package.write("src/main.rs", USES_CAVE);
    package.assert_refused(r#"add `features = ["tiled"]` to hex-core"#);
}

#[test]
fn a_crate_may_choose_its_own_zstd() {
    let package = package(
        "zstd",
        "use ruzstd as _; hex_core::tiled!(Cave = \"levels/cave.tmx\"); fn main() {}",
        CAVE,
    );
    package.depend_on("ruzstd = { version = '0.8.2', default-features = false }");
    package.run();
}

/// As doctests they would find no map, so they are marked `ignore`.
#[test]
fn the_documented_examples_run() {
    let reference = include_str!("../../../hex-core/src/macros.rs").replace("///", "");
    let pages = [
        include_str!("../../../docs/reference/tiled.md"),
        include_str!("../../../docs/reference/recipes.md"),
    ];
    for page in pages.into_iter().chain([&*reference]) {
        let mut blocks = page.split("```").filter_map(|block| block.split_once("ignore\n"));
        let (_, code) = blocks.find(|(_, code)| code.contains("tiled!(")).unwrap();
        let package = package("documented", &format!("fn main() {{ {code} }}"), CAVE);
        package.write("levels/cave.tsx", CAVE_TILES);
        package.run();
    }
}

use crate::editor::{CAVE, CAVE_TILES, layer, map};
use crate::package::Package;

const PROGRAM: &str = r#"
hex_core::tiled!(Cave = "cave.tmx");
const TOLL: hex_core::HexMap<Cave, Option<f64>> = Cave::numbers("Ground", "cost").unwrap();
fn main() {
    print!("{}", TOLL.as_slice().iter().flatten().sum::<f64>());
}"#;

#[test]
fn each_cell_has_its_own_tilesets_properties() {
    let odd = "&quot;); panic!(&quot;{0}\\ é*/";
    let embedded = format!(
        "<tileset firstgid='1'>
          <tile id='0' class='road'><properties><property name='cost' value=' 2 '/></properties></tile>
          <tile id='1'><properties>
            <property name='{odd}' value='{odd}'/><property name='note'>two\nlines</property>
            <property name='wet' type='bool' value='true'/>
            <property name='move' type='class'><properties><property name='foot' type='int' value='-3'/></properties></property>
          </properties></tile>
          <tile id='2'><properties><property name='unpainted' value='1'/></properties></tile>
          <tile id='10' type='past its end'/>
        </tileset>
        <tileset firstgid='10' source='art/cave.tsx'/><tileset firstgid='20' source='lost.tsx'/>"
    );
    let layers =
        layer("Ground", "csv", "1,2,0,10,2147483659,4") + &layer("Decor", "csv", "20,0,0,0,0,0");
    let package = Package::new("properties", "'tiled'");
    package.write("cave.tmx", map("width='6' height='1'", &(embedded + &layers)));
    package.write("art/cave.tsx", CAVE_TILES.replace("\"4\"", "\"4.5\"").replace('\n', "\r\n"));
    package.write(
        "src/main.rs",
        r#"hex_core::tiled!(Cave = "cave.tmx");
        fn main() {
            let numbers = |name| Cave::numbers("Ground", name).map(|map| map.to_array());
            assert_eq!(numbers("cost"), Some([Some(2.0), None, None, Some(1.0), Some(4.5), None]));
            assert_eq!(numbers("move.foot"), Some([None, Some(-3.0), None, None, None, None]));
            assert_eq!(numbers("unpainted"), Some([None; 6]));
            assert!(Cave::numbers("Sky", "cost").is_none());
            let odd = "\"); panic!(\"{0}\\ é*/";
            for (name, value) in [
                ("class", "road"), ("class", "water"), ("class", "past its end"), ("cost", "4.5"),
                (odd, odd), ("note", "two\nlines"), ("wet", "true"), ("wet", "tru"),
            ] {
                print!("{:?}", Vec::from_iter(Cave::matching("Ground", name, value).unwrap().iter().map(|tile| tile.index())));
            }
        }"#,
    );
    assert_eq!(package.run(), "[0][4][][4][1][1][1][]");

    // The missing tileset may be the one that has the property.
    package.write(
        "src/main.rs",
        r#"hex_core::tiled!(Cave = "cave.tmx");
        const _: () = assert!(Cave::numbers("Ground", "Cost").is_none() && Cave::matching("Ground", "kind", "road").is_none());
        fn main() {}"#,
    );
    package.assert_refused(r#"need the tileset "lost.tsx": there is no such file"#);
    package.write("lost.tsx", "<tileset/>");
    package.run();
}

#[test]
fn editing_a_tileset_rebuilds_and_each_mistake_is_one_error() {
    let package = Package::new("tolls", "'tiled'");
    package.write("src/main.rs", PROGRAM);
    package.write("cave.tmx", CAVE.replace("cave.tsx", "lost.tsx"));
    package.assert_refused(
        r#"the properties of the layer "Ground" need the tileset "lost.tsx": there is no"#,
    );
    package.write("cave.tmx", CAVE);
    for (cost, total) in [("4", "20"), ("1e2", "308")] {
        package.write("cave.tsx", CAVE_TILES.replace("\"4\"", &format!("\"{cost}\"")));
        assert_eq!(package.run(), total);
    }
    for (tileset, cause) in [
        (
            CAVE_TILES.replace("\"4\"", "\"4,5\""),
            r#"cell (1, 1): the tile with global id 2 has "4,5" as its "cost", which is no number"#,
        ),
        (
            CAVE_TILES.replace("id=\"1\"", "id=\"x\""),
            r#"the tileset "cave.tsx": line 9: the tile's `id` is "x""#,
        ),
        ("{}".into(), "the file is JSON, but not that of a Tiled tileset"),
    ] {
        package.write("cave.tsx", tileset);
        package.assert_refused(cause);
    }
}

#[test]
fn a_cost_is_exact_or_an_error_that_names_its_cell() {
    let package = Package::new("costs", "'tiled'");
    package.write(
        "src/main.rs",
        r#"hex_core::tiled!(Cave = "cave.tmx");
        const COSTS: hex_core::HexMap<Cave, Option<u16>> = Cave::costs("Ground", "cost").unwrap();
        fn main() { print!("{:?}", COSTS.as_slice()) }"#,
    );
    // On a flat board, the cell (2, 0) is the first tile, at (2, -1).
    let body =
        "<tileset firstgid='1' source='cave.tsx'/>".to_string() + &layer("Ground", "csv", "1,0,2");
    package.write("cave.tmx", map("width='3' height='1' staggeraxis='x'", &body));
    let set_cost =
        |cost: &str| package.write("cave.tsx", CAVE_TILES.replace("\"4\"", &format!("\"{cost}\"")));
    for (cost, exact) in [("0", 0), ("6.5535e4", 65_535)] {
        set_cost(cost);
        assert_eq!(package.run(), format!("[Some({exact}), Some(1), None]"));
    }
    for cost in ["0.5", "-1", "65536", "inf"] {
        set_cost(cost);
        package.assert_refused(&format!(
            r#"cell (2, 0): the tile with global id 2 has "{cost}" as its "cost", which is no whole number from 0 to 65,535"#
        ));
    }
    set_cost("cheap");
    package.assert_refused(r#"has "cheap" as its "cost", which is no number"#);
}

#[test]
fn a_list_matches_by_any_item_and_is_no_number() {
    let tilesets = "<tileset firstgid='1'>
          <tile id='0'><properties><property name='tags' type='list'>
            <item value='wet'/> <item type='int' value='3'/>
            <item type='list'><item type='bool'/></item>
            <item type='class'><properties><property name='depth' type='int' value='7'/></properties></item>
          </property></properties></tile>
          <tile id='1'><properties><property name='tags' value='wet'/></properties></tile>
          <tile id='2'><properties><property name='tags' type='list'/></properties></tile>
        </tileset><tileset firstgid='4' source='twin.tsj'/>";
    let package = Package::new("lists", "'tiled'");
    package.write(
        "cave.tmx",
        map("width='4' height='1'", &(tilesets.to_string() + &layer("Ground", "csv", "1,2,3,4"))),
    );
    package.write(
        "twin.tsj",
        r#"{"type": "tileset", "tiles": [{"id": 0, "properties": [{"name": "tags", "type": "list", "value": [
            {"type": "int", "value": 3}, {"type": "string", "value": "dry"},
            {"type": "list", "value": [{"type": "bool", "value": false}]},
            {"type": "class", "value": {"depth": 7}}]}]}]}"#,
    );
    package.write(
        "src/main.rs",
        r#"hex_core::tiled!(Cave = "cave.tmx");
        fn main() {
            for (name, item) in [("tags", "wet"), ("tags", "3"), ("tags", "dry"), ("tags", "false"), ("tags", ""), ("tags.depth", "7")] {
                print!("{:?}", Vec::from_iter(Cave::matching("Ground", name, item).unwrap().iter().map(|tile| tile.index())));
            }
        }"#,
    );
    assert_eq!(package.run(), "[0, 1][0, 3][3][0, 3][][0, 3]");
    package.write("src/main.rs", PROGRAM.replace("cost", "tags"));
    package.assert_refused(
        r#"cell (0, 0): the tile with global id 1 has a list as its "tags", which is no number"#,
    );
}

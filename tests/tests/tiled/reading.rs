use hex_tmx::Map;

use crate::editor::{CAVE, ENCODINGS, STAGGERS, layer, map, point, sample};
use crate::folder::values;

#[test]
fn every_stagger_and_encoding() {
    for (axis, index, name) in STAGGERS {
        for (encoding, seed) in
            ENCODINGS.into_iter().flat_map(|e| (0..8).map(move |seed| (e, seed)))
        {
            let sample = sample(axis, index, encoding, seed % 2 == 1, seed);
            let map = Map::parse(&sample.text).unwrap();
            assert_eq!(format!("{:?}", map.stagger), name);
            assert_eq!(map.size.is_none(), seed % 2 == 1);
            let cells = map.cells.iter().map(|&(x, y)| (i32::from(y), i32::from(x)));
            assert!(cells.eq(sample.cells.keys().copied()), "{}", sample.text);
            for (level, path) in ["Low", "Group/High"].into_iter().enumerate() {
                let ids: Vec<_> = sample.cells.values().map(|(ids, _)| ids[level]).collect();
                assert_eq!((&*map.layers[level].path, &map.layers[level].ids), (path, &ids));
            }
        }
    }
}

#[test]
fn other_spellings_of_one_file() {
    for text in [
        format!("\u{feff}{}", CAVE.replace('\n', "\r\n")),
        CAVE.replace('\n', ""),
        CAVE.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map"),
        CAVE.replace("<layer", "<layer x='0' y='0'"),
        CAVE.replace("1,2,2,1,", "1, 2,<!-- the pool -->2,\t1,"),
        CAVE.replace("1,2,0,1", "1,2,0,1,"),
        CAVE.replace(r#" staggeraxis="y" staggerindex="odd""#, "").replace(r#"infinite="0""#, ""),
        CAVE.replace("<tileset", r#"<imagelayer name="Ground" offsetx="0.5"/><tileset"#),
        CAVE.replace(
            r#"cave.tsx"/>"#,
            &format!(
                r#"cave.tsx"><tile><objectgroup>{}</objectgroup></tile></tileset>"#,
                point("start", (1.0, 1.0))
            ),
        ),
    ] {
        assert_eq!(Map::parse(&text).unwrap(), Map::parse(CAVE).unwrap(), "{text}");
    }
}

/// Each value is what the editor writes when it saves the tile again.
#[test]
fn a_tiles_properties_are_as_the_editor_reads_them() {
    let tileset = "<tileset firstgid='1'><tile id='0' type=''>
        <properties>
          <property name='unset' type='bool'/><property name='one' type='bool' value='1'/>
          <property name='upper' type='bool' value='False'/><property name='link' type='object'/>
          <property name='million' type='float' value='1e+06'/><property name='code' value='007'/>
          <property name='blank'>\n  </property><property name='both' value='own'/>
        </properties>
        <objectgroup><properties>
          <property name='both' value='early'/><property name='cost' type='int' value='9'/>
        </properties></objectgroup>
      </tile></tileset>";
    let map = Map::parse(&map("width='1' height='1'", tileset)).unwrap();
    assert_eq!(
        values(&map, 0),
        "blank= both=own code=007 cost=9 link=0 million=1000000 one=true unset=false upper=false"
    );
}

#[test]
fn an_object_without_a_name_is_only_in_its_layer() {
    let text = CAVE.replace("</objectgroup>", "<object x='21' y='6'/></objectgroup>");
    let map = Map::parse(&text).unwrap();
    assert_eq!(map.objects, Map::parse(CAVE).unwrap().objects);
    assert_eq!(map.object_layers[0].cells, Ok(vec![(0, 1), (3, 2), (1, 0)]));
}

#[test]
fn only_an_offset_that_all_tile_layers_share_moves_the_board() {
    let origin = |body: &str| Map::parse(&map("width='1' height='1'", body)).unwrap().origin;
    let ground = layer("Ground", "csv", "1");
    let moved = format!("<group offsetx='30' offsety='-7.8'>{ground}{ground}</group>");
    assert_eq!(origin(""), (10, 9));
    assert_eq!(origin(&moved), (40, 1));
    assert_eq!(origin(&(moved + &ground)), (10, 9));
}

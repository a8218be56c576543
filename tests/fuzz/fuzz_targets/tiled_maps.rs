//! The reader of Tiled maps: on a whole file of XML or JSON, on a tile's properties in JSON, and on a
//! layer's packed bytes.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hex_tmx::Map;

fn check(text: &str) {
    if let Ok(map) = Map::parse(text) {
        assert!((1..=65_535).contains(&map.cells.len()));
        assert!(map.cells.is_sorted_by(|a, b| (a.1, a.0) < (b.1, b.0)));
        for layer in map.layers {
            assert_eq!(layer.ids.len(), map.cells.len());
            assert!(layer.ids.iter().all(|id| id >> 28 == 0));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check(&text);
    check(&format!(
        r#"{{"orientation":"hexagonal","width":1,"height":1,"tilewidth":2,"tileheight":2,
            "tilesets":[{{"firstgid":1,"tiles":[{{"id":0,"properties":{text}}}]}}]}}"#
    ));
    for compression in ["gzip", "zlib", "zstd"] {
        check(&format!(
            "<map orientation='hexagonal' width='8' height='8' tilewidth='2' tileheight='2'>\
             <layer><data encoding='base64' compression='{compression}'>{}</data></layer></map>",
            STANDARD.encode(bytes)
        ));
    }
});

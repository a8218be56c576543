use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hex_tmx::Map;

use crate::editor::{CAVE, ENCODINGS, chunk, encode, layer, map, pack};

#[track_caller]
pub fn refused(text: &str, cause: &str) {
    let error = Map::parse(text).map(|_| ()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn two_by_two(encoding: &str, content: &str) -> String {
    map("width='2' height='2'", &layer("Ground", encoding, content))
}

fn infinite(chunks: &str) -> String {
    map("infinite='1'", &layer("Ground", "csv", chunks))
}

/// A zstd frame of 8 GiB of zeros, in blocks of 128 KiB, that asks for a window of 64 MiB.
pub fn bomb() -> String {
    let mut frame = vec![0x28, 0xB5, 0x2F, 0xFD, 0, 16 << 3];
    frame.extend([2, 0, 0x10, 0].repeat(65_535));
    frame.extend([3, 0, 0x10, 0]);
    two_by_two("zstd", &STANDARD.encode(frame))
}

#[test]
fn wrong_attributes_and_text() {
    for (old, new, cause) in [
        ("hexagonal", "isometric", r#"orientation is "isometric": in Map Properties"#),
        ("</map>", "", "not the XML of a Tiled map"),
        ("map", "tileset", r#"line 2: the file holds a "tileset", not a map"#),
        (r#"axis="y""#, r#"axis="z""#, r#"`staggeraxis` is "z": expected "y" or "x""#),
        (r#"tilewidth="14""#, "", "the map has no `tilewidth`"),
        (r#"length="6""#, r#"length="13""#, r#"is "13": expected a number from 0 to 12"#),
        (r#""4" height="3" t"#, r#""256" height="256" t"#, "65536: a board's limit is 65,535"),
        (r#""4" height="3">"#, r#""3" height="4">"#, "is 3 by 4, and the map 4 by 3"),
        (r#"firstgid="1""#, r#"firstgid="one""#, r#"`firstgid` is "one": expected a number"#),
        ("14.5", "NaN", r#"line 12: the object's `x` is "NaN""#),
        ("1,2,0", "1,-2,0", r#"line 5: the layer "Ground" is damaged: "-2" is no tile id"#),
        ("1,2,0", "1,,0", r#""" is no tile id"#),
        ("1,2,0", "1,4294967296,0", r#""4294967296" is no tile id"#),
        ("<layer", "<layer x='2'", r#"line 4: the layer "Ground" is moved by x="2""#),
        ("<layer", "<layer y='-1'", r#"the layer "Ground" is moved by y="-1""#),
        ("<objectgroup", "<objectgroup y='1'", r#"the layer "Marks" is moved by y="1""#),
        ("<point/>", "<polygon points='0,0 1'/>", r#"the points "0,0 1" are not pairs"#),
        ("<map", "<!DOCTYPE map [<!ENTITY a 'b'>]><map", "not the XML of a Tiled map"),
        ("csv", "hex", r#"has the encoding "hex""#),
        ("data", "date", "it must have one <data>"),
        (r#"infinite="0""#, r#"infinite="1""#, "has cells outside any chunk"),
    ] {
        refused(&CAVE.replace(old, new), cause);
    }
}

#[test]
fn damaged_layers() {
    for encoding in ENCODINGS {
        for count in [0, 3, 5] {
            refused(&two_by_two(encoding, &encode(encoding, &vec![1; count])), "is damaged");
        }
    }
    for encoding in ["base64", "gzip", "zlib", "zstd"] {
        let packed = pack(encoding, &[1, 2, 3, 4]);
        for len in 0..packed.len() {
            refused(&two_by_two(encoding, &STANDARD.encode(&packed[..len])), "is damaged");
        }
        refused(&two_by_two(encoding, "!!!!"), "its base64 cannot be read");
    }
    for encoding in ["gzip", "zlib", "zstd"] {
        let mut packed = pack(encoding, &[1, 2, 3, 4]);
        *packed.last_mut().unwrap() ^= 1;
        refused(&two_by_two(encoding, &STANDARD.encode(packed)), "cannot be unpacked");
    }
    refused(&two_by_two("lzma", ""), r#"has the compression "lzma""#);
}

#[test]
fn unpacking_stops_at_the_layers_size() {
    let cause = "it unpacks to more than the 4 cells";
    refused(&bomb(), cause);
    for encoding in ["gzip", "zlib"] {
        // A reader that went on to the end would report that it is missing.
        let packed = pack(encoding, &vec![0; 100_000]);
        refused(&two_by_two(encoding, &STANDARD.encode(&packed[..packed.len() - 9])), cause);
    }
}

#[test]
fn wrong_chunks() {
    let one = chunk((-1, 2), (1, 1), "1");
    refused(&infinite(""), "none is: paint some");
    refused(&infinite(&chunk((0, 0), (1, 1), "0")), "none is: paint some");
    refused(&infinite(&one.repeat(2)), "paints cell (-1, 2) in two chunks");
    refused(&infinite(&chunk((32_767, 0), (2, 1), "1,1")), "from -32768 to 32766");
    refused(&two_by_two("csv", &one), "is in chunks, but the map is not infinite");
}

#[test]
fn limits() {
    let most = chunk((0, 0), (255, 257), &"1,".repeat(65_535));
    assert_eq!(Map::parse(&infinite(&most)).unwrap().cells.len(), 65_535);
    refused(&infinite(&(most + &chunk((-1, 0), (1, 1), "1"))), "past its limit of 65,535 cells");
    refused(&infinite(&chunk((0, 0), (30_000, 30_000), "")), "hold 900000000 cells in all");
    let layers = |count| layer("Ground", "csv", "1").repeat(count);
    refused(&map("width='255' height='257'", &layers(65)), "the limit is 4,194,304");
    refused(&map("width='1' height='1'", &layers(1025)), "limit of 1,024 tile layers");
    refused(&map("width='1' height='1'", &layer(&"n".repeat(4097), "csv", "1")), "4,096 bytes");
    let nested = "<group>".repeat(100_000) + &"</group>".repeat(100_000);
    refused(&map("width='1' height='1'", &nested), "nested over 64 deep");
}

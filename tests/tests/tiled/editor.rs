//! Writes maps as the editor does, and knows where it draws their cells.

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

pub const CAVE: &str = include_str!("../../fixtures/cave.tmx");
pub const CAVE_TILES: &str = include_str!("../../fixtures/cave.tsx");
pub const ENCODINGS: [&str; 6] = ["xml", "csv", "base64", "gzip", "zlib", "zstd"];
pub const STAGGERS: [(&str, &str, &str); 4] =
    [("y", "odd", "OddR"), ("y", "even", "EvenR"), ("x", "odd", "OddQ"), ("x", "even", "EvenQ")];

pub fn map(attributes: &str, body: &str) -> String {
    format!(
        "<map orientation='hexagonal' tilewidth='21' tileheight='18' hexsidelength='7' {attributes}>\n{body}</map>"
    )
}

pub fn point(name: &str, (x, y): (f64, f64)) -> String {
    format!("<object name='{name}' x='{x}' y='{y}'><point/></object>")
}

pub fn layer(name: &str, encoding: &str, content: &str) -> String {
    let attributes = match encoding {
        "xml" => String::new(),
        "csv" | "base64" => format!("encoding='{encoding}'"),
        _ => format!("encoding='base64' compression='{encoding}'"),
    };
    format!("<layer name='{name}'><data {attributes}>\n{content}\n</data></layer>\n")
}

pub fn chunk((x, y): (i32, i32), (width, height): (i32, i32), content: &str) -> String {
    format!("<chunk x='{x}' y='{y}' width='{width}' height='{height}'>{content}</chunk>\n")
}

pub fn encode(encoding: &str, ids: &[u32]) -> String {
    let each = |write: fn(&u32) -> String| ids.iter().map(write).collect::<Vec<_>>();
    match encoding {
        "xml" => each(|id| if *id == 0 { "<tile/>".into() } else { format!("<tile gid='{id}'/>") })
            .concat(),
        "csv" => each(u32::to_string).join(",\n"),
        _ => STANDARD.encode(pack(encoding, ids)),
    }
}

pub fn pack(encoding: &str, ids: &[u32]) -> Vec<u8> {
    let bytes: Vec<_> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match encoding {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    packed
}

type Pair = (i32, i32);

/// A random map with the layers `Low` and `Group/High`, and what is in it.
pub struct Sample {
    pub text: String,
    /// The two ids and the center of each (y, x). A point object named `x y` is near that center.
    pub cells: BTreeMap<Pair, ([u32; 2], Pair)>,
}

pub fn sample(axis: &str, index: &str, encoding: &str, infinite: bool, seed: u64) -> Sample {
    let mut random = fastrand::Rng::with_seed(seed);
    let (width, height) = (random.i32(3..7), random.i32(3..7));
    let corners =
        if infinite { vec![(0, 7), (-width, -height), (0, -height)] } else { vec![(0, 0)] };
    let mut cells = BTreeMap::new();
    let [low, high] = [(0, "Low"), (1, "High")].map(|(level, name)| {
        let mut content = String::new();
        for &(left, top) in &corners[level.min(corners.len() - 1)..] {
            let mut stored = Vec::new();
            for (y, x) in
                (top..top + height).flat_map(|y| (left..left + width).map(move |x| (y, x)))
            {
                let id = if random.bool() { 0 } else { random.u32(1..1 << 28) };
                stored.push(id + if id == 0 { 0 } else { random.u32(..16) << 28 });
                if id != 0 || !infinite {
                    cells.entry((y, x)).or_insert(([0; 2], center(axis, index, x, y))).0[level] =
                        id;
                }
            }
            let text = encode(encoding, &stored);
            content += &if infinite { chunk((left, top), (width, height), &text) } else { text };
        }
        layer(name, encoding, &content)
    });
    let points = cells.iter().map(|((y, x), (_, center))| {
        let mut near = |center: i32| f64::from(center) + random.f64() * 8.0 - 4.0;
        point(&format!("{x} {y}"), (near(center.0) - 130.5, near(center.1) + 40.0))
    });
    let points = points.collect::<String>();
    let body = format!(
        "{low}<group name='Group' visible='0'>{high}</group>\
         <group offsetx='100' offsety='-50'><objectgroup offsetx='30.5' offsety='10'>{points}</objectgroup></group>"
    );
    let attributes = format!(
        "width='{width}' height='{height}' staggeraxis='{axis}' staggerindex='{index}' infinite='{}'",
        u8::from(infinite)
    );
    Sample { text: map(&attributes, &body), cells }
}

/// For tiles of 21 by 18 with a side of 7.
fn center(axis: &str, index: &str, x: i32, y: i32) -> (i32, i32) {
    let shifted = |line: i32| i32::from((line % 2 == 0) == (index == "even"));
    if axis == "y" {
        (20 * x + 10 * shifted(y) + 10, 12 * y + 9)
    } else {
        (14 * x + 10, 18 * y + 9 * shifted(x) + 9)
    }
}

//! The encodings of a layer's cells. An error is a phrase to follow the layer's name.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{MultiGzDecoder, ZlibDecoder};
use ruzstd::{BlockDecodingStrategy, FrameDecoder};

use crate::element::{Element, children};
use crate::error::quoted;

/// Two flips and two turns.
pub const FLAGS: u32 = 0xF000_0000;

/// The `count` ids in `holder`, which is `data` or one of its chunks.
pub fn ids(data: Element<'_>, holder: Element<'_>, count: usize) -> Result<Vec<u32>, String> {
    let ids: Vec<u32> = match data.attribute("encoding") {
        None => children(holder, "tile")
            .map(|tile| id(tile.attribute("gid").unwrap_or("0")))
            .take(count + 1)
            .collect::<Result<_, _>>()?,
        Some("csv") => holder
            .text()
            .trim()
            .split_terminator(',')
            .map(id)
            .take(count + 1)
            .collect::<Result<_, _>>()?,
        Some("base64") => binary(&holder.text(), data.attribute("compression"), count)?,
        Some(other) => {
            return Err(format!("has the encoding {}: expected csv or base64", quoted(other)));
        }
    };
    if ids.len() != count {
        let found = if ids.len() > count { "more".into() } else { ids.len().to_string() };
        return Err(damaged(format!("its size calls for {count} cells, and it has {found}")));
    }
    Ok(ids.into_iter().map(|id| id & !FLAGS).collect())
}

fn id(text: &str) -> Result<u32, String> {
    let text = text.trim();
    // A script that writes JSON may give every number a point.
    text.parse()
        .or_else(|error| text.strip_suffix(".0").ok_or(error)?.parse())
        .map_err(|_| damaged(format!("{} is no tile id", quoted(text))))
}

fn binary(text: &str, compression: Option<&str>, count: usize) -> Result<Vec<u32>, String> {
    let packed = STANDARD
        .decode(text.split_ascii_whitespace().collect::<String>())
        .map_err(|error| damaged(format!("its base64 cannot be read ({error})")))?;
    let size = 4 * count;
    let bytes = match compression.unwrap_or_default() {
        "" => packed,
        "gzip" => inflate(MultiGzDecoder::new(&packed[..]), size)?,
        "zlib" => inflate(ZlibDecoder::new(&packed[..]), size)?,
        "zstd" => unzstd(&packed, size)?,
        other => {
            return Err(format!(
                "has the compression {}: expected gzip, zlib or zstd",
                quoted(other)
            ));
        }
    };
    if bytes.len() > size {
        return Err(too_long(size));
    }
    Ok(bytes.chunks_exact(4).map(|id| u32::from_le_bytes([id[0], id[1], id[2], id[3]])).collect())
}

/// Stops one byte past `size`.
fn inflate(decoder: impl Read, size: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    decoder.take(size as u64 + 1).read_to_end(&mut bytes).map_err(cannot_unpack)?;
    Ok(bytes)
}

/// Stops one block past `size`. As a `Read`, the decoder would first fill a window of the file's choosing.
fn unzstd(mut packed: &[u8], size: usize) -> Result<Vec<u8>, String> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).map_err(cannot_unpack)?;
    let enough = BlockDecodingStrategy::UptoBytes(size + 1);
    if !decoder.decode_blocks(&mut packed, enough).map_err(cannot_unpack)? {
        return Err(too_long(size));
    }
    let bytes = decoder.collect().unwrap_or_default();
    match decoder.get_checksum_from_data() {
        Some(sum) if decoder.get_calculated_checksum() != Some(sum) => {
            Err(cannot_unpack("wrong checksum"))
        }
        _ => Ok(bytes),
    }
}

fn too_long(size: usize) -> String {
    damaged(format!("it unpacks to more than the {} cells that its size calls for", size / 4))
}

fn cannot_unpack(error: impl Display) -> String {
    damaged(format!("it cannot be unpacked ({error})"))
}

fn damaged(cause: impl Display) -> String {
    format!("is damaged: {cause}")
}

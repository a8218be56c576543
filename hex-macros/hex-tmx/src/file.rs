//! The text and the XML of a map, or of a file that it names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use roxmltree::{Document, ParsingOptions};

use crate::Error;
use crate::element::{Element, quoted};

const MAX_FILE_BYTES: u64 = 32 << 20;

/// Reads a file's text, as [`Map::open`](crate::Map::open) does.
///
/// ```
/// let error = hex_tmx::read_text("missing.tmx".as_ref()).unwrap_err();
/// assert!(error.to_string().starts_with("cannot read the file"));
/// ```
///
/// # Errors
/// If the file cannot be read, is over 32 MiB, or is not UTF-8.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error(format!("cannot read the file: {error}")))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Error("the file is over the limit of 32 MiB: compress its layers".into()));
    }
    String::from_utf8(bytes)
        .map_err(|_| Error("the file is not UTF-8 text: save it as UTF-8".into()))
}

/// `kind` and `extension` are for the advice.
pub fn xml<'a>(text: &'a str, kind: &str, extension: &str) -> Result<Document<'a>, Error> {
    // Older editors write a DOCTYPE. None declares an entity, which could swell the text past its limit.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        Error(format!(
            "the file is not the XML of a Tiled {kind} ({error}): save the {kind} as .{extension}"
        ))
    })
}

/// What `read` makes of a file's root, unless the file is missing. It adds the path to `files`.
pub fn open<T>(
    path: &Path,
    kind: &str,
    extension: &str,
    files: &mut Vec<PathBuf>,
    read: impl FnOnce(Element<'_>) -> Result<T, Error>,
) -> Option<Result<T, Error>> {
    if !path.is_file() {
        return None;
    }
    let outcome = read_text(path).and_then(|text| {
        files.push(path.into());
        read(xml(&text, kind, extension)?.root_element())
    });
    let name = quoted(&path.file_name().unwrap_or_default().to_string_lossy());
    Some(outcome.map_err(|error| Error(format!("the {kind} {name}: {error}"))))
}

/// The path of a file that `holder` names.
pub fn beside(holder: Option<&Path>, name: Option<&str>) -> Option<PathBuf> {
    Some(holder?.with_file_name("").join(name?))
}

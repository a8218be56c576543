//! The text and the root element of a map, or of a file that it names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use roxmltree::{Document, ParsingOptions};

use crate::element::{Element, error_at};
use crate::error::{Error, quoted};
use crate::{census, json};

const MAX_FILE_BYTES: u64 = 32 << 20;

/// The kind of file in which editors before Tiled 1.9 keep the defaults of tiles.
pub const OBJECT_TYPES: &str = "file of object types";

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
    utf8(read_bytes(path)?)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error(format!("cannot read the file: {error}")))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Error("the file is over the limit of 32 MiB: compress its layers".into()));
    }
    Ok(bytes)
}

fn utf8(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes)
        .map_err(|_| Error("the file is not UTF-8 text: save it as UTF-8".into()))
}

/// What `read` makes of the root of `text`, which must be a `kind`: a map, a tileset, a template, a
/// project or its [`OBJECT_TYPES`].
pub fn parse<T>(
    text: &str,
    kind: &str,
    read: impl FnOnce(Element<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let read = |root: Element<'_>| {
        if root.tag() != if kind == OBJECT_TYPES { "objecttypes" } else { kind } {
            let problem = format!("the file holds a {}, not a {kind}", quoted(root.tag()));
            return Err(error_at(root, format!("{problem}: name the {kind}'s own file")));
        }
        read(root)
    };
    let text = text.trim_start_matches('\u{feff}');
    let opening: char = if kind == OBJECT_TYPES { '[' } else { '{' };
    if kind == "project" || text.trim_start().starts_with([opening, '{']) {
        return read(Element::Json(&json::root(text, kind)?));
    }
    census::check_xml(text)?;
    // Older editors write a DOCTYPE. None declares an entity, which could swell the text past its limit.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let problem = format!("the file is not the XML of a Tiled {kind} ({error}), nor its JSON");
        Error(format!("{problem}: save it from Tiled as one of the two"))
    })?;
    read(Element::Xml(document.root_element()))
}

/// What `read` makes of the root of a file. It adds the path to `files`, and names it in an error.
pub fn open<T>(
    path: &Path,
    kind: &str,
    files: &mut Vec<PathBuf>,
    read: impl FnOnce(Element<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let outcome = read_bytes(path).and_then(|bytes| {
        files.push(path.into());
        parse(&utf8(bytes)?, kind, read)
    });
    outcome.map_err(|error| Error(format!("{}: {error}", title(kind, path))))
}

/// The path of the file that `holder` names as `source`, unless it is missing.
pub fn beside(holder: Option<&Path>, source: &str, kind: &str) -> Result<PathBuf, Error> {
    let path = holder.map(|holder| holder.with_file_name("").join(source));
    path.filter(|path| path.is_file()).ok_or_else(|| {
        let holder = holder.map_or("the map".into(), name);
        let problem = format!("there is no such file beside {holder}; put it there");
        Error(format!("the {kind} {}: {problem}", quoted(source)))
    })
}

/// Names the file of an `error` in a tileset that is inside `holder`.
pub fn embedded(holder: Option<&Path>, error: &Error) -> Error {
    Error(format!("{}: {error}", embedded_title(holder)))
}

pub fn embedded_title(holder: Option<&Path>) -> String {
    format!("a tileset in {}", holder.map_or("the map".into(), name))
}

pub fn title(kind: &str, path: &Path) -> String {
    format!("the {kind} {}", name(path))
}

/// A file's name, for a message.
pub fn name(path: &Path) -> String {
    quoted(&path.file_name().unwrap_or_default().to_string_lossy())
}

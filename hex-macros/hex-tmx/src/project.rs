//! Finds a map's `.tiled-project`, and reads its classes, enums and object types.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use crate::element::{Element, children, given, required, switch};
use crate::error::quoted;
use crate::file::OBJECT_TYPES;
use crate::properties::{self, Members};
use crate::{Error, Project, file};

const NAME_IT: &str = "name it with `project = \"PATH\"`";

/// The types of a project. Of several with one name the first counts, as in the editor.
#[derive(Default)]
pub struct Types {
    /// The project's name, for a message; `None` if there is no project.
    pub file: Option<String>,
    /// The classes and object types that a tile may have.
    pub of_tiles: BTreeMap<String, Members>,
    /// Why `of_tiles` is unknown: the file of object types is missing or damaged.
    pub lost_tile_classes: Option<Error>,
    /// The classes that a property may have.
    pub classes: BTreeMap<String, Members>,
    pub enums: BTreeMap<String, Enum>,
}

pub struct Enum {
    names: Vec<String>,
    /// Whether a number has a bit for each name, and is not the index of one.
    is_flags: bool,
}

impl Types {
    /// The type `name` among `all`. A project that lacks it is not the one that the tile was made with.
    pub fn find<'a, T>(
        &self,
        all: &'a BTreeMap<String, T>,
        name: Option<&str>,
    ) -> Result<Option<&'a T>, Error> {
        let (Some(name), Some(file)) = (name, &self.file) else { return Ok(None) };
        all.get(name).map(Some).ok_or_else(|| {
            Error(format!(
                "the project that defines {}, which {file} does not: {NAME_IT}",
                quoted(name)
            ))
        })
    }
}

impl Enum {
    /// What the editor shows for `number`, and stores if the enum is kept as a string.
    pub fn name(&self, number: i64) -> Option<String> {
        if !self.is_flags {
            return self.names.get(usize::try_from(number).ok()?).cloned();
        }
        let set = (0..i64::BITS).zip(&self.names).filter(|(bit, _)| number >> bit & 1 == 1);
        Some(set.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(","))
    }
}

/// The types for the map at `map`, whose tiles may name a `custom_type`. It adds the paths that it
/// reads to `files`.
pub fn read(
    project: Project<'_>,
    map: &Path,
    custom_type: Option<&str>,
    files: &mut Vec<PathBuf>,
) -> Result<Types, Error> {
    let path = match project {
        Project::File(path) => Some(path.into()),
        Project::Nearest(anchor) => nearest(map, anchor)?,
    };
    let Some(path) = path else {
        return custom_type.map(quoted).map_or(Ok(Types::default()), |name| {
            Err(Error(format!(
                "the project that defines {name}, and no `.tiled-project` is in the map's folder or above it: {NAME_IT}"
            )))
        });
    };
    let (mut types, source) = file::open(&path, "project", files, |root| {
        Ok((types(root, file::name(&path))?, given(root, "objectTypesFile").map(String::from)))
    })?;
    if let Some(source) = source {
        let found = file::beside(Some(&path), &source, OBJECT_TYPES);
        match found.and_then(|path| file::open(&path, OBJECT_TYPES, files, object_types)) {
            Ok(mut object_types) => types.of_tiles.append(&mut object_types),
            Err(error) => types.lost_tile_classes = Some(error),
        }
    }
    Ok(types)
}

fn object_types(root: Element<'_>) -> Result<BTreeMap<String, Members>, Error> {
    let mut types = BTreeMap::new();
    for element in children(root, "objecttype") {
        types.entry(required(element, "name")?.into()).or_insert(properties::of(element)?);
    }
    Ok(types)
}

fn nearest(map: &Path, anchor: &Path) -> Result<Option<PathBuf>, Error> {
    let real = |path: &Path| path.canonicalize().unwrap_or(path.into());
    let mut start = std::path::absolute(map).unwrap_or(map.into()).with_file_name("");
    // Otherwise the path stays as written, so that a linked folder of levels is still in its crate.
    if start.components().any(|part| part == Component::ParentDir) {
        start = real(&start);
    }
    let anchor = real(anchor);
    for folder in start.ancestors() {
        match &projects_in(folder)?[..] {
            [] if anchor.starts_with(real(folder)) => break,
            [] => {}
            [only] => return Ok(Some(only.clone())),
            [first, second, ..] => {
                let (first, second) = (file::name(first), file::name(second));
                return Err(Error(format!(
                    "a project, and {first} and {second} are in one folder: choose with `project = \"PATH\"`"
                )));
            }
        }
    }
    Ok(None)
}

fn projects_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| {
        let problem = format!("the folder {} cannot be searched ({error})", file::name(folder));
        Error(format!("a project, and {problem}: {NAME_IT}"))
    })?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        // macOS leaves a file `._name` beside each one on a foreign disk.
        name.ends_with(".tiled-project") && !name.starts_with("._") && path.is_file()
    });
    paths.sort();
    Ok(paths)
}

fn types(project: Element<'_>, file: String) -> Result<Types, Error> {
    let mut types = Types { file: Some(file), ..Types::default() };
    let mut other_classes = BTreeMap::new();
    for element in project.children() {
        let name = required(element, "name")?;
        let names = |tag| children(element, tag).filter_map(|child| child.attribute("name"));
        if switch(element, "type", ["enum", "class"])? {
            let is_for = |wanted: &str| names("use").any(|usage| usage == wanted);
            if is_for("tile") {
                types.of_tiles.entry(name.into()).or_insert(properties::of(element)?);
            }
            let classes = if is_for("property") { &mut types.classes } else { &mut other_classes };
            classes.entry(name.into()).or_insert(properties::of(element)?);
        } else {
            let is_flags = switch(element, "valuesAsFlags", ["0", "1"])?;
            let names = names("value").map(String::from).collect();
            types.enums.entry(name.into()).or_insert(Enum { names, is_flags });
        }
    }
    // A property names its class outright, so `useAs` only chooses between namesakes.
    other_classes.append(&mut types.classes);
    Ok(Types { classes: other_classes, ..types })
}

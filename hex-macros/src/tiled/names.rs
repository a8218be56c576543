//! Which layer or object each name means. The editor lets several share one.

use std::collections::BTreeMap;

use hex_tmx::{Layer, Object, ObjectLayer};

const LISTED_NAMES: usize = 100;

/// For each name, the index of what it means, or why that cannot be told.
pub type Names<'a> = BTreeMap<&'a str, Result<usize, String>>;

pub fn of_layers(layers: &[Layer]) -> Names<'_> {
    of_paths(&layers.iter().map(|layer| (&*layer.name, &*layer.path)).collect::<Vec<_>>())
}

pub fn of_object_layers(layers: &[ObjectLayer]) -> Names<'_> {
    let mut names =
        of_paths(&layers.iter().map(|layer| (&*layer.name, &*layer.path)).collect::<Vec<_>>());
    for (name, meaning) in &mut names {
        if let Ok(Err(error)) = meaning.as_ref().map(|&index| &layers[index].cells) {
            *meaning = Err(format!("an object of the layer {name:?} needs {error}"));
        }
    }
    names
}

/// A layer answers to its path, and to its own name unless that is another's path.
fn of_paths<'a>(layers: &[(&'a str, &'a str)]) -> Names<'a> {
    let mut names = resolve(layers.iter().map(|&(name, _)| name), |name, sharers| {
        let (count, (_, path)) = (sharers.len(), layers[sharers[0]]);
        format!("{count} layers are named {name:?}: give its groups too, as in {path:?}")
    });
    names.extend(resolve(layers.iter().map(|&(_, path)| path), |path, sharers| {
        format!("{} layers are named {path:?}: rename the one you mean in Tiled", sharers.len())
    }));
    names
}

pub fn of_objects(objects: &[Object]) -> Names<'_> {
    let mut names = resolve(objects.iter().map(|object| &*object.name), |name, sharers| {
        format!("{} objects are named {name:?}: rename the one you mean in Tiled", sharers.len())
    });
    for object in objects {
        if let Err(error) = &object.cell {
            names.insert(&object.name, Err(format!("{:?} needs {error}", object.name)));
        }
    }
    names
}

/// A sentence of Markdown, on one line, that gives each name as a Rust literal in a code span.
pub fn listed(names: &Names<'_>) -> String {
    let mut spans = Vec::new();
    for (name, meaning) in names.iter().take(LISTED_NAMES) {
        // Only a backtick or a line break could end the span.
        let literal = format!("{name:?}").replace('`', "\\u{60}");
        spans.push(format!("`{literal}`{}", if meaning.is_ok() { "" } else { " (ambiguous)" }));
    }
    if names.len() > LISTED_NAMES {
        spans.push(format!("and {} more", names.len() - LISTED_NAMES));
    }
    format!(" This map has {}.", if spans.is_empty() { "none".into() } else { spans.join(", ") })
}

fn resolve<'a>(
    names: impl Iterator<Item = &'a str>,
    problem: impl Fn(&str, &[usize]) -> String,
) -> Names<'a> {
    let mut bearers = BTreeMap::<_, Vec<_>>::new();
    for (index, name) in names.enumerate() {
        bearers.entry(name).or_default().push(index);
    }
    let meaning = |(name, indices): (&'a str, Vec<usize>)| match indices[..] {
        [only] => (name, Ok(only)),
        _ => (name, Err(problem(name, &indices))),
    };
    bearers.into_iter().map(meaning).collect()
}

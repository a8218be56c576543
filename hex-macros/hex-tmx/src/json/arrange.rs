//! Moves each part of a JSON file to where the XML has it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::node::{Member, Node, Value};
use super::parse::{ROOT_ARRAY, parse};
use crate::error::{Error, quoted};
use crate::file::OBJECT_TYPES;

/// About as many as the editor, which indents them, fits into 32 MiB.
const MAX_VALUES: usize = 1 << 20;
/// Room for 20,000 members of classes. A project is read again for each of its maps.
const MAX_PROJECT_VALUES: usize = 1 << 17;

/// The root of a map, a tileset, a template, a project or its object types. `kind` is the one that is wanted.
pub fn root<'a>(text: &'a str, kind: &str) -> Result<Node<'a>, Error> {
    let mut root = parse(text, if kind == "project" { MAX_PROJECT_VALUES } else { MAX_VALUES })
        .map_err(|error| Error(format!("the JSON of the {kind} cannot be read: {error}")))?;
    let has = |names: &[&str]| names.iter().any(|name| root.member(name).is_some());
    // Projects, and the files of early editors, have no `type`.
    root.tag = match root.attribute("type") {
        Some("map") => "map",
        Some("tileset") => "tileset",
        Some("template") => "template",
        _ if has(&[ROOT_ARRAY]) && kind == OBJECT_TYPES => "objecttypes",
        _ if has(&["orientation", "layers"]) => "map",
        _ if has(&["tilewidth", "tiles", "tileproperties"]) => "tileset",
        _ if has(&["object"]) => "template",
        _ if has(&["propertyTypes", "folders"]) || kind == "project" && !has(&[ROOT_ARRAY]) => {
            "project"
        }
        _ => return Err(Error(format!("the file is JSON, but not that of a Tiled {kind}"))),
    };
    match root.tag {
        "map" => {
            adopt(&mut root, "tilesets", "tileset", tileset)?;
            adopt(&mut root, "layers", "layer", layer)?;
        }
        "tileset" => tileset(&mut root)?,
        "template" => {
            adopt(&mut root, "tileset", "tileset", tileset)?;
            adopt(&mut root, "object", "object", object)?;
        }
        "objecttypes" => adopt(&mut root, ROOT_ARRAY, "objecttype", properties)?,
        _ => adopt(&mut root, "propertyTypes", "type", property_type)?,
    }
    Ok(root)
}

/// Makes children of the objects in the member `name`.
fn adopt<'a>(
    parent: &mut Node<'a>,
    name: &str,
    tag: &'static str,
    arrange: impl Fn(&mut Node<'a>) -> Result<(), Error>,
) -> Result<(), Error> {
    for mut child in objects(parent.take(name))? {
        child.tag = tag;
        arrange(&mut child)?;
        parent.children.push(child);
    }
    Ok(())
}

fn objects(member: Option<Member<'_>>) -> Result<Vec<Node<'_>>, Error> {
    let Some(Member { name, place, value }) = member else { return Ok(Vec::new()) };
    match value {
        Value::Object(one) => Ok(vec![*one]),
        Value::Objects(all) => Ok(all),
        Value::Plain("") => Ok(Vec::new()),
        _ => Err(place.error(format!("{} holds no objects", quoted(&name)))),
    }
}

/// The members of an object whose keys are the user's.
fn entries(member: Option<Member<'_>>) -> Result<Vec<Member<'_>>, Error> {
    Ok(objects(member)?.into_iter().flat_map(|object| object.members).collect())
}

fn is_keyed(node: &Node<'_>, name: &str) -> bool {
    matches!(node.member(name), Some(Member { value: Value::Object(_), .. }))
}

fn layer(node: &mut Node<'_>) -> Result<(), Error> {
    match node.attribute("type") {
        Some("tilelayer") => {
            let mut data =
                Node::new("data", node.member("data").map_or(node.place, |ids| ids.place));
            data.members.extend(
                ["encoding", "compression", "data", "chunks"]
                    .iter()
                    .filter_map(|name| node.take(name)),
            );
            if data.attribute("encoding").is_none_or(str::is_empty) {
                data.set("encoding", "csv");
            }
            adopt(&mut data, "chunks", "chunk", |_| Ok(()))?;
            node.children.push(data);
        }
        Some("objectgroup") => {
            node.tag = "objectgroup";
            adopt(node, "objects", "object", object)?;
        }
        Some("group") => {
            node.tag = "group";
            adopt(node, "layers", "layer", layer)?;
        }
        Some("imagelayer") => node.tag = "imagelayer",
        other => {
            let kind = other.map_or("missing".into(), quoted);
            let expected = "expected tilelayer, objectgroup, imagelayer or group";
            return Err(node.place.error(format!("the layer's `type` is {kind}: {expected}")));
        }
    }
    Ok(())
}

fn object(node: &mut Node<'_>) -> Result<(), Error> {
    for tag in ["point", "ellipse", "capsule", "text"] {
        if node.attribute(tag).is_some_and(|value| value != "0") {
            node.children.push(Node::new(tag, node.place));
        }
    }
    for tag in ["polygon", "polyline"] {
        let Some(points) = node.take(tag) else { continue };
        let mut shape = Node::new(tag, points.place);
        let pair =
            |point: &Node<'_>| ["x", "y"].map(|axis| point.attribute(axis).unwrap_or("")).join(",");
        shape.set("points", objects(Some(points))?.iter().map(pair).collect::<Vec<_>>().join(" "));
        node.children.push(shape);
    }
    Ok(())
}

fn tileset(node: &mut Node<'_>) -> Result<(), Error> {
    adopt(node, "tileoffset", "tileoffset", |_| Ok(()))?;
    if is_keyed(node, "tiles") || is_keyed(node, "tileproperties") {
        list_keyed_tiles(node)?;
    }
    adopt(node, "tiles", "tile", tile)
}

/// Before Tiled 1.2, a tile was spread over three objects that were keyed by its id.
fn list_keyed_tiles(tileset: &mut Node<'_>) -> Result<(), Error> {
    let mut tiles = BTreeMap::new();
    for entry in entries(tileset.take("tiles"))? {
        let id = entry.name.clone();
        tiles.extend(objects(Some(entry))?.pop().map(|tile| (id, tile)));
    }
    for (table, name) in [("tileproperties", "properties"), ("tilepropertytypes", "propertytypes")]
    {
        for Member { name: id, place, value } in entries(tileset.take(table))? {
            let tile = tiles.entry(id).or_insert(Node::new("", place));
            tile.members.push(Member { name: name.into(), place, value });
        }
    }
    let tiles = tiles.into_iter().map(|(id, mut tile)| {
        tile.set("id", id);
        tile
    });
    let value = Value::Objects(tiles.collect());
    tileset.members.push(Member { name: "tiles".into(), place: tileset.place, value });
    Ok(())
}

fn tile(node: &mut Node<'_>) -> Result<(), Error> {
    if let Some(Member { place, .. }) = node.take("image") {
        let mut image = Node::new("image", place);
        for (from, to) in [("imagewidth", "width"), ("imageheight", "height")] {
            image.members.extend(node.take(from).map(|side| Member { name: to.into(), ..side }));
        }
        node.children.push(image);
    }
    adopt(node, "objectgroup", "objectgroup", properties)?;
    properties(node)
}

fn properties(holder: &mut Node<'_>) -> Result<(), Error> {
    let list = if is_keyed(holder, "properties") {
        // Before Tiled 1.2, the values and their types were two objects, keyed by name.
        let types = entries(holder.take("propertytypes"))?;
        let mut types: BTreeMap<Cow<'_, str>, _> =
            types.into_iter().map(|kind| (kind.name.clone(), kind)).collect();
        let mut list = Vec::new();
        for entry in entries(holder.take("properties"))? {
            let kind = types.remove(&entry.name).map(|kind| Member { name: "type".into(), ..kind });
            let mut node = named(entry);
            node.members.extend(kind);
            list.push(node);
        }
        list
    } else {
        objects(holder.take("properties"))?
    };
    add_properties(holder, list)
}

fn add_properties<'a>(holder: &mut Node<'a>, mut list: Vec<Node<'a>>) -> Result<(), Error> {
    for node in &mut list {
        node.tag = "property";
        property(node)?;
    }
    holder.children.push(Node { children: list, ..Node::new("properties", holder.place) });
    Ok(())
}

/// `"cost": 4` as `{"name": "cost", "value": 4}`.
fn named(Member { name, place, value }: Member<'_>) -> Node<'_> {
    let mut node = Node::new("", place);
    node.members = vec![Member { name: "value".into(), place, value }];
    node.set("name", name);
    node
}

/// A property, an item of a list, or a member of a class.
fn property(node: &mut Node<'_>) -> Result<(), Error> {
    let custom = node.take("propertyType");
    node.members.extend(custom.map(|kind| Member { name: "propertytype".into(), ..kind }));
    // The members of a class's value have no `type`, so the value itself must tell.
    let kind = match node.member("value").map(|member| &member.value) {
        Some(Value::Bool(_)) => "bool",
        Some(Value::Number(_)) if node.attribute("type").is_none() => "float",
        Some(Value::Object(_)) => {
            let members = entries(node.take("value"))?.into_iter().map(named).collect();
            add_properties(node, members)?;
            "class"
        }
        Some(Value::Objects(_) | Value::Plain(_)) => {
            adopt(node, "value", "item", property)?;
            "list"
        }
        _ => return Ok(()),
    };
    node.set("type", kind);
    Ok(())
}

/// A class or an enum of a project. Each of its uses and values becomes a child with that `name`.
fn property_type(node: &mut Node<'_>) -> Result<(), Error> {
    for (list, tag) in [("useAs", "use"), ("values", "value")] {
        let Some(Member { place, value, .. }) = node.take(list) else { continue };
        let names = match value {
            Value::Plain(text) => serde_json::from_str::<Vec<String>>(&format!("[{text}]")).ok(),
            _ => None,
        };
        for name in names.ok_or_else(|| place.error(format!("`{list}` is no array of strings")))? {
            let mut child = Node::new(tag, place);
            child.set("name", name);
            node.children.push(child);
        }
    }
    let members = objects(node.take("members"))?;
    add_properties(node, members)
}

//! The layers and objects of a map, out of their groups.

use crate::element::{Element, Pixels, error_at, error_in, moved, number};
use crate::error::quoted;
use crate::{Error, Layer};

const MAX_GROUP_DEPTH: usize = 64;
const MAX_LAYERS: usize = 1024;
const MAX_PATH_BYTES: usize = 4096;

#[derive(Default)]
pub struct Contents<'a> {
    pub layers: Vec<PackedLayer<'a>>,
    pub object_layers: Vec<PackedLayer<'a>>,
}

/// A layer whose cells or objects are yet to be read.
pub struct PackedLayer<'a> {
    pub element: Element<'a>,
    pub path: String,
    pub offset: Pixels,
    is_visible: bool,
}

impl<'a> Contents<'a> {
    pub fn of(map: Element<'a>) -> Result<Self, Error> {
        let mut contents = Self::default();
        contents.add_group(map, &[], (0.0, 0.0), true)?;
        Ok(contents)
    }

    /// How far the whole board was moved. Layers that disagree are decoration over an unmoved grid.
    pub fn shared_offset(&self) -> Pixels {
        let whole = |(x, y): Pixels| (x.round() as i32, y.round() as i32);
        let mut offsets = self.layers.iter().map(|layer| layer.offset);
        let first = offsets.next().unwrap_or_default();
        if offsets.all(|offset| whole(offset) == whole(first)) { first } else { (0.0, 0.0) }
    }

    fn add_group(
        &mut self,
        group: Element<'a>,
        names: &[&str],
        offset: Pixels,
        is_visible: bool,
    ) -> Result<(), Error> {
        if names.len() > MAX_GROUP_DEPTH {
            return Err(error_at(group, format!("groups are nested over {MAX_GROUP_DEPTH} deep")));
        }
        for element in group.children() {
            let names = || [names, &[name(element)]].concat();
            let offset = || {
                check_unmoved(element)?;
                moved(offset, element, ["offsetx", "offsety"])
            };
            let is_visible = is_visible
                && ["visible", "opacity"].iter().all(|name| element.attribute(name) != Some("0"));
            let layer = || {
                Ok(PackedLayer { element, path: names().join("/"), offset: offset()?, is_visible })
            };
            match element.tag() {
                "group" => self.add_group(element, &names(), offset()?, is_visible)?,
                "objectgroup" => add_layer(&mut self.object_layers, layer()?, "object")?,
                "layer" => add_layer(&mut self.layers, layer()?, "tile")?,
                _ => {}
            }
        }
        Ok(())
    }
}

fn add_layer<'a>(
    layers: &mut Vec<PackedLayer<'a>>,
    layer: PackedLayer<'a>,
    kind: &str,
) -> Result<(), Error> {
    if layers.len() == MAX_LAYERS {
        let problem = format!("is past the limit of 1,024 {kind} layers");
        return Err(layer.error(layer.element, &problem));
    }
    if layer.path.len() > MAX_PATH_BYTES {
        return Err(layer.error(layer.element, "has a name over the limit of 4,096 bytes"));
    }
    layers.push(layer);
    Ok(())
}

impl PackedLayer<'_> {
    pub fn error(&self, place: Element<'_>, problem: &str) -> Error {
        error_at(place, format!("the layer {} {problem}", quoted(&self.path)))
    }

    pub fn name(&self) -> String {
        name(self.element).into()
    }

    pub fn with_ids(&self, ids: Vec<u32>) -> Layer {
        Layer { name: self.name(), path: self.path.clone(), ids, is_visible: self.is_visible }
    }
}

fn name(element: Element<'_>) -> &str {
    element.attribute("name").unwrap_or_default()
}

/// Early editors could move a layer by whole cells, which changes the stagger of its rows.
fn check_unmoved(layer: Element<'_>) -> Result<(), Error> {
    for axis in ["x", "y"] {
        let cells = number(layer, axis, i32::MIN..=i32::MAX, Some(0))?;
        if cells != 0 {
            let problem =
                format!("the layer {} is moved by {axis}=\"{cells}\"", quoted(name(layer)));
            return Err(error_in(
                layer,
                axis,
                format!("{problem}: remove that, and move its contents instead"),
            ));
        }
    }
    Ok(())
}

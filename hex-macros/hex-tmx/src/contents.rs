//! The layers and objects of a map, out of their groups.

use crate::element::{Element, Pixels, children, error_at, error_in, moved, number};
use crate::error::quoted;
use crate::{Error, Layer};

const MAX_GROUP_DEPTH: usize = 64;
const MAX_LAYERS: usize = 1024;
const MAX_PATH_BYTES: usize = 4096;

#[derive(Default)]
pub struct Contents<'a> {
    pub layers: Vec<PackedLayer<'a>>,
    /// Each with the offset of its layer.
    pub objects: Vec<(Element<'a>, Pixels)>,
}

/// A tile layer whose cells are yet to be read.
pub struct PackedLayer<'a> {
    pub element: Element<'a>,
    path: String,
    offset: Pixels,
}

impl<'a> Contents<'a> {
    pub fn of(map: Element<'a>) -> Result<Self, Error> {
        let mut contents = Self::default();
        contents.add_group(map, &[], (0.0, 0.0))?;
        Ok(contents)
    }

    /// How far the whole board was moved. Layers that disagree are decoration over an unmoved grid.
    pub fn shared_offset(&self) -> (i32, i32) {
        let mut offsets = self
            .layers
            .iter()
            .map(|layer| (layer.offset.0.round() as i32, layer.offset.1.round() as i32));
        let first = offsets.next().unwrap_or_default();
        if offsets.all(|offset| offset == first) { first } else { (0, 0) }
    }

    fn add_group(
        &mut self,
        group: Element<'a>,
        names: &[&str],
        offset: Pixels,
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
            match element.tag() {
                "group" => self.add_group(element, &names(), offset()?)?,
                "objectgroup" => {
                    let offset = offset()?;
                    self.objects.extend(children(element, "object").map(|object| (object, offset)));
                }
                "layer" => self.add_layer(PackedLayer {
                    element,
                    path: names().join("/"),
                    offset: offset()?,
                })?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_layer(&mut self, layer: PackedLayer<'a>) -> Result<(), Error> {
        if self.layers.len() == MAX_LAYERS {
            return Err(layer.error(layer.element, "is past the limit of 1,024 tile layers"));
        }
        if layer.path.len() > MAX_PATH_BYTES {
            return Err(layer.error(layer.element, "has a name over the limit of 4,096 bytes"));
        }
        self.layers.push(layer);
        Ok(())
    }
}

impl PackedLayer<'_> {
    pub fn error(&self, place: Element<'_>, problem: &str) -> Error {
        error_at(place, format!("the layer {} {problem}", quoted(&self.path)))
    }

    pub fn with_ids(&self, ids: Vec<u32>) -> Layer {
        Layer { name: name(self.element).into(), path: self.path.clone(), ids }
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

//! What cannot be told of a Tiled map's properties, because a tileset or the project is lost.

use super::property::{Property, find};
use super::tiled::same;
use crate::support::message::Message;

/// Some tiles whose properties rest on a file that is missing or damaged.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// A property's name, or the start of several.
    pub name: &'static str,
    /// Each global id that is painted, in order, with the index of its problem.
    pub tiles: &'static [[u32; 2]],
    /// There is one at least, though it may be that of a tile which is not painted.
    pub problems: &'static [&'static str],
}

/// A layer's name, and each id of a gap that it paints.
type Layer<'a> = (&'a str, &'a [u32]);

impl Gap {
    /// `gaps` are in the values whose names start with theirs. `found` is what is known of `name`.
    ///
    /// # Panics
    /// If a gap may hide a cell's value, or the only tiles that have such a property.
    #[track_caller]
    pub const fn check_values(
        mut gaps: &[Self],
        layer: Layer<'_>,
        name: &str,
        found: Option<Property>,
    ) {
        while let [gap, rest @ ..] = gaps {
            if matches!(name.as_bytes().split_at_checked(gap.name.len()), Some((start, _)) if same(start, gap.name.as_bytes()))
            {
                let known: &[[u32; 2]] =
                    if let Some(property) = found { property.tiles } else { &[] };
                gap.check_tiles(layer, known);
                if found.is_none() {
                    gap.refuse(layer.0, 0);
                }
            }
            gaps = rest;
        }
    }

    /// `gaps` are in the names of enums that are stored as numbers.
    ///
    /// # Panics
    /// If `text` may be the name of a cell's value.
    #[track_caller]
    pub const fn check_enums(mut gaps: &[Self], layer: Layer<'_>, name: &str, text: &str) {
        if i64::from_str_radix(text, 10).is_ok() {
            return;
        }
        while let [gap, rest @ ..] = gaps {
            if same(gap.name.as_bytes(), name.as_bytes()) {
                gap.check_tiles(layer, &[]);
            }
            gaps = rest;
        }
    }

    #[track_caller]
    const fn check_tiles(&self, (layer, mut ids): Layer<'_>, known: &[[u32; 2]]) {
        while let [id, rest @ ..] = ids {
            if let Some(problem) = find(self.tiles, *id, None) {
                if find(known, *id, None).is_none() {
                    self.refuse(layer, problem);
                }
            }
            ids = rest;
        }
    }

    #[track_caller]
    const fn refuse(&self, layer: &str, problem: usize) -> ! {
        let mut message: Message<1200> = Message::new();
        message.text("the properties of the layer \"").text(layer).text("\" need ");
        message.text(self.problems[problem]).panic()
    }
}

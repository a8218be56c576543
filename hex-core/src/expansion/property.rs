//! A property of a Tiled map's tiles, spread over the cells of a layer.

use super::tiled::same;
use crate::board::{Bits, Board};
use crate::map::HexMap;
use crate::set::HexSet;
use crate::set::words::{add_bits, locate};
use crate::support::control::some;
use crate::support::message::ErrorMessage;

#[derive(Clone, Copy, Debug)]
pub struct Property {
    /// Each global id that has it, in order, with the index of its value.
    pub tiles: &'static [[u32; 2]],
    /// Each value as text, and as the bits of a float, which is NaN if the text is no number.
    pub texts: &'static [&'static str],
    pub numbers: &'static [u64],
}

/// `Option::zip`, in a const.
#[must_use]
pub const fn both<A: Copy, B: Copy>(first: Option<A>, second: Option<B>) -> Option<(A, B)> {
    Some((some!(first), some!(second)))
}

impl Property {
    /// # Panics
    /// If a cell's value is no number.
    #[must_use]
    #[track_caller]
    pub const fn numbers<B: Board>(
        self,
        layer: &HexMap<B, u32>,
        name: &str,
    ) -> HexMap<B, Option<f64>> {
        let mut map: HexMap<B, Option<f64>> = HexMap::filled(None);
        let (ids, numbers, mut index) = (layer.as_slice(), map.as_mut_slice(), 0);
        while index < B::LEN {
            if let Some(value) = self.value_of(ids[index]) {
                let number: f64 = f64::from_bits(self.numbers[value]);
                if number.is_nan() {
                    let mut message = ErrorMessage::new();
                    message.text("the tile with global id ").number(ids[index] as i64);
                    message.text(" has \"").text(self.texts[value]).text("\" as its \"").text(name);
                    message
                        .text("\", which is no number: mend it in Tiled, or call `matching`")
                        .panic();
                }
                numbers[index] = Some(number);
            }
            index += 1;
        }
        map
    }

    #[must_use]
    pub const fn matching<B: Board>(self, layer: &HexMap<B, u32>, text: &str) -> HexSet<B> {
        let mut wanted: usize = 0;
        while wanted < self.texts.len() && !same(self.texts[wanted].as_bytes(), text.as_bytes()) {
            wanted += 1;
        }
        let (ids, mut cells, mut index) = (layer.as_slice(), HexSet::EMPTY, 0);
        while index < B::LEN {
            if matches!(self.value_of(ids[index]), Some(value) if value == wanted) {
                let (word, mask) = locate(Bits::<B>::bit_of(index));
                add_bits(cells.words_mut(), word, mask);
            }
            index += 1;
        }
        cells
    }

    const fn value_of(self, id: u32) -> Option<usize> {
        let (mut low, mut high) = (0, self.tiles.len());
        while low < high {
            let middle: usize = low + (high - low) / 2;
            match self.tiles[middle] {
                [found, value] if found == id => return Some(value as usize),
                [found, _] if found < id => low = middle + 1,
                _ => high = middle,
            }
        }
        None
    }
}

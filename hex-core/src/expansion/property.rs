//! A property of a Tiled map's tiles, spread over the cells of a layer.

use super::lists::Lists;
use crate::board::{Bits, Board, Tile};
use crate::coord::Offset;
use crate::map::HexMap;
use crate::set::HexSet;
use crate::set::words::{add_bits, locate};
use crate::support::control::some;
use crate::support::message::ErrorMessage;

/// The properties of all tiles that a map paints.
#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// In order.
    pub names: Lists<u8>,
    /// For each property, pairs of a global id that has it and the index of its value, in order.
    pub tiles: Lists<u32>,
    /// The same for what `matching` finds. An id has several pairs if its value is a list, or an
    /// enum's number.
    pub matches: Lists<u32>,
    /// The values, in order. The index after the last stands for a list.
    pub texts: Lists<u8>,
    /// Each value as a message shows it.
    pub shown: Lists<u8>,
    /// Each value as the low and high bits of a float, which is NaN for no number.
    pub numbers: &'static [u32],
}

/// One of them.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    all: &'static Properties,
    pub(super) tiles: &'static [u32],
    matches: &'static [u32],
}

impl Properties {
    #[must_use]
    pub const fn find(&'static self, name: &str) -> Option<Property> {
        let index: usize = some!(self.names.find(name.as_bytes()));
        Some(Property { all: self, tiles: self.tiles.get(index), matches: self.matches.get(index) })
    }
}

const NO_NUMBER: &str = "no number: mend it in Tiled, or call `matching`";
const NO_COST: &str = "no whole number from 0 to 65,535: mend it in Tiled, or scale the `numbers`";

impl Property {
    /// # Panics
    /// If a cell's value is no number.
    #[must_use]
    #[track_caller]
    pub const fn numbers<B: Board>(
        self,
        layer: &HexMap<B, u32>,
        name: &str,
        offset: Offset,
    ) -> HexMap<B, Option<f64>> {
        let mut map: HexMap<B, Option<f64>> = HexMap::filled(None);
        let (ids, numbers, mut index) = (layer.as_slice(), map.as_mut_slice(), 0);
        let bits: &[u32] = self.all.numbers;
        while index < B::LEN {
            if let Some(value) = find(self.tiles, ids[index], None) {
                let number: f64 =
                    f64::from_bits(bits[2 * value] as u64 | (bits[2 * value + 1] as u64) << 32);
                if number.is_nan() {
                    self.refuse(layer, index, name, offset, NO_NUMBER);
                }
                numbers[index] = Some(number);
            }
            index += 1;
        }
        map
    }

    /// # Panics
    /// If a cell's value is not exactly a `u16`.
    #[must_use]
    #[track_caller]
    #[expect(clippy::float_cmp, reason = "any difference is a loss")]
    pub const fn costs<B: Board>(
        self,
        layer: &HexMap<B, u32>,
        name: &str,
        offset: Offset,
    ) -> HexMap<B, Option<u16>> {
        let mut map: HexMap<B, Option<u16>> = HexMap::filled(None);
        let (ids, costs, mut index) = (layer.as_slice(), map.as_mut_slice(), 0);
        let bits: &[u32] = self.all.numbers;
        while index < B::LEN {
            if let Some(value) = find(self.tiles, ids[index], None) {
                let number: f64 =
                    f64::from_bits(bits[2 * value] as u64 | (bits[2 * value + 1] as u64) << 32);
                if number as u16 as f64 != number {
                    self.refuse(
                        layer,
                        index,
                        name,
                        offset,
                        if number.is_nan() { NO_NUMBER } else { NO_COST },
                    );
                }
                costs[index] = Some(number as u16);
            }
            index += 1;
        }
        map
    }

    #[must_use]
    pub const fn matching<B: Board>(self, layer: &HexMap<B, u32>, text: &str) -> HexSet<B> {
        let Some(wanted) = self.all.texts.find(text.as_bytes()) else { return HexSet::EMPTY };
        let (ids, mut cells, mut index) = (layer.as_slice(), HexSet::EMPTY, 0);
        while index < B::LEN {
            if find(self.matches, ids[index], Some(wanted as u32)).is_some() {
                let (word, mask) = locate(Bits::<B>::bit_of(index));
                add_bits(cells.words_mut(), word, mask);
            }
            index += 1;
        }
        cells
    }

    #[track_caller]
    const fn refuse<B: Board>(
        self,
        layer: &HexMap<B, u32>,
        index: usize,
        name: &str,
        offset: Offset,
        fault: &str,
    ) -> ! {
        let id: u32 = layer.as_slice()[index];
        let mut message = ErrorMessage::new();
        if let (Some(tile), Some(value)) =
            (Tile::<B>::from_index(index), find(self.tiles, id, None))
        {
            let (x, y) = tile.hex().to_offset(offset);
            message.text("cell ").pair(x as i64, y as i64).text(": the tile with global id ");
            message.number(id as i64).text(" has ").text(self.all.shown.text(value));
        }
        message.text(" as its \"").text(name).text("\", which is ").text(fault).panic()
    }
}

/// The number beside `id` in the sorted `pairs`, which must be `wanted` if that is given.
pub(super) const fn find(pairs: &[u32], id: u32, wanted: Option<u32>) -> Option<usize> {
    let (mut low, mut high) = (0, pairs.len() / 2);
    while low < high {
        let middle: usize = (low + high) >> 1;
        let found: u32 = pairs[middle << 1];
        if found < id {
            low = middle + 1;
        } else if found > id {
            high = middle;
        } else {
            match (pairs[middle << 1 | 1], wanted) {
                (value, Some(wanted)) if value < wanted => low = middle + 1,
                (value, Some(wanted)) if value > wanted => high = middle,
                (value, _) => return Some(value as usize),
            }
        }
    }
    None
}

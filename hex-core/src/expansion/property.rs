//! A property of a Tiled map's tiles, spread over the cells of a layer.

use super::tiled::same;
use crate::board::{Bits, Board, Tile};
use crate::coord::Offset;
use crate::map::HexMap;
use crate::set::HexSet;
use crate::set::words::{add_bits, locate};
use crate::support::message::ErrorMessage;

#[derive(Clone, Copy, Debug)]
pub struct Property {
    /// Each global id that has it, in order, with the index of its value.
    pub tiles: &'static [[u32; 2]],
    /// Each value as a message shows it, and as the bits of a float, which is NaN for no number.
    pub shown: &'static [&'static str],
    pub numbers: &'static [u64],
    /// What `matching` can find. A value has several texts if it is a list, or an enum's number.
    pub texts: &'static [&'static str],
    /// Each global id with the index of each of its texts, in order.
    pub matches: &'static [[u32; 2]],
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
        while index < B::LEN {
            if let Some(value) = find(self.tiles, ids[index], None) {
                let number: f64 = f64::from_bits(self.numbers[value]);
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
        while index < B::LEN {
            if let Some(value) = find(self.tiles, ids[index], None) {
                let number: f64 = f64::from_bits(self.numbers[value]);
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
        let mut wanted: usize = 0;
        while wanted < self.texts.len() && !same(self.texts[wanted].as_bytes(), text.as_bytes()) {
            wanted += 1;
        }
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
            message.number(id as i64).text(" has ").text(self.shown[value]);
        }
        message.text(" as its \"").text(name).text("\", which is ").text(fault).panic()
    }
}

/// The number beside `id` in the sorted `pairs`, which must be `wanted` if that is given.
pub(super) const fn find(pairs: &[[u32; 2]], id: u32, wanted: Option<u32>) -> Option<usize> {
    let (mut low, mut high) = (0, pairs.len());
    while low < high {
        let middle: usize = low + (high - low) / 2;
        match (pairs[middle], wanted) {
            ([found, _], _) if found < id => low = middle + 1,
            ([found, _], _) if found > id => high = middle,
            ([_, value], Some(wanted)) if value < wanted => low = middle + 1,
            ([_, value], Some(wanted)) if value > wanted => high = middle,
            ([_, value], _) => return Some(value as usize),
        }
    }
    None
}

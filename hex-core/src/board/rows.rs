//! What the look-up tables hold, worked out from the rows. An AVR would copy the tables into RAM.
//!
//! A board's bits fit 16 there, and so do its positions, so nothing here is wider than a `usize`.

use super::{Shape, shape::Kind};
use crate::coord::Hex;

impl Shape {
    /// Whether the rows are asked in place of the tables. Holes leave no choice.
    pub(crate) const fn goes_without_tables(&self) -> bool {
        cfg!(target_arch = "avr") && !matches!(self.kind, Kind::Listed(_))
    }

    /// The row of the tile with this `index`, and its q.
    #[inline]
    const fn place(&self, mut index: usize) -> (i16, i16) {
        let mut row: i16 = 0;
        loop {
            let (first_q, len) = self.span(row as i32);
            if index < len as usize {
                return (row, first_q as i16 + index as i16);
            }
            (index, row) = (index - len as usize, row + 1);
        }
    }

    /// An entry of `hex_table`.
    #[inline]
    pub(crate) const fn hex_by_rows(&self, index: usize) -> Hex {
        let (row, q) = self.place(index);
        Hex { q, r: self.frame.top as i16 + row }
    }

    /// The bit of the tile with this `index`.
    #[inline]
    pub(crate) const fn bit_by_rows(&self, index: usize) -> usize {
        let (row, q) = self.place(index);
        self.bit(q as i32, row as i32) as usize
    }

    /// The index of the first tile of `row`.
    #[inline]
    pub(crate) const fn first_index_by_rows(&self, mut row: i16) -> usize {
        let mut index: usize = 0;
        while row > 0 {
            row -= 1;
            index += self.span(row as i32).1 as usize;
        }
        index
    }

    /// The index of the tile at a `bit` that is below the count, unless that is spare.
    #[inline]
    pub(crate) const fn index_by_rows(&self, bit: usize) -> Option<usize> {
        // The bit's distance from where the first tile's q would be in this row.
        let (mut offset, mut index, mut row): (isize, usize, i16) = (bit as isize, 0, 0);
        loop {
            let (first_q, len) = self.span(row as i32);
            let column: isize = offset - (first_q - self.origin_q) as isize;
            if column < len as isize {
                return if column < 0 { None } else { Some(index + column as usize) };
            }
            (offset, index, row) =
                (offset - self.frame.stride() as isize, index + len as usize, row + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shape;
    use crate::coord::{Hex, Offset};

    #[test]
    fn the_rows_agree_with_the_tables() {
        let offsets = [Offset::OddR, Offset::EvenR, Offset::OddQ, Offset::EvenQ];
        for (width, height) in (1..8).flat_map(|width| (1..8).map(move |height| (width, height))) {
            let others =
                [Shape::hexagon(width - 1), Shape::triangle(width), Shape::rhombus(width, height)];
            for shape in
                offsets.map(|offset| Shape::rectangle(width, height, offset)).iter().chain(&others)
            {
                let (hexes, indices): ([Hex; 200], [u16; 200]) =
                    (shape.hex_table(), shape.index_table());
                for (bit, &index) in indices[..shape.bits()].iter().enumerate() {
                    let index = (index != u16::MAX).then_some(index as usize);
                    assert_eq!(shape.index_by_rows(bit), index, "{shape}");
                    let Some(index) = index else { continue };
                    assert_eq!(
                        (shape.hex_by_rows(index), shape.bit_by_rows(index)),
                        (hexes[index], bit)
                    );
                    let above = hexes[..index].iter().filter(|hex| hex.r < hexes[index].r).count();
                    assert_eq!(shape.first_index_by_rows(hexes[index].r - hexes[0].r), above);
                }
            }
        }
    }
}

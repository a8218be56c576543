//! Tiles and sets under the symmetries of their board.
//!
//! A bit's position is linear in q and r, and so is a symmetry. So walking east along a row of an
//! image walks the original in a constant stride of bits, and no table of tiles is needed.

use core::marker::PhantomData;

use crate::board::{Bits, Board, Kind, Tile, WORD_BITS, Word};
use crate::coord::{Hex, HexDirection, Symmetry, Wide};
use crate::set::HexSet;
use crate::set::words::{bits_from, word_at};
use crate::support::array::as_slice;
use crate::support::control::some;
use crate::support::invariant::below;

/// Where a symmetry takes a board's tiles: the bit of the image of (0, 0), and what a step east or
/// southeast adds to it. Far from the origin these wrap, and their sum still comes out right.
#[derive(Clone, Copy)]
struct Mapping {
    origin: i32,
    east: i32,
    southeast: i32,
}

impl Mapping {
    #[inline]
    const fn bit(&self, q: i32, r: i32) -> i32 {
        self.origin
            .wrapping_add(self.east.wrapping_mul(q))
            .wrapping_add(self.southeast.wrapping_mul(r))
    }
}

struct Symmetries<B>(PhantomData<B>);

impl<B: Board> Symmetries<B> {
    /// In the order of `Symmetry::ALL`. The compiler works it out only for a board that uses it.
    #[allow(long_running_const_eval, reason = "the board bounds it")]
    const MAPPINGS: &'static [Option<Mapping>; 12] = &{
        let (mut mappings, sum, mut index) = ([None; 12], Self::sum_of_tiles(), 0);
        while index < 12 {
            let symmetry = Symmetry::ALL[index];
            if let Some(shift) = Self::shift_to_center(symmetry, sum) {
                if is_product(symmetry, &mappings) || Self::keeps_tiles(symmetry, shift) {
                    mappings[index] = Some(Self::mapping(symmetry, shift));
                }
            }
            index += 1;
        }
        mappings
    };

    const fn sum_of_tiles() -> [i64; 2] {
        let (mut sum, mut rest) = ([0; 2], B::HEX_TABLE);
        while let [hex, others @ ..] = rest {
            (sum, rest) = ([sum[0] + hex.q as i64, sum[1] + hex.r as i64], others);
        }
        sum
    }

    /// The only shift that can bring the board's image back: the one that restores its mean tile.
    const fn shift_to_center(symmetry: Symmetry, [q, r]: [i64; 2]) -> Option<Wide> {
        let ([east, southeast], len) = (axes(symmetry), B::LEN as i64);
        let off_q = q - q * east.q as i64 - r * southeast.q as i64;
        let off_r = r - q * east.r as i64 - r * southeast.r as i64;
        if off_q % len != 0 || off_r % len != 0 {
            return None;
        }
        Some(Wide { q: (off_q / len) as i32, r: (off_r / len) as i32 })
    }

    /// It makes no call for a tile, since const evaluation pays for calls.
    const fn keeps_tiles(symmetry: Symmetry, shift: Wide) -> bool {
        let ([east, southeast], mut rest) = (axes(symmetry), B::HEX_TABLE);
        let (top, origin_q) = (B::SHAPE.frame.top as i64, B::SHAPE.origin_q as i64);
        while let [hex, others @ ..] = rest {
            let q = shift.q + hex.q as i32 * east.q + hex.r as i32 * southeast.q;
            let r = shift.r + hex.q as i32 * east.r + hex.r as i32 * southeast.r;
            let bit = (r as i64 - top) * Bits::<B>::STRIDE as i64 + q as i64 - origin_q;
            if bit < 0 || bit >= Bits::<B>::COUNT as i64 {
                return false;
            }
            // A position beside the board can share its bit with a tile of another row.
            let index = B::INDEX_TABLE[bit as usize] as usize;
            if index >= B::LEN || B::HEX_TABLE[index].r as i32 != r {
                return false;
            }
            rest = others;
        }
        true
    }

    const fn mapping(symmetry: Symmetry, shift: Wide) -> Mapping {
        let row_bit = (shift.r - B::SHAPE.frame.top).wrapping_mul(Bits::<B>::STRIDE);
        Mapping {
            origin: row_bit.wrapping_add(shift.q - B::SHAPE.origin_q),
            east: Bits::<B>::STEPS[HexDirection::E.transform(symmetry).index()],
            southeast: Bits::<B>::STEPS[HexDirection::SE.transform(symmetry).index()],
        }
    }
}

/// The images of a step in q, and of a step in r.
const fn axes(symmetry: Symmetry) -> [Wide; 2] {
    [Wide { q: 1, r: 0 }.transform(symmetry), Wide { q: 0, r: 1 }.transform(symmetry)]
}

/// Whether `symmetry` is the identity or two `known` ones in turn, and so needs no pass over the tiles.
const fn is_product(symmetry: Symmetry, known: &[Option<Mapping>; 12]) -> bool {
    let mut index = 0;
    while index < 12 {
        let rest = Symmetry::ALL[index].inverse().then(symmetry);
        if known[index].is_some() && known[rest.index()].is_some() {
            return true;
        }
        index += 1;
    }
    symmetry.index() == 0
}

impl<B: Board> Tile<B> {
    /// This tile's image under a symmetry of its board. It is `None` unless `symmetry`, with a
    /// shift, maps the board onto itself.
    ///
    /// ```
    /// use hex_core::{Symmetry, board, tile};
    ///
    /// board!(Table = rhombus(4, 3));
    /// let corner = tile!(Table, 0, 0);
    /// assert_eq!(corner.transform(Symmetry::rotation_left(3)), Some(tile!(Table, 3, 2)));
    /// assert_eq!(corner.transform(Symmetry::rotation_left(1)), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Option<Self> {
        let (mapping, Hex { q, r }) =
            (some!(&Symmetries::<B>::MAPPINGS[symmetry.index()]), self.hex());
        Self::at_bit(mapping.bit(q as i32, r as i32) as u32)
    }
}

impl<B: Board> HexSet<B> {
    /// This set's image under a symmetry of its board. It is `None` unless `symmetry`, with a
    /// shift, maps the board onto itself.
    ///
    /// ```
    /// use hex_core::{Symmetry, board, hex_set};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let set = hex_set!(Lane, "##.#");
    /// assert_eq!(set.transform(Symmetry::REFLECT_R), Some(hex_set!(Lane, "#.##")));
    /// assert_eq!(set.transform(Symmetry::REFLECT_Q), None);
    /// ```
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Option<Self> {
        let back = some!(&Symmetries::<B>::MAPPINGS[below!(symmetry.inverse().index(), 12)]);
        if symmetry.index() == const { Symmetry::rotation_left(3).index() } {
            return Some(self.reversed());
        }
        let mut image = Self::EMPTY;
        self.write_image(back, &mut image, true);
        Some(image)
    }

    /// Its bits in reverse order. That is a half turn, which swaps the first tile and the last.
    #[inline]
    const fn reversed(&self) -> Self {
        let (mut image, mut index) = (Self::EMPTY, 0);
        while index < Bits::<B>::WORDS {
            let first: i32 = Bits::<B>::COUNT as i32 - (index as i32 + 1) * WORD_BITS as i32;
            image.words_mut()[index] = bits_from(self.words(), first).reverse_bits();
            index += 1;
        }
        image
    }

    /// The least of this set's images under its board's symmetries, in the order of `Ord`. Sets
    /// that are turned or mirrored copies of each other give the same one, on every target.
    ///
    /// ```
    /// use hex_core::{board, hex_set};
    ///
    /// board!(Small = hexagon(1));
    /// let (west, south) = (hex_set!(Small, "#.\n#..\n.."), hex_set!(Small, "..\n...\n##"));
    /// assert_eq!([west.canonical(), south.canonical()], [south, south]);
    /// ```
    #[must_use]
    #[doc(alias = "normalize")]
    pub const fn canonical(self) -> Self {
        let (mut least, mut index) = (self, 1);
        while index < 12 {
            if let Some(back) = &Symmetries::<B>::MAPPINGS[index] {
                self.write_image(back, &mut least, false);
            }
            index += 1;
        }
        least
    }

    /// Puts in `result` the image whose tiles go `back` to this set's. Unless it `has_won`, it does
    /// so only if that image is less, which the first row mostly decides.
    const fn write_image(&self, back: &Mapping, result: &mut Self, mut has_won: bool) {
        let mut row = 0;
        while row < B::SHAPE.frame.height {
            let (mut q, mut left) = B::SHAPE.span(row);
            while left > 0 {
                let len = if left < WORD_BITS as i32 { left } else { WORD_BITS as i32 };
                let first = B::SHAPE.bit(q, row);
                let mut cells = Word::MAX >> (WORD_BITS - len as u32);
                if const { matches!(B::SHAPE.kind, Kind::Listed(_)) } {
                    cells &= bits_from(as_slice(B::ALL_WORDS), first);
                }
                let last_source = back.bit(q + len - 1, B::SHAPE.frame.top + row);
                let image = gather(self.words(), last_source, back.east, len);
                let changes = (image ^ bits_from(result.words(), first)) & cells;
                if changes != 0 {
                    if !has_won && image & changes & changes.wrapping_neg() != 0 {
                        return;
                    }
                    has_won = true;
                    flip_bits_from(result.words_mut(), first, changes);
                }
                (q, left) = (q + len, left - len);
            }
            row += 1;
        }
    }
}

/// `len` bits of `words` that are `stride` apart and end at `last`, packed into one word.
#[inline(never)] // Alone, its loop keeps everything in a Cortex-M0's registers.
const fn gather(words: &[Word], mut last: i32, stride: i32, mut len: i32) -> Word {
    let mut packed = 0;
    while len != 0 {
        let word = word_at(words, (last as u32 / WORD_BITS) as usize);
        packed = packed << 1 | word >> (last as u32 % WORD_BITS) & 1;
        (last, len) = (last.wrapping_sub(stride), len - 1);
    }
    packed
}

/// Flips `bits` in the word that starts at `first`, which may be negative.
#[inline]
const fn flip_bits_from(words: &mut [Word], first: i32, bits: Word) {
    let (index, shift) = (first >> WORD_BITS.trailing_zeros(), first as u32 % WORD_BITS);
    if (index as usize) < words.len() {
        words[index as usize] ^= bits << shift;
    }
    if ((index + 1) as usize) < words.len() {
        words[(index + 1) as usize] ^= bits >> 1 >> (WORD_BITS - 1 - shift);
    }
}

//! What lets `hexes!` and `hex_set!` take any walk in a const, where traits cannot be called.

use crate::board::{Board, Tile, TileNeighbors, TileRay, Tiles, WORD_BITS, Word};
use crate::coord::{Hex, HexVector};
use crate::search::PathTiles;
use crate::set::{HexSet, SetIter};
use crate::support::message::{ErrorMessage, Message};
use crate::walk::{Line, Range, Ray, Ring, Spiral, Wedge};

/// Up to this many tiles, stepping through a walk costs a build little.
const LONG_WALK: u32 = 2048;

/// An iterator with an inherent const `next` and `len`.
#[diagnostic::on_unimplemented(
    message = "expected a walk, found `{Self}`",
    label = "this must be a walk, such as `Hex::ORIGIN.ring(2)`",
    note = "adapters such as `map` and `filter` are not const, so they make no walk"
)]
pub trait Walk {
    /// `Walker<Self>`, but unknown when the bound fails, so that the mistake gives one error.
    type Checked;
}

#[derive(Debug)]
pub struct Walker<W>(W);

pub const fn walk<W: Walk<Checked = Walker<W>>>(walk: W) -> W::Checked {
    Walker(walk)
}

/// `by` names the method that makes an item a `Hex`. `asked` and `sped` name the shortcuts that the
/// walks on the unbounded grid have, since only those can be very long.
macro_rules! walks {
    ($(impl[$($generics:tt)*] $walk:ty $(, by $to_hex:ident)? $(, asked $will_visit:ident)? $(, sped $skip_straight:ident)?;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Walk for $walk {
            type Checked = Walker<Self>;
        }

        impl<$($generics)*> Walker<$walk> {
            #[must_use]
            #[track_caller]
            pub const fn array_len(self) -> usize {
                array_len(self.0.len() as u64)
            }

            #[must_use]
            pub const fn into_array<const N: usize>(mut self) -> [Hex; N] {
                let (mut hexes, mut index): ([Hex; N], usize) = ([Hex::ORIGIN; N], 0);
                while let Some(item) = self.0.next() {
                    hexes[index] = item$(.$to_hex())?;
                    index += 1;
                    // Const evaluation pays for each call, and this loop makes none.
                    $(let (HexVector { q, r }, skipped) = self.0.$skip_straight();
                    let (mut hex, end) = (item, index + skipped as usize);
                    while index < end {
                        hex.q += q;
                        hex.r += r;
                        hexes[index] = hex;
                        index += 1;
                    })?
                }
                hexes
            }

            #[must_use]
            pub const fn into_set<Target: Board>(mut self) -> HexSet<Target> {
                let mut set: HexSet<Target> = HexSet::EMPTY;
                // A walk can have billions of tiles. For a long one, go along the board's rows.
                $(if self.0.len() > Target::LEN as u32 || self.0.len() > LONG_WALK {
                    let mut row = 0;
                    while row < Target::SHAPE.height {
                        let mut hex = Target::SHAPE.row_start(row);
                        let mut left = Target::SHAPE.row_len(row) as u32;
                        while left > 0 {
                            let margin = self.0.margin(hex);
                            let alike = if margin == 0 { 1 } else if margin < left { margin } else { left };
                            if self.0.$will_visit(hex) {
                                insert_eastward(&mut set, hex, alike);
                            }
                            hex.q = (hex.q as i32 + alike as i32) as i16;
                            left -= alike;
                        }
                        row += 1;
                    }
                    return set;
                })?
                while let Some(item) = self.0.next() {
                    insert(&mut set, item$(.$to_hex())?);
                }
                set
            }
        }
    )*};
}

walks! {
    impl[] Line, asked will_visit;
    impl[] Range, asked will_visit, sped skip_straight;
    impl[] Ray, asked will_visit, sped skip_straight;
    impl[] Ring, asked will_visit, sped skip_straight;
    impl[] Spiral, asked will_visit, sped skip_straight;
    impl[] Wedge, asked will_visit, sped skip_straight;
    impl[B: Board] Tiles<B>, by hex;
    impl[B: Board] TileNeighbors<B>, by hex;
    impl[B: Board] TileRay<B>, by hex;
    impl[B: Board] SetIter<B>, by hex;
    impl[B: Board] PathTiles<'_, B>, by hex;
}

/// An array of positions, such as `neighbors()` gives, serves as a walk.
#[diagnostic::do_not_recommend]
impl<const N: usize> Walk for [Hex; N] {
    type Checked = Walker<Self>;
}

impl<const N: usize> Walker<[Hex; N]> {
    #[must_use]
    pub const fn array_len(self) -> usize {
        self.0.len()
    }

    #[must_use]
    pub const fn into_array<const SAME: usize>(self) -> [Hex; N] {
        self.0
    }

    #[must_use]
    pub const fn into_set<B: Board>(self) -> HexSet<B> {
        let (mut set, mut index): (HexSet<B>, usize) = (HexSet::EMPTY, 0);
        while index < N {
            insert(&mut set, self.0[index]);
            index += 1;
        }
        set
    }
}

#[inline]
const fn insert<B: Board>(set: &mut HexSet<B>, hex: Hex) {
    if let Some(tile) = Tile::new(hex) {
        set.insert(tile);
    }
}

/// Adds `count` adjacent tiles of one row, a word at a time. All must be on the board.
const fn insert_eastward<B: Board>(set: &mut HexSet<B>, first: Hex, count: u32) {
    let mut bit = B::SHAPE.bit(first);
    let end = bit + count;
    while bit < end {
        let (index, offset) = ((bit / WORD_BITS) as usize, bit % WORD_BITS);
        let mut mask = Word::MAX << offset;
        bit += WORD_BITS - offset;
        if bit > end {
            mask &= Word::MAX.wrapping_shr(bit - end);
        }
        let words = set.words_mut();
        if index < words.len() {
            words[index] |= mask;
        }
    }
}

#[track_caller]
const fn array_len(len: u64) -> usize {
    // Four bytes each: a megabyte at most, or what a 16-bit target can hold.
    let limit: u64 = if usize::BITS == 16 { 8191 } else { 1 << 18 };
    if len > limit {
        let mut message: ErrorMessage = Message::new();
        message
            .text("this walk has ")
            .number(len as i64)
            .text(" tiles, and the limit for an array is ");
        message.number(limit as i64).text(": iterate over the walk instead").panic();
    }
    len as usize
}

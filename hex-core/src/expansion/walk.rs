//! What lets `hexes!` and `hex_set!` take any walk in a const, where traits cannot be called.

use core::ops::Deref;

use crate::board::{Board, Tile, TileNeighbors, TileRay, Tiles, WORD_BITS, Word, check_size};
use crate::coord::{Hex, HexVector};
use crate::layout::Beam;
use crate::search::PathTiles;
use crate::set::{HexSet, SetIter};
use crate::support::invariant::surely;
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
/// walks on the unbounded grid have, since only those can be very long; `past` names
/// the method that tells at once whether one is.
macro_rules! walks {
    ($(impl[$($generics:tt)*] $walk:ty $(, by $to_hex:ident)? $(, asked past $len:ident)? $(, sped $skip_straight:ident)?;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Walk for $walk {
            type Checked = Walker<Self>;
        }

        impl<$($generics)*> Walker<$walk> {
            #[must_use]
            pub const fn count(self) -> u64 {
                self.0.len() as u64
            }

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
                $(if self.0.$len() > Target::LEN as u32 || self.0.$len() > LONG_WALK {
                    let mut row = 0;
                    while row < Target::SHAPE.frame.height {
                        let (mut hex, mut left) = cells::<Target>(row);
                        while left > 0 {
                            let margin = self.0.margin(hex);
                            let alike = if margin == 0 { 1 } else if margin < left { margin } else { left };
                            if self.0.will_visit(hex) {
                                insert_eastward(&mut set, hex, alike);
                            }
                            hex.q = (hex.q as i32 + alike as i32) as i16;
                            left -= alike;
                        }
                        row += 1;
                    }
                    return set.intersection(HexSet::ALL);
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
    impl[] Beam, asked past least_len;
    impl[] Line, asked past len;
    impl[] Range, asked past len, sped skip_straight;
    impl[] Ray, asked past len, sped skip_straight;
    impl[] Ring, asked past len, sped skip_straight;
    impl[] Spiral, asked past len, sped skip_straight;
    impl[] Wedge, asked past len, sped skip_straight;
    impl[B: Board] Tiles<B>, by hex;
    impl[B: Board] TileNeighbors<B>, by hex;
    impl[B: Board] TileRay<B>, by hex;
    impl[B: Board] SetIter<B>, by hex;
    impl[B: Board] PathTiles<'_, B>, by hex;
}

/// What a list that serves as a walk may hold.
pub trait Position {}

impl Position for Hex {}
impl<B: Board> Position for Tile<B> {}

/// An array or a slice of positions, such as `neighbors()` gives, serves as a walk.
///
/// A list of tiles is taken by reference, which a method call tries second. So items whose type is
/// left to inference, as in `[]` or `[tile.into()]`, are taken for `Hex`.
macro_rules! lists {
    ($(impl[$($generics:tt)*] $any:ty, $hexes:ty, $tiles:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<P: Position, $($generics)*> Walk for $any {
            type Checked = Walker<Self>;
        }

        /// Lends methods to a list of anything else, so that its failed bound is the only error.
        impl<P, $($generics)*> Deref for Walker<$any> {
            type Target = Walker<Line>;

            fn deref(&self) -> &Walker<Line> {
                unreachable!()
            }
        }

        lists!(@methods [$($generics)*] $hexes, Self, copied);
        lists!(@methods [B: Board, $($generics)*] $tiles, &Self, positions, by hex);
    )*};
    (@methods [$($generics:tt)*] $list:ty, $receiver:ty, $to_array:ident $(, by $to_hex:ident)?) => {
        impl<$($generics)*> Walker<$list> {
            #[must_use]
            pub const fn count(self: $receiver) -> u64 {
                self.0.len() as u64
            }

            #[must_use]
            pub const fn array_len(self: $receiver) -> usize {
                self.0.len()
            }

            #[must_use]
            pub const fn into_array<const SAME: usize>(self: $receiver) -> [Hex; SAME] {
                $to_array(self.0.split_at(0).1)
            }

            #[must_use]
            pub const fn into_set<Target: Board>(self: $receiver) -> HexSet<Target> {
                let (mut set, mut index) = (HexSet::EMPTY, 0);
                while index < self.0.len() {
                    insert(&mut set, self.0[index]$(.$to_hex())?);
                    index += 1;
                }
                set
            }
        }
    };
}

lists! {
    impl[const N: usize] [P; N], [Hex; N], [Tile<B>; N];
    impl[const N: usize] &[P; N], &[Hex; N], &[Tile<B>; N];
    impl[] &[P], &[Hex], &[Tile<B>];
}

const fn copied<const N: usize>(hexes: &[Hex]) -> [Hex; N] {
    match hexes.first_chunk() {
        Some(hexes) => *hexes,
        None => [Hex::ORIGIN; N],
    }
}

const fn positions<B: Board, const N: usize>(tiles: &[Tile<B>]) -> [Hex; N] {
    let (mut hexes, mut index) = ([Hex::ORIGIN; N], 0);
    while index < N {
        hexes[index] = tiles[index].hex();
        index += 1;
    }
    hexes
}

#[inline]
const fn insert<B: Board>(set: &mut HexSet<B>, hex: Hex) {
    if let Some(tile) = Tile::new(hex) {
        set.insert(tile);
    }
}

/// The first of the cells of `row` that may be tiles, and their number.
const fn cells<B: Board>(row: i32) -> (Hex, u32) {
    let (first, len) = B::SHAPE.span(row);
    let least = if row == 0 { B::SHAPE.origin_q } else { i16::MIN as i32 };
    let start = if first < least { least } else { first };
    let end = if first + len > 1 << 15 { 1 << 15 } else { first + len };
    (
        Hex::new(start as i16, (B::SHAPE.frame.top + row) as i16),
        if end > start { end - start } else { 0 } as u32,
    )
}

/// Adds `count` adjacent cells of one row, a word at a time.
const fn insert_eastward<B: Board>(set: &mut HexSet<B>, first: Hex, count: u32) {
    let mut bit = B::SHAPE.bit(first.q as i32, first.r as i32 - B::SHAPE.frame.top) as u32;
    let end = bit + count;
    while bit < end {
        let (index, offset) = ((bit / WORD_BITS) as usize, bit % WORD_BITS);
        let mut mask = Word::MAX << offset;
        bit += WORD_BITS - offset;
        if bit > end {
            mask &= Word::MAX.wrapping_shr(bit - end);
        }
        let words = set.words_mut();
        if surely!(index < words.len()) {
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

/// The length of a walk that is to be a board, checked before any of it is walked.
#[must_use]
#[track_caller]
pub const fn board_len(len: u64) -> usize {
    check_size(ErrorMessage::new().text("this board"), len as i128, "");
    len as usize
}

//! The tiles of a polygon.
//!
//! Each side flips the tiles whose centers lie in its *shadow*, which it casts along the lines of
//! tiles. That leaves the centers with an odd number of sides before them, which are those inside.
//! `Touched` then adds the tiles that a side crosses, and `Whole` takes them away.
//!
//! ```text
//!     . . \ # # # #       . . . . . / #       . . \ # # / .
//!     . . .\# # # #  xor  . . . . ./# #   =   . . .\# #/. .
//! ```
//!
//! In any one row, a shadow is one run of tiles, and so is what a side crosses. Only the board's
//! rows and columns are visited, however long the side is.

mod bands;
mod half_plane;
mod long;
mod side;
mod span;

use super::{Layout, Point};
use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::set::HexSet;
use crate::support::array::as_slice;
use crate::support::invariant::surely;
use bands::Bands;
use side::Side;
use span::Span;

/// Which of the tiles under a polygon [`Layout::cover`] gives. Each kind holds all of the next.
///
/// ```
/// use hex_core::{Cover, HexSet, Layout, Point, board};
///
/// board!(Floor = hexagon(12));
/// let rug = [(10, 10), (1010, 10), (1010, 810), (10, 810)].map(|(x, y)| Point::new(x, y));
/// let tiles = |cover| -> HexSet<Floor> { Layout::new(150).cover(&rug, cover) };
/// assert_eq!(tiles(Cover::Touched).len(), 53);
/// assert_eq!(tiles(Cover::Centered).len(), 39);
/// assert_eq!(tiles(Cover::Whole).len(), 27);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Cover {
    /// Every tile that the polygon overlaps.
    Touched,
    /// The tiles whose centers are inside it.
    Centered,
    /// The tiles that lie wholly inside it.
    Whole,
}

/// What is done to a run of tiles.
#[derive(Clone, Copy)]
enum Paint {
    Flip,
    Add,
}

impl Layout {
    /// The tiles of board `B` under the polygon with these `corners`, of which the last joins the first.
    ///
    /// The polygon may be concave, run either way round, or reach far past the board. Where it
    /// crosses itself, a point is inside if an odd number of sides lie between it and the outside.
    /// One or two corners make a point or a segment, which only touches, and none cover nothing.
    ///
    /// Where moving the outline by a unit would change the answer for a tile, it may be either.
    /// Even so, a center on a side that two polygons share belongs to exactly one of them.
    ///
    /// It uses no float and no division. Each side takes at most a pass over the board's rows,
    /// however long it is. [`Cover`] has an example.
    #[must_use]
    #[doc(alias = "polygon", alias = "rasterize", alias = "zone")]
    pub const fn cover<B: Board>(&self, corners: &[Point], cover: Cover) -> HexSet<B> {
        let (mut centered, mut crossed) = (HexSet::<B>::EMPTY, HexSet::<B>::EMPTY);
        let [.., mut from] = *corners else { return HexSet::EMPTY };
        let mut rest: &[Point] = corners;
        while let [to, others @ ..] = rest {
            let (side, bands) = (Side::new(self, from, *to), Bands::between(self, from, *to));
            flip_shadow(&mut centered, &side, &bands);
            if !matches!(cover, Cover::Centered) {
                add_crossed(&mut crossed, &side, &bands);
            }
            (from, rest) = (*to, others);
        }
        match cover {
            Cover::Touched => centered.union(crossed),
            Cover::Centered => centered,
            Cover::Whole => centered.difference(crossed),
        }
    }
}

const fn flip_shadow<B: Board>(tiles: &mut HexSet<B>, side: &Side, bands: &Bands) {
    // Lines of tiles are the board's rows, but with flat tops they run down across its rows.
    let (qs, rs): (Span, Span) = if side.flat_top {
        let from_side_down = Span::new(bands.rs().start, i32::MAX);
        (side.lines_shaded(board_qs::<B>()), board_rs::<B>().meet(from_side_down))
    } else {
        (board_qs::<B>(), side.lines_shaded(board_rs::<B>()))
    };
    if qs.is_empty() || rs.is_empty() {
        return;
    }
    let near_side: i32 = qs.clamp(bands.qs(rs.start).start);
    let mut shaded = side.centers_beyond(near_side, rs.start);
    let mut r: i32 = rs.start;
    while r < rs.end {
        paint_run(tiles, r, shaded.next_row(row_qs::<B>(r).meet(qs)), Paint::Flip);
        r += 1;
    }
}

/// A side crosses a tile unless a gap parts them, and then there is a gap parallel either to the
/// side or to an edge of the tile. The side's line tells of the first, and its bands of the others.
const fn add_crossed<B: Board>(tiles: &mut HexSet<B>, side: &Side, bands: &Bands) {
    let rs: Span = board_rs::<B>().meet(bands.rs());
    if rs.is_empty() {
        return;
    }
    let near_side: i32 = board_qs::<B>().clamp(bands.qs(rs.start).start);
    let [one_hand, other_hand] = &mut side.tiles_reaching(near_side, rs.start);
    let mut r: i32 = rs.start;
    while r < rs.end {
        let in_bands: Span = row_qs::<B>(r).meet(bands.qs(r));
        paint_run(tiles, r, other_hand.next_row(one_hand.next_row(in_bands)), Paint::Add);
        r += 1;
    }
}

const fn board_rs<B: Board>() -> Span {
    const { Span::new(B::SHAPE.frame.top, B::SHAPE.frame.top + B::SHAPE.frame.height) }
}

const fn board_qs<B: Board>() -> Span {
    const {
        let frame = B::SHAPE.frame;
        Span::new(frame.first_q(frame.height - 1), frame.left + frame.width)
    }
}

/// One row of the board, with its holes.
const fn row_qs<B: Board>(r: i32) -> Span {
    let (first_q, len) = B::SHAPE.span(r - B::SHAPE.frame.top);
    Span::new(first_q, first_q + len)
}

/// Paints the tiles of row `r` that have these `qs`, a word at a time.
const fn paint_run<B: Board>(tiles: &mut HexSet<B>, r: i32, qs: Span, paint: Paint) {
    let zero: i32 = B::SHAPE.bit(0, r - B::SHAPE.frame.top);
    // A hole before the first tile, or after the last, has no bit.
    let bits =
        Span::new(zero + qs.start, zero + qs.end).meet(Span::new(0, Bits::<B>::COUNT as i32));
    let (words, mut bit): (&mut [Word], i32) = (tiles.words_mut(), bits.start);
    while bit < bits.end {
        let (index, shift) = ((bit as u32 / WORD_BITS) as usize, bit as u32 % WORD_BITS);
        let left: u32 = (bits.end - bit) as u32;
        let mask: Word = if left < WORD_BITS { (1 << left) - 1 } else { Word::MAX } << shift;
        if surely!(index < words.len()) {
            // A run goes straight over the board's holes.
            let mask: Word = mask & as_slice(B::ALL_WORDS)[index];
            match paint {
                Paint::Flip => words[index] ^= mask,
                Paint::Add => words[index] |= mask,
            }
        }
        bit += (WORD_BITS - shift) as i32;
    }
}

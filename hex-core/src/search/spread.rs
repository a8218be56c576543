//! One bit-parallel step of a search, over a window of words.
//!
//! `front` has a margin of `REACH` zero words at each end, and is zero outside the window. Each
//! function replaces it with the tiles that it touches and that are still `unseen`, takes those
//! out of `unseen`, and returns their union, so zero means that the search is over.

use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::set::neighbor_words;
use crate::set::words::{shifted, shifted_parts};
use crate::walls::WallSet;

const TOP: u32 = WORD_BITS - 1;

/// The stride of a board with narrow rows. Other boards get a stand-in, so that the code which they
/// never run still has its shifts in range.
const fn narrow_stride<B: Board>() -> u32 {
    if Bits::<B>::STRIDE < WORD_BITS as i32 { Bits::<B>::STRIDE as u32 } else { 2 }
}

/// For rows shorter than a word: one pass, in place, with three shifts.
///
/// `pair` smears each tile east, `block` smears that southwest, and smearing `block` northwest
/// gives the tile with its six neighbors. The last needs the next word, so output lags by one.
#[inline(always)]
pub(super) const fn narrow_rows<B: Board>(
    front: &mut [Word],
    unseen: &mut [Word],
    (mut index, end): (usize, usize),
) -> Word {
    let stride: u32 = const { narrow_stride::<B>() };
    let mut found: Word = 0;
    if index >= end {
        return found;
    }
    let mut word: Word = front[index + 1];
    let mut pair: Word = word | word << 1;
    let mut block: Word = pair | pair << (stride - 1);
    while index < end {
        let (word_carry, pair_carry): (Word, Word) =
            (word >> TOP, pair >> (WORD_BITS + 1 - stride));
        word = front[index + 2];
        pair = word | word << 1 | word_carry;
        let next_block: Word = pair | pair << (stride - 1) | pair_carry;
        let new: Word =
            (block | block >> stride | next_block << (WORD_BITS - stride)) & unseen[index];
        unseen[index] ^= new;
        front[index + 1] = new;
        found |= new;
        block = next_block;
        index += 1;
    }
    found
}

/// The same between walls, where each direction has a mask of its own. A passage is stored at the
/// earlier of its tiles, so onward steps are masked before they shift, and backward steps after.
#[inline(always)]
pub(super) const fn narrow_rows_with_walls<B: Board>(
    front: &mut [Word],
    unseen: &mut [Word],
    WallSet { passages: [east, southwest, southeast] }: &WallSet<B>,
    (mut index, end): (usize, usize),
) -> Word {
    let stride: u32 = const { narrow_stride::<B>() };
    let (east, southwest, southeast) = (east.words(), southwest.words(), southeast.words());
    let (mut found, mut carry): (Word, Word) = (0, 0);
    while index < end {
        let (word, next): (Word, Word) = (front[index + 1], front[index + 2]);
        let mut new: Word = carry;
        let gate: Word = east[index];
        new |= (word & gate) << 1 | (word >> 1 | next << TOP) & gate;
        carry = (word & gate) >> TOP;
        let gate: Word = southwest[index];
        new |= (word & gate) << (stride - 1)
            | (word >> (stride - 1) | next << (WORD_BITS + 1 - stride)) & gate;
        carry |= (word & gate) >> (WORD_BITS + 1 - stride);
        let gate: Word = southeast[index];
        new |= (word & gate) << stride | (word >> stride | next << (WORD_BITS - stride)) & gate;
        carry |= (word & gate) >> (WORD_BITS - stride);
        new &= unseen[index];
        unseen[index] ^= new;
        front[index + 1] = new;
        found |= new;
        index += 1;
    }
    found
}

/// For rows of a word or more, with or without walls: gathers into `spare`, then commits.
#[inline(always)]
pub(super) const fn wide_rows<B: Board>(
    front: &mut [Word],
    unseen: &mut [Word],
    spare: &mut [Word],
    walls: Option<&WallSet<B>>,
    (first, end): (usize, usize),
) -> Word {
    // The limit holds already. Saying so lets the optimizer drop the bounds checks and vectorize.
    let end: usize = if end < Bits::<B>::WORDS { end } else { Bits::<B>::WORDS };
    let mut index: usize = first;
    while index < end {
        spare[index] = match walls {
            None => touched::<B>(front, index + Bits::<B>::REACH),
            Some(WallSet { passages: [east, southwest, southeast] }) => {
                let [e, ne, nw, w, sw, se] = neighbor_words::<B>(front, index + Bits::<B>::REACH);
                let stride: i32 = Bits::<B>::STRIDE;
                through(east.words(), index, 1, e, w)
                    | through(southwest.words(), index, stride - 1, sw, ne)
                    | through(southeast.words(), index, stride, se, nw)
            }
        };
        index += 1;
    }
    let mut found: Word = 0;
    index = first;
    while index < end {
        let new: Word = spare[index] & unseen[index];
        unseen[index] ^= new;
        front[index + Bits::<B>::REACH] = new;
        found |= new;
        index += 1;
    }
    found
}

/// The union of `neighbor_words`. The two parts of each shift are kept apart, since joined they
/// become a double-word shift, which is slow and does not vectorize.
#[inline(always)]
const fn touched<B: Board>(front: &[Word], index: usize) -> Word {
    let (mut highs, mut lows, mut side): (Word, Word, usize) = (0, 0, 0);
    while side < 6 {
        let (high, low) = shifted_parts(front, index, Bits::<B>::STEPS[side]);
        highs |= high;
        lows |= low;
        side += 1;
    }
    highs | lows
}

/// Of the arrivals along one axis, those that came through a passage. A passage is stored at the
/// earlier tile, which lies `step` bits before the later one.
#[inline(always)]
const fn through(passages: &[Word], index: usize, step: i32, onward: Word, back: Word) -> Word {
    onward & shifted(passages, index, step) | back & passages[index]
}

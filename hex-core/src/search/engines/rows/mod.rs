//! Searches that sweep whole rows of bits, for terrain with no wall and no seam.
//!
//! They unpack the board's frame so that each row starts a word, with a blank line above the first
//! row and below the last. Bit `c` of a line is the row's cell `c`.

mod detour;
mod flood;
mod lines;

use core::marker::PhantomData;

pub(in crate::search) use detour::{Outcome, path, steps};
pub(in crate::search) use flood::flood;

use crate::board::{Bits, Board, Stagger, WORD_BITS, Word};
use crate::set::words::bits_from;
use crate::support::control::some;

const TOP: u32 = WORD_BITS - 1;

/// The rows of board `B`, or if they are `NARROW` a strip of them that is one word wide.
pub(in crate::search) struct Rows<B, const NARROW: bool = false>(PhantomData<B>);

impl<B: Board, const NARROW: bool> Rows<B, NARROW> {
    const HEIGHT: usize = B::SHAPE.frame.height as usize;
    /// The words of one line.
    pub(in crate::search) const WORDS: usize = if NARROW { 1 } else { B::SHAPE.row_words() };
    /// The bits of a line's last word that are cells.
    const LAST_MASK: Word =
        Word::MAX >> (Self::WORDS as u32 * WORD_BITS).saturating_sub(B::SHAPE.frame.width as u32);
    const STAGGERED: bool = !matches!(B::SHAPE.frame.stagger, Stagger::None);

    /// The bit of the first cell of `row`, which in the top row may be negative.
    #[inline]
    const fn first_bit(row: usize) -> i32 {
        B::SHAPE.bit(B::SHAPE.frame.first_q(row as i32), row as i32)
    }

    /// Word `word` of `row` in `set`, where lines begin at the cell `west`.
    #[inline]
    const fn unpack(set: &[Word], row: usize, west: u32, word: usize) -> Word {
        let bits = bits_from(set, Self::first_bit(row) + (west + word as u32 * WORD_BITS) as i32);
        if word + 1 == Self::WORDS { bits & Self::LAST_MASK } else { bits }
    }

    /// The words of `line`, between those of the lines above and below it.
    #[inline]
    const fn around<T>(cells: &mut [T], line: usize) -> Option<&mut [T]> {
        debug_assert!((line + 3) * Self::WORDS <= cells.len(), "a line has one on each side");
        let (_, rest) = some!(cells.split_at_mut_checked(line * Self::WORDS));
        Some(some!(rest.split_at_mut_checked(3 * Self::WORDS)).0)
    }

    /// The row and the cell of a tile's `bit`. To link no table and no division, it multiplies by
    /// the rows in a bit, rounded down, and then goes on to the right row.
    #[inline]
    const fn locate(bit: u32) -> (usize, u32) {
        let rate: u32 =
            const { (2 << 14) / (2 * B::SHAPE.frame.stride() as u32 - Self::STAGGERED as u32) };
        let mut row: usize =
            (((bit as i32 - const { Self::first_bit(0) }) as u32 * rate) >> 14) as usize;
        // Rounding loses a row, and one more in 2^14 bits. With no count, the optimizer would divide.
        let mut tries: i32 =
            const { 1 + ((Bits::<B>::COUNT as i32 - Self::first_bit(0) + 4096) >> 14) };
        while tries > 0 {
            row += (Self::first_bit(row + 1) <= bit as i32) as usize;
            tries -= 1;
        }
        debug_assert!(Self::first_bit(row) <= bit as i32 && Self::first_bit(row + 1) > bit as i32);
        (row, (bit as i32 - Self::first_bit(row)) as u32)
    }

    /// How many cells east a step southeast into `row` moves a bit: 0 or 1. A step southwest then
    /// moves it `1 - that` west.
    #[inline]
    const fn slant(row: usize) -> u32 {
        match B::SHAPE.frame.stagger {
            Stagger::None => 0,
            Stagger::Odd => !row as u32 & 1,
            Stagger::Even => row as u32 & 1,
        }
    }
}

/// Word `$word` of a line, which is `$field` of `$cells[$at]`, once the line has moved 0 or 1 cells
/// east or west. It is a macro because const evaluation pays for calls.
macro_rules! moved {
    ($cells:ident[$at:expr].$field:ident, $word:expr, east $by:expr) => {
        ($cells[$at].$field << $by
            | if $word > 0 { $cells[$at - 1].$field >> TOP & $by as Word } else { 0 })
    };
    ($cells:ident[$at:expr].$field:ident, $word:expr, west $by:expr) => {
        ($cells[$at].$field >> $by
            | if $word + 1 < Rows::<B, NARROW>::WORDS {
                ($cells[$at + 1].$field & $by as Word) << TOP
            } else {
                0
            })
    };
}

use moved;

/// `seeds`, which are among `open`, and the open cells in a run east of each: the addition's carry
/// runs along them. With the lowest bit first:
///
/// ```text
/// open            .####..##.
/// seeds           ..#.......
/// their sum       .#...#.##.
/// open, not sum   ..###.....
/// ```
#[inline]
const fn fill_east(seeds: Word, open: Word) -> Word {
    open & !open.wrapping_add(seeds) | seeds
}

/// The same westward, where no carry goes, by shifts that double. `clear` has the cells that begin
/// `shift` open ones in a row, so a seed can jump that far west onto them.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn fill_west(mut seeds: Word, open: Word) -> Word {
    // Most runs need no more than this.
    seeds |= seeds >> 1 & open;
    let (mut clear, mut shift) = (open & open >> 1, 2);
    while seeds >> 1 & open & !seeds != 0 {
        seeds |= seeds >> shift & clear;
        clear &= clear >> shift;
        shift *= 2;
    }
    seeds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_stop_at_the_first_gap() {
        for offset in [0, WORD_BITS - 9] {
            for (open, seeds) in
                (0..512).flat_map(|open| (0..512).map(move |some| (open, some & open)))
            {
                let (open, seeds): (Word, Word) = (open << offset, seeds << offset);
                let slowly =
                    |step: fn(Word) -> Word| (0..9).fold(seeds, |bits, _| bits | step(bits) & open);
                assert_eq!(fill_east(seeds, open), slowly(|bits| bits << 1));
                assert_eq!(fill_west(seeds, open), slowly(|bits| bits >> 1));
            }
        }
        assert_eq!([fill_east(1, Word::MAX), fill_west(1 << TOP, Word::MAX)], [Word::MAX; 2]);
    }
}

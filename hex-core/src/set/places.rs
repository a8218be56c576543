//! The places of the lowest and the highest bit of a word that is not zero.

use core::num::NonZeroUsize;

use crate::board::{WORD_BITS, Word};

/// A Cortex-M0 has no instruction that counts zeros, and the compiler's routines take twice as long
/// as a table. Stable Rust tells it from the larger cores only by its lack of atomics.
const BY_TABLE: bool = cfg!(all(target_arch = "arm", not(target_has_atomic = "ptr")));

/// A de Bruijn sequence: its top five bits tell how far it was shifted.
const SEQUENCE: u32 = 0x077c_b531;

/// The places are doubled, or the compiler would recognize the table and put its routine back.
const DOUBLED_PLACES: &[u8; 32] = &{
    let (mut places, mut place) = ([0; 32], 0);
    while place < 32 {
        places[(SEQUENCE << place >> 27) as usize] = 2 * place;
        place += 1;
    }
    places
};

#[inline(always)]
const fn place_by_table(bit: u32) -> u32 {
    DOUBLED_PLACES[(bit.wrapping_mul(SEQUENCE) >> 27) as usize] as u32 / 2
}

#[inline(always)]
const fn highest_alone(mut bits: u32) -> u32 {
    bits |= bits >> 1;
    bits |= bits >> 2;
    bits |= bits >> 4;
    bits |= bits >> 8;
    bits |= bits >> 16;
    bits ^ bits >> 1
}

/// The lowest bit alone.
#[inline(always)]
pub(crate) const fn lowest(bits: Word) -> Word {
    bits & bits.wrapping_neg()
}

/// The place of a word's only bit.
#[inline(always)]
pub(crate) const fn place_of(bit: Word) -> usize {
    (if BY_TABLE { place_by_table(bit as u32) } else { bit.trailing_zeros() }) as usize
}

/// The place of the lowest bit, and the other bits.
#[inline(always)]
pub(super) const fn split_lowest(bits: NonZeroUsize) -> (u32, Word) {
    let all: Word = bits.get();
    if BY_TABLE {
        return (place_by_table(lowest(all) as u32), all ^ lowest(all));
    }
    (bits.trailing_zeros(), all & (all - 1))
}

/// Clears the highest bit, and gives its place.
#[inline(always)]
pub(super) const fn take_highest(bits: &mut Word) -> u32 {
    if BY_TABLE {
        let highest: u32 = highest_alone(*bits as u32);
        *bits ^= highest as Word;
        return place_by_table(highest);
    }
    let place: u32 = bits.leading_zeros() ^ (WORD_BITS - 1);
    *bits ^= 1 << (place % WORD_BITS);
    place
}

#[cfg(test)]
mod tests {
    use super::{highest_alone, place_by_table};

    #[test]
    fn the_table_has_every_place() {
        for place in 0..32 {
            let bit: u32 = 1 << place;
            assert_eq!(place_by_table(bit), place);
            assert_eq!([bit, bit | 1, bit | (bit - 1)].map(highest_alone), [bit; 3]);
        }
    }
}

//! Bit twiddling on slices of words. Whatever lies outside a slice reads as zero.

use crate::board::{WORD_BITS, Word};

#[inline(always)]
pub(crate) const fn word_at(words: &[Word], index: usize) -> Word {
    if index < words.len() { words[index] } else { 0 }
}

/// The index of the word that holds `bit`, and its mask there.
#[inline(always)]
pub(crate) const fn locate(bit: u32) -> (usize, Word) {
    // A 16-bit `usize` would cut the index of a wrapped position short, but never to that of a
    // word which exists.
    ((bit / WORD_BITS) as usize, 1 << (bit % WORD_BITS))
}

#[inline(always)]
pub(crate) const fn has_bit(words: &[Word], bit: u32) -> bool {
    let (index, mask) = locate(bit);
    word_at(words, index) & mask != 0
}

/// Adds `bits` to word `index`, if there is one.
#[inline]
pub(crate) const fn add_bits(words: &mut [Word], index: usize, bits: Word) {
    if index < words.len() {
        words[index] |= bits;
    }
}

/// Clears `bit`, and tells whether it was set.
#[inline]
pub(crate) const fn take_bit(words: &mut [Word], bit: u32) -> bool {
    let (index, mask) = locate(bit);
    let present: bool = word_at(words, index) & mask != 0;
    if present {
        words[index] ^= mask;
    }
    present
}

/// Word `index` of the result of moving every bit up by `distance`, which may be negative.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn shifted(words: &[Word], index: usize, distance: i32) -> Word {
    let (high, low) = shifted_parts(words, index, distance);
    high | low
}

/// The same, as what comes from each of two words.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn shifted_parts(words: &[Word], index: usize, distance: i32) -> (Word, Word) {
    let source: usize = index.wrapping_sub((distance >> WORD_BITS.trailing_zeros()) as usize);
    match distance as u32 % WORD_BITS {
        0 => (word_at(words, source), 0),
        shift => (
            word_at(words, source) << shift,
            word_at(words, source.wrapping_sub(1)) >> (WORD_BITS - shift),
        ),
    }
}

/// The position of the lowest of `bits`, which are word `index` and not all zero.
#[inline]
pub(crate) const fn lowest_bit(index: usize, bits: Word) -> u32 {
    index as u32 * WORD_BITS + bits.trailing_zeros()
}

/// The position of the highest of `bits`, which are word `index` and not all zero.
#[inline]
pub(crate) const fn highest_bit(index: usize, bits: Word) -> u32 {
    index as u32 * WORD_BITS + (bits.leading_zeros() ^ (WORD_BITS - 1))
}

/// The word that starts at `bit`, which may be negative.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn bits_from(words: &[Word], bit: i32) -> Word {
    let (index, shift) = ((bit >> WORD_BITS.trailing_zeros()) as usize, bit as u32 % WORD_BITS);
    let (low, high) = if index < words.len().saturating_sub(1) {
        (words[index], words[index + 1])
    } else {
        (word_at(words, index), word_at(words, index.wrapping_add(1)))
    };
    // Two shifts, because one by a whole word would overflow.
    low >> shift | high << 1 << (WORD_BITS - 1 - shift)
}

/// Adds `bits` to the word that starts at `bit`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn add_bits_from(words: &mut [Word], bit: i32, bits: Word) {
    let (index, shift) = ((bit >> WORD_BITS.trailing_zeros()) as usize, bit as u32 % WORD_BITS);
    let (low, high) = (bits << shift, bits >> 1 >> (WORD_BITS - 1 - shift));
    if index < words.len().saturating_sub(1) {
        words[index] |= low;
        words[index + 1] |= high;
    } else {
        add_bits(words, index, low);
        add_bits(words, index.wrapping_add(1), high);
    }
}

/// The first bit that is set, from `bit` on.
#[inline]
pub(crate) const fn first_bit_from(words: &[Word], bit: u32) -> Option<u32> {
    let (mut index, mask) = locate(bit);
    let mut bits: Word = word_at(words, index) & mask.wrapping_neg();
    while bits == 0 {
        index += 1;
        if index >= words.len() {
            return None;
        }
        bits = words[index];
    }
    Some(lowest_bit(index, bits))
}

//! A set's byte form, which is the same on every target.

use core::fmt;

use super::HexSet;
use super::words::{add_bits_from, bits_from};
use crate::board::{Board, Kind, WORD_BITS, Word};
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::in_place::{Filled, Room, in_place};

/// Runs `$body` for the board's tiles in order, `$len` adjacent ones from `$bit` at a time, where
/// `$len` is from 1 to a word.
macro_rules! for_each_run {
    (|$bit:ident, $len:ident| $body:block) => {
        let mut row = 0;
        while row < B::SHAPE.frame.height {
            let (first_q, cells) = B::SHAPE.span(row);
            let (mut $bit, mut left) = (B::SHAPE.bit(first_q, row), cells as u32);
            while left > 0 {
                let (mut $len, mut are_tiles) = (if left < WORD_BITS { left } else { WORD_BITS }, true);
                if let Kind::Listed(_) = B::SHAPE.kind {
                    let tiles = bits_from(as_slice(B::ALL_WORDS), $bit);
                    are_tiles = tiles & 1 != 0;
                    let alike = if are_tiles { tiles.trailing_ones() } else { tiles.trailing_zeros() };
                    $len = if alike < $len { alike } else { $len };
                }
                if are_tiles $body
                ($bit, left) = ($bit + $len as i32, left - $len);
            }
            row += 1;
        }
    };
}

/// The byte form of a set on board `B`: a `[u8; HexSet::<B>::BYTES]`, which generic code can use
/// through `AsRef<[u8]>`.
pub type SetBytes<B> = <B as Board>::Bytes;

/// Why bytes are no [`HexSet`] or [`WallSet`](crate::WallSet) of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BytesError {
    /// There are too few or too many.
    Length {
        /// How many the board needs.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// A bit past the board's last tile is set.
    PastLastTile,
    /// A wall is on a part of the board's rim that is no seam.
    WallOnRim,
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "this board needs {expected} bytes, but there are {found}")
            }
            Self::PastLastTile => f.write_str("a bit past the board's last tile is set"),
            Self::WallOnRim => f.write_str("a wall is on the rim, where the board has no seam"),
        }
    }
}

impl core::error::Error for BytesError {}

impl<B: Board> HexSet<B> {
    /// The length of the byte form: `B::LEN` bits, rounded up.
    pub const BYTES: usize = B::SHAPE.bytes();

    /// The byte form: tile `i` is bit `i % 8` of byte `i / 8`, counted from the least significant.
    ///
    /// ```
    /// use hex_core::{HexSet, board};
    ///
    /// board!(Small = hexagon(1));
    /// assert_eq!(HexSet::<Small>::ALL.to_bytes(), [0x7f]);
    /// assert!(HexSet::<Small>::from_bytes(&[0xff]).is_err());
    /// ```
    #[must_use]
    pub const fn to_bytes(self) -> SetBytes<B> {
        let mut array: B::Bytes = filled(0);
        let bytes: &mut [u8] = as_mut_slice(&mut array);
        let (mut pending, mut count, mut written): (Word, u32, usize) = (0, 0, 0);
        for_each_run!(|bit, len| {
            let run = bits_from(self.words(), bit) & Word::MAX >> (WORD_BITS - len);
            pending |= run << count;
            count += len;
            if count >= WORD_BITS {
                if let Some((_, rest)) = bytes.split_at_mut_checked(written) {
                    if let Some(word) = rest.first_chunk_mut() {
                        *word = pending.to_le_bytes();
                    }
                }
                (written, count) = (written + size_of::<Word>(), count - WORD_BITS);
                pending = run >> 1 >> (len - count - 1);
            }
        });
        while written < bytes.len() {
            (bytes[written], pending, written) = (pending as u8, pending >> 8, written + 1);
        }
        array
    }

    /// Reads the form that [`to_bytes`](Self::to_bytes) writes.
    ///
    /// # Errors
    /// If the length is not [`BYTES`](Self::BYTES), or a bit past the last tile is set.
    pub const fn from_bytes(bytes: &[u8]) -> Result<Self, BytesError> {
        in_place!(|room| Self::from_bytes_in(bytes, room))
    }

    #[inline(never)]
    const fn from_bytes_in<'a>(
        bytes: &[u8],
        room: Room<'a, Result<Self, BytesError>>,
    ) -> Filled<'a, Result<Self, BytesError>> {
        if bytes.len() != Self::BYTES {
            return room
                .fill(Err(BytesError::Length { expected: Self::BYTES, found: bytes.len() }));
        }
        if B::LEN % 8 != 0 && bytes[Self::BYTES - 1] >> (B::LEN % 8) != 0 {
            return room.fill(Err(BytesError::PastLastTile));
        }
        let filled = room.fill(Ok(Self::EMPTY));
        let Ok(set) = filled.0 else { return filled };
        // `count` bits have been read from the bytes, and are yet to be placed.
        let (mut rest, mut pending, mut count): (&[u8], Word, u32) = (bytes, 0, 0);
        for_each_run!(|bit, len| {
            let mut run: Word = pending;
            if len > count {
                let word: Word = take_word(&mut rest);
                run |= word << count;
                (pending, count) = (word >> 1 >> (len - count - 1), count + WORD_BITS - len);
            } else {
                (pending, count) = (pending >> len, count - len);
            }
            add_bits_from(set.words_mut(), bit, run & Word::MAX >> (WORD_BITS - len));
        });
        filled
    }
}

/// The first word of `bytes`, or as much of one as is left.
#[inline]
const fn take_word(bytes: &mut &[u8]) -> Word {
    if let Some((word, rest)) = bytes.split_first_chunk() {
        *bytes = rest;
        return Word::from_le_bytes(*word);
    }
    let mut word: Word = 0;
    while let [rest @ .., last] = *bytes {
        (word, *bytes) = (word << 8 | *last as Word, rest);
    }
    word
}

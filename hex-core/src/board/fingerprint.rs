//! A number that tells one board from another. It is a stored form, so it can never change.

use super::shape::Kind;
use super::tables::for_each_tile;
use super::{Shape, WORD_BITS};

/// CRC-32's remainder for each byte. Only the compiler reads it.
const REMAINDERS: &[u32; 256] = &{
    let (mut remainders, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let (mut crc, mut bit) = (byte as u32, 0);
        while bit < 8 {
            (crc, bit) = (crc >> 1 ^ ((crc & 1) * 0xedb8_8320), bit + 1);
        }
        (remainders[byte], byte) = (crc, byte + 1);
    }
    remainders
};

impl Shape {
    /// The CRC-32 of each tile's q and r in reading order, as little-endian `i16`.
    #[must_use]
    pub const fn fingerprint(&self) -> u32 {
        let mut crc: u32 = !0;
        for_each_tile!(self, |_index, q, r, _bit| {
            crc ^= q as u16 as u32 | (r as u16 as u32) << 16;
            crc = crc >> 8 ^ REMAINDERS[crc as u8 as usize];
            crc = crc >> 8 ^ REMAINDERS[crc as u8 as usize];
            crc = crc >> 8 ^ REMAINDERS[crc as u8 as usize];
            crc = crc >> 8 ^ REMAINDERS[crc as u8 as usize];
        });
        !crc
    }
}

//! Small jobs on a floor of 32 by 32, as an expert writes them for that board alone.

use core::mem::MaybeUninit;

use hex_core::{HexDirection, HexMap, HexSet, table};

use crate::Floor32;

/// A bitboard that steps can shift: a row down is 34 bits on, and rows drift west.
pub type Words = [u32; 34];
/// A word for each row.
pub type Rows = [u32; 32];

const fn first_bit(row: usize) -> usize {
    34 * row - row / 2
}

pub fn words(set: &HexSet<Floor32>) -> Words {
    let mut words: Words = [0; 34];
    for bit in set.iter().map(|tile| first_bit(tile.index() / 32) + tile.index() % 32) {
        words[bit / 32] |= 1 << (bit % 32);
    }
    words
}

pub fn rows(set: &HexSet<Floor32>) -> Rows {
    let mut rows: Rows = [0; 32];
    set.iter().for_each(|tile| rows[tile.index() / 32] |= 1 << (tile.index() % 32));
    rows
}

#[inline(never)]
pub fn from_bytes(bytes: &[u8; 128], words: &mut Words) {
    *words = [0; 34];
    for (row, four) in bytes.as_chunks::<4>().0.iter().enumerate() {
        let (tiles, index, shift) =
            (u32::from_le_bytes(*four), first_bit(row) / 32, first_bit(row) % 32);
        // SAFETY: the last row starts in word 32.
        unsafe {
            *words.get_unchecked_mut(index) |= tiles << shift;
            *words.get_unchecked_mut(index + 1) |= tiles >> 1 >> (31 - shift);
        }
    }
}

#[inline(never)]
pub fn intersect(words: &mut Words, others: &Words) {
    words.iter_mut().zip(others).for_each(|(word, other)| *word &= other);
}

static AROUND: HexMap<Floor32, [u16; 6]> = table!(
    Floor32,
    |tile| table!(from HexDirection::ALL, |way| tile.wrapping_neighbor(way).index() as u16)
);

/// A recursion over at most 255 pieces on the torus, by a table of neighbors. It clears no array.
struct Hive<'a> {
    pieces: &'a Rows,
    unseen: Rows,
    cuts: &'a mut Rows,
    /// Set for each piece that has been seen.
    depths: [MaybeUninit<u8>; 1024],
}

impl Hive<'_> {
    /// The least depth that a step leads to, from `tile` or from below it.
    fn visit(&mut self, tile: usize, depth: u8) -> u8 {
        let (tile, mut least, mut branches): (usize, u8, u8) = (tile % 1024, depth, 0);
        self.unseen[tile / 32] ^= 1 << (tile % 32);
        self.depths[tile].write(depth);
        for &next in &AROUND.as_slice()[tile] {
            let (next, mask) = (usize::from(next) % 1024, 1 << (next % 32));
            if self.pieces[next / 32] & mask == 0 {
                continue;
            }
            if self.unseen[next / 32] & mask == 0 {
                // SAFETY: the piece has been seen.
                least = least.min(unsafe { self.depths[next].assume_init() });
            } else {
                let below: u8 = self.visit(next, depth + 1);
                branches += u8::from(below >= depth);
                least = least.min(below);
            }
        }
        if branches > u8::from(depth == 0) {
            self.cuts[tile / 32] |= 1 << (tile % 32);
        }
        least
    }
}

#[inline(never)]
pub fn chokepoints(pieces: &Rows, cuts: &mut Rows) {
    *cuts = [0; 32];
    let mut hive = Hive { pieces, unseen: *pieces, cuts, depths: [MaybeUninit::uninit(); 1024] };
    for row in 0..32 {
        while hive.unseen[row] != 0 {
            hive.visit(32 * row + hive.unseen[row].trailing_zeros() as usize, 0);
        }
    }
}

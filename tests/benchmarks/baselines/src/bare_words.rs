//! Jobs on a whole board of radius 8, as an expert writes them on bare words of 32 bits. A row down
//! is 18 bits on, which leaves a spare bit between rows.

use hex_core::{Hex, HexDirection, HexMap, HexSet, HexVector, Tile, WallSet};

use crate::Radius8;

const WORDS: usize = 10;
pub type Words = [u32; WORDS];
/// For east, southwest and southeast, the tiles with a wall that way.
pub type Walls = [Words; 3];

const SIDES: [HexDirection; 3] = [HexDirection::E, HexDirection::SW, HexDirection::SE];

static BOARD: Words = words(&HexSet::ALL);
/// For each of `SIDES`, the tiles that have a neighbor that way.
static INNER: Walls =
    hex_core::table!(from SIDES, |side| words(&HexSet::ALL.shift(side.opposite())));
/// The two bits of each edge on the seams.
static SEAMS: [[u16; 2]; 51] = {
    let (mut seams, mut len) = ([[0; 2]; 51], 0);
    hex_core::table!(
        Radius8,
        |tile| hex_core::table!(from SIDES, |side| if tile.neighbor(side).is_none() {
            seams[len] = [bit(tile.hex()) as u16, bit(tile.wrapping_neighbor(side).hex()) as u16];
            len += 1;
        })
    );
    seams
};
/// For each row, the index that the tile with q = 0 has.
static ROWS: [i16; 17] = {
    let (mut rows, mut row) = ([0; 17], 0);
    while row < 17 {
        rows[row] = Tile::<Radius8>::new(Hex::new(0, row as i16 - 8)).unwrap().index() as i16;
        row += 1;
    }
    rows
};

const fn bit(hex: Hex) -> usize {
    ((hex.r + 8) * 18 + hex.q) as usize
}

pub const fn words(set: &HexSet<Radius8>) -> Words {
    let (mut words, mut tiles) = ([0; WORDS], set.iter());
    while let Some(tile) = tiles.next() {
        words[bit(tile.hex()) / 32] |= 1 << (bit(tile.hex()) % 32);
    }
    words
}

/// Those that are between two tiles.
pub fn walls(walls: &WallSet<Radius8>) -> Walls {
    SIDES.map(|side| {
        words(&HexSet::from_fn(|tile| tile.neighbor(side).is_some() && walls.contains(tile, side)))
    })
}

#[inline(always)]
fn neighbors(before: u32, here: u32, after: u32) -> [u32; 6] {
    let (up, down) =
        (|by: u32| here << by | before >> (32 - by), |by: u32| here >> by | after << (32 - by));
    [up(1), down(1), up(17), down(17), up(18), down(18)]
}

/// Calls `each` with the index of each word, and its neighbors in `set`.
#[inline(always)]
fn sweep(set: &Words, mut each: impl FnMut(usize, [u32; 6])) {
    let (mut before, mut here) = (0, set[0]);
    for index in 0..WORDS {
        let after = if index + 1 < WORDS { set[index + 1] } else { 0 };
        each(index, neighbors(before, here, after));
        (before, here) = (here, after);
    }
}

#[inline(always)]
fn digits([a, b, c, d, e, f]: [u32; 6]) -> [u32; 3] {
    let add = |a: u32, b: u32, c: u32| (a ^ b ^ c, a & b | (a ^ b) & c);
    let ((first, x), (second, y)) = (add(a, b, c), add(d, e, f));
    let (twos, fours) = add(x, y, first & second);
    [first ^ second, twos, fours]
}

/// The tiles with exactly two neighbors in `live`.
#[inline(never)]
pub fn two_neighbors(live: &Words) -> Words {
    let mut found = [0; WORDS];
    sweep(live, |index, neighbors| {
        let [ones, twos, fours] = digits(neighbors);
        found[index] = twos & !(ones | fours) & BOARD[index];
    });
    found
}

#[inline(never)]
pub fn two_neighbors_on_a_torus(live: &Words) -> Words {
    // Padded to a power of two, so that a mask stands in for a bounds check.
    let (mut counts, mut padded) = ([[0; 3]; 16], [0; 16]);
    padded[..WORDS].copy_from_slice(live);
    sweep(live, |index, neighbors| counts[index] = digits(neighbors));
    let mut count = |from: u16, to: u16| {
        if padded[to as usize / 32 % 16] >> (to % 32) & 1 != 0 {
            let ([ones, twos, fours], mask) =
                (&mut counts[from as usize / 32 % 16], 1 << (from % 32));
            (*ones, *twos, *fours) =
                (*ones ^ mask, *twos ^ *ones & mask, *fours | *ones & *twos & mask);
        }
    };
    for &[a, b] in &SEAMS {
        count(a, b);
        count(b, a);
    }
    let mut found = BOARD;
    for (word, [ones, twos, fours]) in found.iter_mut().zip(&counts) {
        *word &= twos & !(ones | fours);
    }
    found
}

/// Both sides grow in one loop a level.
#[inline(never)]
pub fn territories(open: &Words, ours: &Words, theirs: &Words) -> [Words; 2] {
    let (mut ours, mut theirs, mut free) = (*ours, *theirs, *open);
    (0..WORDS).for_each(|index| free[index] &= !(ours[index] | theirs[index]));
    // Two steps that differ by one bit share a shift.
    let near = |before: u32, here: u32, after: u32| {
        let (east, west) = (here | here << 1 | before >> 31, here | here >> 1 | after << 31);
        east | west
            | east << 17
            | west >> 17
            | (before | before << 1) >> 15
            | (after | after >> 1) << 15
    };
    let mut gained = 1;
    while gained != 0 {
        let (mut our_last, mut their_last) = (0, 0);
        gained = 0;
        for index in 0..WORDS {
            let (us, them) = (ours[index], theirs[index]);
            if free[index] != 0 {
                let after = |set: &Words| if index + 1 < WORDS { set[index + 1] } else { 0 };
                let won = near(our_last, us, after(&ours)) & free[index];
                let lost = near(their_last, them, after(&theirs)) & free[index];
                (ours[index], theirs[index]) = (us | won, them | lost);
                free[index] ^= won | lost;
                gained |= won | lost;
            }
            (our_last, their_last) = (us, them);
        }
    }
    for index in 0..WORDS {
        (ours[index], theirs[index]) = (ours[index] & !theirs[index], theirs[index] & !ours[index]);
    }
    [ours, theirs]
}

/// It copies a row at a time.
#[inline(never)]
pub fn translate_bytes(
    map: &HexMap<Radius8, u8>,
    HexVector { q, r }: HexVector,
    fill: u8,
) -> [u8; 217] {
    let (mut moved, q, r) = ([fill; 217], i32::from(q), i32::from(r));
    for row in (-8).max(-8 - r)..9.min(9 - r) {
        let first = (-8 - row.min(0)).max(-8 - (row + r).min(0) - q);
        let end = (9 - row.max(0)).min(9 - (row + r).max(0) - q);
        if first < end {
            let index = |row: i32, q: i32| (i32::from(ROWS[(row + 8) as usize]) + q) as usize;
            let (from, to, len) =
                (index(row, first), index(row + r, first + q), (end - first) as usize);
            moved[to..to + len].copy_from_slice(&map.as_slice()[from..from + len]);
        }
    }
    moved
}

/// It shifts whole words, once for each step of a shortest way.
#[inline(never)]
pub fn translate_walls(walls: &Walls, HexVector { mut q, mut r }: HexVector) -> Walls {
    let mut walls = *walls;
    while (q, r) != (0, 0) {
        let step =
            if q.signum() == r.signum() { (q.signum(), 0) } else { (q.signum(), r.signum()) };
        let by = step.0 + 18 * step.1;
        for (words, inner) in walls.iter_mut().zip(&INNER) {
            let mut carry = 0;
            if by > 0 {
                for (word, inner) in words.iter_mut().zip(inner) {
                    (*word, carry) = ((*word << by | carry) & inner, *word >> (32 - by));
                }
            } else {
                for (word, inner) in words.iter_mut().zip(inner).rev() {
                    (*word, carry) = ((*word >> -by | carry) & inner, *word << (32 + by));
                }
            }
        }
        (q, r) = (q - step.0, r - step.1);
    }
    walls
}

#[inline(never)]
pub fn intersect(set: &mut Words, other: &Words) {
    macro_rules! each {
        ($($index:literal)*) => { $(set[$index] &= other[$index];)* };
    }
    each!(0 1 2 3 4 5 6 7 8 9);
}

#[inline(never)]
pub fn intersection(set: &Words, other: &Words) -> Words {
    macro_rules! each {
        ($($index:literal)*) => { [$(set[$index] & other[$index]),*] };
    }
    each!(0 1 2 3 4 5 6 7 8 9)
}

/// Calls `visit` with the index of each tile.
#[inline(always)]
pub fn for_each(words: &Words, mut visit: impl FnMut(usize)) {
    static INDICES: [u8; 32 * WORDS] = {
        let mut indices = [0; 32 * WORDS];
        hex_core::table!(Radius8, |tile| indices[bit(tile.hex())] = tile.index() as u8);
        indices
    };
    for (&word, indices) in words.iter().zip(INDICES.as_chunks::<32>().0) {
        let mut bits: u32 = word;
        while bits != 0 {
            visit(indices[bits.trailing_zeros() as usize].into());
            bits &= bits - 1;
        }
    }
}

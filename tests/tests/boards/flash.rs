//! Wall bytes and fingerprints. They are stored forms, so the values here never change.

use fastrand::Rng;
use hex_core::{Board, BytesError, Hex, HexDirection, HexSet, Tile, WallSet};
use hex_core::{board, dir, hex, tile, wall_set};
use hex_tests::on_every_board;
use hex_tests::support::{Arena, Dot, FlatOdd, Moat, Rectangle, Small, Triangle, random_walls};

#[test]
fn wall_bytes_are_pinned() {
    let inner = wall_set!(Small, "o . o\n. . \\ .\no . o | o\n. . / .\no . o");
    assert_eq!(inner.to_bytes(), [0x08, 0x02, 0x08]);
    board!(Field = rectangle(5, 2));
    let mut walls = WallSet::EMPTY;
    walls.insert(tile!(Field, 4, 1), dir!(W));
    walls.insert(tile!(Field, 0, 0), dir!(W));
    walls.insert(tile!(Field, 1, 1), dir!(NW));
    walls.insert(tile!(Field, 2, 0), dir!(SW));
    assert_eq!(walls.to_bytes(), [0x10, 0x01, 0x04, 0x00, 0x02, 0x00]);
    assert_eq!(WallSet::<Small>::ALL.to_bytes(), [0x7f; 3]);
}

#[test]
fn wall_bytes_have_a_bit_for_each_wall() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(8);
        for walls in [WallSet::<B>::EMPTY, random_walls(rng, 40), WallSet::ALL] {
            let mut expected = vec![0_u8; 3 * B::LEN.div_ceil(8)];
            for (bytes, side) in expected.chunks_mut(B::LEN.div_ceil(8)).zip([0, 4, 5]) {
                let mut left = walls;
                for tile in Tile::all().filter(|&tile| left.remove(tile, HexDirection::ALL[side])) {
                    bytes[tile.index() / 8] |= 1 << (tile.index() % 8);
                }
            }
            assert_eq!(walls.to_bytes().as_ref(), expected);
            assert_eq!(WallSet::from_bytes(&expected), Ok(walls));
        }
    }
    on_every_board!(check);
}

#[test]
fn bytes_that_are_no_walls_are_refused() {
    board!(Wedge = triangle(2));
    let read = WallSet::<Wedge>::from_bytes;
    assert_eq!(read(&[0; 2]), Err(BytesError::Length { expected: 3, found: 2 }));
    assert_eq!(read(&[0; 4]), Err(BytesError::Length { expected: 3, found: 4 }));
    assert_eq!(read(&[0, 0, 8]), Err(BytesError::PastLastTile));
    for rim in [[2, 0, 0], [0, 1, 0], [0, 0, 4]] {
        assert_eq!(read(&rim), Err(BytesError::WallOnRim));
    }
    let erased = [0xff; 3 * HexSet::<Arena>::BYTES];
    assert_eq!(WallSet::<Arena>::from_bytes(&erased), Err(BytesError::PastLastTile));
}

/// The values are from Python's `zlib.crc32`.
#[test]
fn fingerprints_are_pinned() {
    let found = [Dot::FINGERPRINT, Small::FINGERPRINT, Arena::FINGERPRINT, Moat::FINGERPRINT];
    assert_eq!(found, [0x2144_df1c, 0x890b_001c, 0x8be0_1dee, 0xf0a3_e2af]);
    let found = [Rectangle::FINGERPRINT, FlatOdd::FINGERPRINT, Triangle::FINGERPRINT];
    assert_eq!(found, [0x8e7a_fab3, 0x30a3_6bc8, 0x5372_769f]);
}

#[test]
fn a_fingerprint_is_the_crc_of_the_positions() {
    fn check<B: Board>() {
        let numbers = Tile::<B>::all().flat_map(|tile| [tile.hex().q, tile.hex().r]);
        let bits = numbers.flat_map(|number| (0..16).map(move |bit| number >> bit & 1 == 1));
        let step = |crc: u32, bit| crc >> 1 ^ if (crc & 1 == 1) == bit { 0 } else { 0xedb8_8320 };
        assert_eq!(B::FINGERPRINT, !bits.fold(!0, step));
    }
    on_every_board!(check);
}

#[test]
fn a_fingerprint_depends_on_the_positions_alone() {
    board!(Walked = flat from Hex::ORIGIN.spiral(8));
    board!(Moved = from hex!(1, 0).range(8));
    board!(Tall = rectangle(8, 6));
    assert_eq!(Walked::FINGERPRINT, Arena::FINGERPRINT);
    assert_ne!(Moved::FINGERPRINT, Arena::FINGERPRINT);
    assert_ne!(Tall::FINGERPRINT, Rectangle::FINGERPRINT);
}

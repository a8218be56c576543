// error: generic code does not know how many tiles its board has
use hex_core::{Board, HexMap};

fn map<B: Board, const N: usize>(values: [u8; N]) -> HexMap<B, u8> {
    HexMap::from_array(values)
}

fn main() {}

// error: generic code does not know how many tiles its board has
use hex_core::{Board, HexMap};

fn first<B: Board>(map: &HexMap<B, u8>) -> u8 {
    map.to_array()[0]
}

fn main() {}

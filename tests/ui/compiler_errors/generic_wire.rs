// error: generic code does not know how many tiles its board has
use hex_core::{Board, Tile, dir};

fn start<B: Board>() -> Tile<B> {
    Tile::<B>::back_and_forth(dir!(E), dir!(SE))[0]
}

fn main() {}

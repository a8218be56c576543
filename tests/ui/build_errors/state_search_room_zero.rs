// error: a `StateSearch` needs room for its start
use hex_core::{StateSearch, board};

board!(Dot = hexagon(0));

fn main() {
    let _ = StateSearch::<Dot, 0>::new();
}

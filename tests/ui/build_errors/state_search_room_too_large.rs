// error: a `StateSearch` has room for 65,535 spots at most
use hex_core::{StateSearch, board};

board!(Dot = hexagon(0));

fn main() {
    let _ = StateSearch::<Dot, 65_536>::new();
}

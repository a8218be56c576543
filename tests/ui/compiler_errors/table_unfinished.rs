// error: unexpected token
use hex_core::{board, table};

board!(Dot = hexagon(0));

fn main() {
    let _ = table!(Dot, |t| t.);
}

// error: E0453
#![forbid(long_running_const_eval)]
use hex_core::{board, table};

board!(Dot = hexagon(0));

fn main() {
    let _ = table!(Dot, |_| 0);
}

use hex_core::{board, wall_set};

board!(Small = hexagon(1));

fn main() {
    let _ = wall_set!(Small);
}

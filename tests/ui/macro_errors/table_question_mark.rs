use hex_core::{board, table};

board!(Arena = hexagon(8));

fn main() {
    let _ = table!(Arena, |t| t.index().checked_sub(1)?);
}

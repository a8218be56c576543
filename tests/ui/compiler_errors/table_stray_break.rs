// error: E0695
use hex_core::{board, table};

board!(Arena = hexagon(8));

fn main() {
    let _ = table!(Arena, |t| if t.index() > 0 { break } else { 0 });
}

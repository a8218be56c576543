// error: rectangle(40000, 1) reaches past coordinate 32767
use hex_core::board;

board!(Arena = rectangle(40_000, 1));

fn main() {}

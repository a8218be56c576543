// error: the board of 1200 tiles is too sparse
hex_core::board!(Moat = from hex_core::Hex::ORIGIN.ring(200));

fn main() {}

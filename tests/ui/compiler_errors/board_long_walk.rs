// error: this board has 3003001 tiles: the limit is 65,535
hex_core::board!(Plain = from hex_core::Hex::ORIGIN.range(1000));

fn main() {}

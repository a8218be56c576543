// error: expected a walk
hex_core::board!(Dot = from hex_core::Hex::ORIGIN);

fn main() {}

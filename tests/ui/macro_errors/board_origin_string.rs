hex_core::board!(Cave = drawn("@ .", origin = "@"));

fn main() {}

hex_core::board!(Screen = rectangle(4, 3, 2));

fn main() {}

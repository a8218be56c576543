use hex_core::board;

board!(Field = rectangle(7, 5, flat));

fn main() {}

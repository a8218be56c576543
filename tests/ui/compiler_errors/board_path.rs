// error: if this is the path of a file, put it in `include_str!(..)`
use hex_core::board;

board!(Cave = drawn("../my levels/1.txt"));

fn main() {}

// error: line 2, column 1: '#' lies between two tiles: move it one column
hex_core::board!(Cave = drawn("# #\n# #"));

fn main() {}

// error: the drawing has no '@'
hex_core::board!(Cave = drawn("# #", origin = '@'));

fn main() {}

// error: no backslash before it, or put the literal or `include_str!(..)` directly in the macro
const TRAPEZOID: &str = "\
  # #
 # # #
# # # #";
hex_core::board!(Cave = drawn(TRAPEZOID));

fn main() {}

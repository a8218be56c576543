hex_core::board!(Cave = drawn("\
      . .
     . . ."));

fn main() {}

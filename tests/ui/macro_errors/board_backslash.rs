hex_core::board!(Cave = drawn(". .\n\
                              . . ."));

fn main() {}

hex_core::board!(Half = from |hex| hex.q > 0);

fn main() {}

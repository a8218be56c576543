// error: the pitch is 0
use hex_core::Layout;

const FLOOR: Layout = Layout::new(0);

fn main() {}

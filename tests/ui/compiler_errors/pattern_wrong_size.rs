// error: E0308
use hex_core::pattern;

const HOOK: hex_core::Pattern<4> = pattern!("# # #");

fn main() {
    let _ = HOOK;
}

// error: q is 65537, outside the range -32768..=32767
use hex_core::hex;

const FAR: u32 = 65537;

fn main() {
    let _ = hex!(FAR, 0);
}

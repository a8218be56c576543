// error: the list is empty: a table needs at least one entry
use hex_core::table;

fn main() {
    let _ = table!(from [0u8; 0], |n| n);
}

use hex_core::table;

fn main() {
    let _ = table!(from |d| d);
}

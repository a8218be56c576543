use hex_core::tile;

fn main() {
    let _ = tile!(7, 0);
}

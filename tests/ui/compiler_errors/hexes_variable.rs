// error: iterate over the walk itself
fn main() {
    let _ = |center: hex_core::Hex| hex_core::hexes!(center.ring(1));
}

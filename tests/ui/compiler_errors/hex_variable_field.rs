// error: call `Hex::new(q, r)`
fn main() {
    let _ = |at: hex_core::Hex| hex_core::hex!(q = at.q + 1, s = -at.r.abs());
}

// error: call `HexVector::new(q, r)`
fn main() {
    let _ = |r: i16| hex_core::vector!(0, r);
}

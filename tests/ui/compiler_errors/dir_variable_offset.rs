// error: call `HexDirection::from_vector`
fn main() {
    let _ = |q: i16, r: i16| hex_core::dir!(q, r);
}

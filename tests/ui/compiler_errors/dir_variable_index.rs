// error: call `HexDirection::from_index`
fn main() {
    let _ = |turns: u8| hex_core::dir!(turns % 6);
}

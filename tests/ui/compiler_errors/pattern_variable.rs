// error: write it in the macro, or make it a const
fn main() {
    let _ = |text: &str| hex_core::pattern!(text);
}

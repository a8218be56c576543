// error: call `core::iter::repeat_n`
fn main() {
    let _ = |steps: usize| hex_core::route!(E * steps, NE);
}

// error: `hex!` takes literals and consts: with a variable, call `Hex::new(q, r)`
fn main() {
    let _ = |q: i16, r: i16| hex_core::hex!(q, r);
}

// error: call the type's `parse`
hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = |text: &str| hex_core::hex_set!(Arena, text);
}

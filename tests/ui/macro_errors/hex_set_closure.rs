hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = hex_core::hex_set!(Arena, |t| t.index() > 3);
}

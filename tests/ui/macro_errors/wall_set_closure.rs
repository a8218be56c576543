hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = hex_core::wall_set!(Arena, |edge| true);
}

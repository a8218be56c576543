hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = hex_core::hex_map!(Arena, ". .", |symbol| symbol == '.');
}

use hex_core::packed_routes;

fn main() {
    let _ = packed_routes!(Floor);
}

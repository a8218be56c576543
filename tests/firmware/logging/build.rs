//! Links defmt's table of strings.

fn main() {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
}

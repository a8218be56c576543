//! The library's modules depend one way, in the order that the design page gives.

use std::fs;
use std::path::Path;

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn modules_use_only_those_to_their_left() {
    let order = include_str!("../../docs/reference/design.md")
        .lines()
        .find(|line| line.starts_with("support →"))
        .unwrap();
    let layers: Vec<Vec<_>> = order.split(" → ").map(|layer| layer.split(", ").collect()).collect();
    for (depth, layer) in layers.iter().enumerate() {
        for module in layer {
            let text =
                source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../hex-core/src").join(module));
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split([':', ')']).next().unwrap();
                assert!(
                    used == *module || layers[..depth].concat().contains(&used),
                    "{module} uses {used}"
                );
            }
        }
    }
}

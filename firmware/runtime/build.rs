//! Hands the linker the memory map of the target's machine.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let architecture: String = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    let out: PathBuf = env::var_os("OUT_DIR").unwrap().into();
    fs::copy(format!("memory/{architecture}.x"), out.join("memory.x"))?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}

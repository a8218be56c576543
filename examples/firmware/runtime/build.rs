//! Hands the linker the memory map of the target's machine.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let architecture: String = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
    let out: PathBuf = env::var_os("OUT_DIR").unwrap().into();
    let mut memory = fs::read_to_string(format!("memory/{architecture}.x"))?;
    if cfg!(feature = "imaginary-flash") {
        memory = memory.replace("256K", "64M");
    }
    fs::write(out.join("memory.x"), memory)?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}

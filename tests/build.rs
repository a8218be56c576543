//! Turns each recipe of the manual into a macro, so that `tests/recipes` runs the page's own code.
//!
//! The macro is named for the recipe's heading, and holds its code up to the end of its last
//! function. What follows that is an example, which the doctests run.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const PAGES: [&str; 2] = ["../docs/guide/moves.md", "../docs/reference/recipes.md"];

fn macro_name(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "_").replace(|c: char| c != '_' && !c.is_alphanumeric(), "")
}

fn without_example(code: &str) -> Option<&str> {
    let function: usize = code.rfind("\nfn ").max(code.rfind("\nconst fn "))?;
    Some(&code[..function + code[function..].find("\n}")? + 2])
}

fn main() {
    let mut macros: String = String::new();
    for page in PAGES {
        println!("cargo::rerun-if-changed={page}");
        for section in fs::read_to_string(page).unwrap().split("\n## ") {
            let heading: &str = section.lines().next().unwrap();
            for block in section.split("```").filter(|block| block.starts_with("rust")) {
                let code: &str = without_example(block.split_once('\n').unwrap().1)
                    .unwrap_or_else(|| panic!("the recipe `{heading}` needs a function to test"));
                writeln!(macros, "macro_rules! {} {{ () => {{\n{code}\n}} }}", macro_name(heading))
                    .unwrap();
            }
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("recipes.rs"), macros).unwrap();
}

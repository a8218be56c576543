//! What the compiler says to a user. Each file under `ui/` holds one mistake, or none.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// We word these errors in full, so they are snapshots.
#[test]
fn errors_that_the_macros_find() {
    trybuild::TestCases::new().compile_fail("ui/macro_errors/*.rs");
}

/// Apart from the failing cases: one passing case makes trybuild build rather than check.
#[test]
fn programs_that_compile() {
    trybuild::TestCases::new().pass("ui/pass/*.rs");
}

/// The compiler frames these, in words that change with its version. So each file's first line
/// gives a part of the one error that `cargo check` must report, or its code.
#[test]
fn errors_that_the_compiler_finds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/compiler_errors");
    let cases: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let errors = check(&cases);
    let mut failures = String::new();
    for case in &cases {
        let source = fs::read_to_string(case).unwrap();
        let expected = source.lines().next().unwrap().strip_prefix("// error: ").unwrap();
        match errors.get(name(case)).map(Vec::as_slice) {
            Some([only]) if only.contains(expected) => {}
            found => {
                let found = found.unwrap_or_default().concat();
                writeln!(
                    failures,
                    "{}: expected one error with `{expected}`:\n{found}",
                    name(case)
                )
                .unwrap();
            }
        }
    }
    assert!(!cases.is_empty() && failures.is_empty(), "{failures}");
}

#[test]
fn the_manual_quotes_real_errors() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["ui/macro_errors", "ui/compiler_errors"]
        .map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let known: String = files
        .into_iter()
        .flatten()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let tables =
        include_str!("../../docs/macros.md").split("| mistake | error |\n| --- | --- |\n").skip(1);
    let rows = tables.flat_map(|table| table.lines().take_while(|line| !line.is_empty()));
    let mut quotes: Vec<_> =
        rows.map(|row| row.trim_end_matches(" |").rsplit(" | ").next().unwrap()).collect();
    quotes
        .extend(include_str!("../../README.md").lines().filter(|line| line.starts_with("error:")));
    assert!(quotes.len() > 30);
    for quote in quotes {
        assert!(known.contains(&quote.replace("\\|", "|")), "{quote}");
    }
}

fn name(case: &Path) -> &str {
    case.file_stem().unwrap().to_str().unwrap()
}

/// The errors of each case, checked as a binary of a scratch package.
fn check(cases: &[PathBuf]) -> BTreeMap<String, Vec<String>> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiler-errors");
    let mut manifest = format!(
        "[package]\nname = 'cases'\nedition = '2024'\n[workspace]\n[dependencies]\nhex-core.path = '{}'\n",
        workspace.join("hex-core").display()
    );
    for case in cases {
        writeln!(manifest, "[[bin]]\nname = '{}'\npath = '{}'", name(case), case.display())
            .unwrap();
    }
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(workspace.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["check", "--offline", "--bins", "--keep-going", "--message-format=json"])
        .args(["--target-dir", "target"])
        .current_dir(package)
        .output()
        .unwrap();

    let mut errors = BTreeMap::<String, Vec<String>>::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let message = &record["message"];
        if message["level"] == "error" {
            // Not the rendered text: that quotes source, which could hold the expected words.
            let text = format!(
                "{} {} {}\n",
                message["code"]["code"],
                message["message"].as_str().unwrap(),
                message["spans"][0]["label"]
            );
            errors.entry(record["target"]["name"].as_str().unwrap().into()).or_default().push(text);
        }
    }
    assert!(!errors.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    errors
}

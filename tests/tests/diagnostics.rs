//! What the compiler says to a user. Each file under `ui/` holds one mistake, or none.
//!
//! All of them are binaries of one scratch package, so the library is compiled once.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// We word these errors in full, so they are snapshots. `SNAPSHOTS=overwrite` records them anew.
#[test]
fn errors_that_the_macros_find() {
    let mut failures = String::new();
    for (case, messages) in check("macro_errors") {
        let rendered = messages.iter().map(|message| message["rendered"].as_str().unwrap());
        let found = rendered.collect::<String>().replace(&format!("{ROOT}/"), "");
        let snapshot = case.with_extension("stderr");
        if env::var_os("SNAPSHOTS").is_some_and(|mode| mode == "overwrite") {
            fs::write(&snapshot, format!("{}\n", found.trim_end())).unwrap();
        }
        let expected = fs::read_to_string(snapshot).unwrap_or_default();
        if !found.starts_with("error") || found.trim_end() != expected.trim_end() {
            writeln!(failures, "{}: expected\n{expected}\nfound\n{found}", name(&case)).unwrap();
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn programs_that_compile() {
    for case in cases("pass") {
        let output = cargo(&["run", "--bin", &name(&case)]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

/// The compiler frames these, in words that change with its version. So each file's first line
/// gives a part of the one error that `cargo check` must report, or its code.
#[test]
fn errors_that_the_compiler_finds() {
    let mut failures = String::new();
    for (case, messages) in check("compiler_errors") {
        let source = fs::read_to_string(&case).unwrap();
        let expected = source.lines().next().unwrap().strip_prefix("// error: ").unwrap();
        // Not the rendered text: that quotes source, which could hold the expected words.
        let errors: Vec<_> = messages
            .iter()
            .filter(|message| message["level"] == "error")
            .map(|error| {
                let text = error["message"].as_str().unwrap();
                format!("{} {text} {}\n", error["code"]["code"], error["spans"][0]["label"])
            })
            .collect();
        if !matches!(errors.as_slice(), [only] if only.contains(expected)) {
            let (name, found) = (name(&case), errors.concat());
            writeln!(failures, "{name}: expected one error with `{expected}`:\n{found}").unwrap();
        }
    }
    assert!(failures.is_empty(), "{failures}");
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

fn cases(folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(Path::new(ROOT).join("ui").join(folder)).unwrap();
    let cases: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect();
    assert!(!cases.is_empty());
    cases
}

fn name(case: &Path) -> String {
    let parts =
        [case.parent().unwrap(), case].map(|path| path.file_stem().unwrap().to_str().unwrap());
    parts.join("-")
}

static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| {
    let workspace = Path::new(ROOT).parent().unwrap();
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui");
    let mut manifest = format!(
        "[package]\nname = 'cases'\nedition = '2024'\n[workspace]\n[dependencies]\nhex-core.path = '{}'\n",
        workspace.join("hex-core").display()
    );
    for case in ["macro_errors", "compiler_errors", "pass"].into_iter().flat_map(cases) {
        writeln!(manifest, "[[bin]]\nname = '{}'\npath = '{}'", name(&case), case.display())
            .unwrap();
    }
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(workspace.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    package
});

fn cargo(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO"))
        .args(arguments)
        .args(["--offline", "--target-dir", "target"])
        .current_dir(&*PACKAGE)
        .output()
        .unwrap()
}

/// The errors and warnings of `cargo check` for each case in `folder`.
fn check(folder: &str) -> Vec<(PathBuf, Vec<Value>)> {
    let output =
        cargo(&["check", "--bin", &format!("{folder}-*"), "--keep-going", "--message-format=json"]);
    let mut messages = BTreeMap::<String, Vec<Value>>::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let mut record: Value = serde_json::from_str(line).unwrap();
        let message = record["message"].take();
        if message["level"] == "error" || message["level"] == "warning" {
            messages
                .entry(record["target"]["name"].as_str().unwrap().into())
                .or_default()
                .push(message);
        }
    }
    assert!(!messages.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    let with_messages = |case: PathBuf| {
        let messages = messages.remove(&name(&case)).unwrap_or_default();
        (case, messages)
    };
    cases(folder).into_iter().map(with_messages).collect()
}

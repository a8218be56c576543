//! What the compiler says to a user. Each case is a program with one mistake.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn errors_that_the_macros_word() {
    trybuild::TestCases::new().compile_fail("macro_errors/*.rs");
}

#[test]
fn errors_that_the_compiler_words() {
    expect_one_error_each("check", "compiler_errors");
}

#[test]
fn errors_that_only_a_build_finds() {
    expect_one_error_each("build", "build_errors");
}

#[test]
fn a_huge_argument_gets_a_short_error() {
    let (digits, limit) = ("7".repeat(100_000), "has 100000 characters: the limit is 256");
    let calls = [
        ("hex!(#, 0)", limit),
        ("vector!(0, -#)", limit),
        ("dir!(#)", limit),
        ("route!(E * (1 + #))", limit),
        ("tile!(Small, #, 0)", limit),
        ("tile!(Small, column = #, row = 0)", limit),
        ("hexes!(Hex::ORIGIN.ring(#))", limit),
        ("table!(Small, |t| #)", limit),
        ("hex_map!(Small, { _ => # })", limit),
        ("{ board!(Large = hexagon(#)); }", limit),
        ("hex!(\"#\", 0)", "q must be a whole number"),
        ("hex!(q# = 1, r = 0)", "7` is no axis"),
    ];
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge_sources");
    fs::create_dir_all(&folder).unwrap();
    let mut source = String::from("use hex_core::*; board!(Small = hexagon(1)); fn main() {\n");
    for (call, _) in calls {
        writeln!(source, "let _ = {};", call.replace('#', &digits)).unwrap();
    }
    fs::write(folder.join("huge.rs"), source + "}").unwrap();
    let report = compile("check", "huge_arguments", &[folder.join("huge.rs")]);
    for (line, (call, expected)) in (2..).zip(calls) {
        let error = report.lines().find(|error| error.contains(&format!("huge.rs:{line}:")));
        assert!(error.is_some_and(|error| error.contains(expected)), "{call}: {error:?}");
    }
    assert!(report.lines().all(|line| line.len() < 500));
}

#[test]
fn the_readme_quotes_a_real_error() {
    let error = include_str!("macro_errors/hex_sum.stderr").lines().next().unwrap();
    assert!(include_str!("../../README.md").contains(error));
}

/// The compiler's words change between releases, so these cases have no snapshot. The first line
/// of each gives a part of its error.
fn expect_one_error_each(command: &str, folder: &str) {
    let files = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let cases: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!cases.is_empty());
    let report = compile(command, folder, &cases);
    let mut failures = String::new();
    for case in &cases {
        let source = fs::read_to_string(case).unwrap();
        let expected = source.lines().next().unwrap().strip_prefix("// error: ").unwrap();
        let place = case.to_str().unwrap();
        // An error may point into the library, but not into another case.
        let mut lines =
            report.lines().filter(|line| line.starts_with(place) || !line.contains(folder));
        let is_alone = report.contains(&format!("{:?}) due to 1 previous error", name(case)));
        if !(is_alone && lines.any(|line| line.contains(": error") && line.contains(expected))) {
            writeln!(failures, "{place}: expected one error, with `{expected}`").unwrap();
        }
    }
    assert!(failures.is_empty(), "{report}\n{failures}");
}

/// Cargo's report on `cases` as the binaries of one package, which quotes none of their source.
fn compile(command: &str, folder: &str, cases: &[impl AsRef<Path>]) -> String {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let package = scratch.join(folder);
    let mut manifest = format!(
        "package = {{ name = '{folder}', edition = '2024' }}\n\
         workspace = {{}}\n\
         dependencies.hex-core.path = '{ROOT}/../../hex-core'\n"
    );
    for case in cases.iter().map(AsRef::as_ref) {
        writeln!(manifest, "[[bin]]\nname = '{}'\npath = '{}'", name(case), case.display())
            .unwrap();
    }
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(format!("{ROOT}/../../Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let output = Command::new(env!("CARGO"))
        .args([command, "--bins", "--keep-going", "--offline"])
        .args(["--message-format=short", "--color=never"])
        // trybuild's folder and setting, so that the macros are built once for both.
        .env("CARGO_TARGET_DIR", scratch.join("../tests/trybuild"))
        .env("CARGO_INCREMENTAL", "0")
        .current_dir(package)
        .output()
        .unwrap();
    String::from_utf8(output.stderr).unwrap()
}

fn name(case: &Path) -> &str {
    case.file_stem().unwrap().to_str().unwrap()
}

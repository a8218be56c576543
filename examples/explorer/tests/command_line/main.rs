//! The explorer's command line. `browser/run` tests the page itself.

use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};
use std::process::Command;

use hex_core::Hex;
use serde_json::Value;

mod boards;
mod declarations;
mod large;
mod maps;

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("explorer").join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The page, or the error.
fn explore(folder: &Path, picture: &[u8], arguments: &[&str]) -> Result<String, String> {
    fs::write(folder.join("level.hex"), picture).unwrap();
    _ = fs::remove_file(folder.join("explorer.html"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
    let output = command.arg("level.hex").args(arguments).current_dir(folder).output().unwrap();
    let page = fs::read_to_string(folder.join("explorer.html"));
    assert_eq!(output.status.success(), page.is_ok());
    page.map_err(|_| String::from_utf8(output.stderr).unwrap())
}

fn warnings(folder: &Path, text: &str, arguments: &[&str]) -> Vec<String> {
    fs::write(folder.join("level.hex"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
    let output = command.arg("level.hex").args(arguments).current_dir(folder).output().unwrap();
    assert!(output.status.success());
    let said = String::from_utf8(output.stderr).unwrap();
    said.lines()
        .map(|line| line.strip_prefix("explorer: warning: level.hex: ").unwrap().into())
        .collect()
}

/// The page's level, as `assets/script/data.js` types it, with the name of its `board` added.
fn level(folder: &Path, text: &str, arguments: &[&str]) -> Value {
    let page = explore(folder, text.as_bytes(), arguments).unwrap();
    let between = |start, end| page.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let mut data: Value =
        serde_json::from_str(between("application/json\">", "</script>")).unwrap();
    data["level"]["board"] = between("level.hex</span>, ", "</span>").into();
    data["level"]["notes"] = between("id=\"notes\" data-view=\"level\">", "</p>").into();
    data["level"].take()
}

/// The numbers of the tiles on the path from the start to the `goal`th, with both.
fn path(level: &Value, goal: usize) -> Option<Vec<usize>> {
    let before = |&tile: &usize| Some(level["tiles"][tile]["before"].as_u64()? as usize);
    let mut path: Vec<usize> = successors(Some(goal), before).collect();
    path.reverse();
    (level["start"] == path[0]).then_some(path)
}

/// The numbers of the tiles that the `from`th sees.
fn seen(level: &Value, from: usize) -> Vec<usize> {
    let runs = level["tiles"][from]["sees"].as_str().unwrap().split_inclusive(char::is_lowercase);
    let mut is_seen = Vec::new();
    for (run, is_in) in runs.zip([false, true].into_iter().cycle()) {
        let digits = run.chars().map(|digit| digit.to_digit(36).unwrap() as usize - 10);
        is_seen.extend(vec![is_in; digits.fold(0, |length, digit| 26 * length + digit)]);
    }
    let places = level["places"].as_array().unwrap();
    let is_in = |&tile: &usize| is_seen.get(places[tile].as_u64().unwrap() as usize) == Some(&true);
    (0..places.len()).filter(is_in).collect()
}

fn hexes(level: &Value) -> Vec<Hex> {
    let hex = |tile: &Value| tile["literal"].as_str().unwrap()["hex!".len()..].parse().unwrap();
    level["tiles"].as_array().unwrap().iter().map(hex).collect()
}

fn start(level: &Value) -> Hex {
    hexes(level)[level["start"].as_u64().unwrap() as usize]
}

#[test]
fn bad_input_gets_a_message_and_no_page() {
    let folder = scratch("errors");
    for (picture, arguments, message) in [
        (&b"\xff\xfe.\0"[..], &[][..], "not UTF-8"),
        (b".", &["--start", "1,0"], "the start (1, 0) is not on the level's board, hexagon(0)"),
        (b".", &["--start", "1,1,1"], "q + r + s must be 0"),
        (b". .", &["--start", "-32768,0"], "the nearest floor is --start 0,0"),
        (b".", &["--shape", "circle"], "the shapes are"),
        (b".", &["--walls", "."], "'.' is in both --walls and --open"),
        (b".", &["--open", "👩\u{200d}🚀"], "(U+200D) cannot be seen on its own"),
        (b".", &["--open", "\u{3000}"], "--open: white space is never a tile"),
        (b".", &["--out", "level.hex"], "would overwrite the level"),
        (b".", &["--out", "missing/page.html"], "cannot write"),
    ] {
        let error = explore(&folder, picture, arguments).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_start_on_a_wall_gets_a_warning() {
    let folder = scratch("start");
    for (picture, start, warning) in [
        (
            "# # # .\n # # # .",
            "1,0",
            "the start (1, 0) is a wall, which paths leave but never enter: the nearest floor is --start 3,0",
        ),
        (
            "#",
            "0,0",
            "the start (0, 0) is a wall, which paths leave but never enter: the level has no floor, so check --open",
        ),
        ("# # # .\n # # # .", "3,0", ""),
    ] {
        assert_eq!(warnings(&folder, picture, &["--start", start]).concat(), warning);
    }
}

#[test]
fn the_manual_has_the_current_figures() {
    let folder = scratch("figures");
    let output =
        Command::new(env!("CARGO_BIN_EXE_explorer")).arg("--figures").arg(&folder).output();
    assert!(output.unwrap().status.success());
    for name in ["coordinates.svg", "directions.svg", "search.svg"] {
        let published = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/figures").join(name);
        let same = fs::read(folder.join(name)).unwrap() == fs::read(published).unwrap();
        assert!(same, "run `cargo run -p explorer -- --figures docs/figures`");
    }
}

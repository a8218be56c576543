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
fn the_board_is_told_from_the_rows() {
    let folder = scratch("shapes");
    let widest = format!("{}\n", ".".repeat(128)).repeat(3);
    let tallest = ".\n".repeat(128);
    for (picture, arguments, board) in [
        ("\u{feff} . #\r\n. . .\r\n . .\r\n", &[][..], "hexagon(1)"),
        ("...\n..\n.", &["--start", "0,2"], "triangle(3)"),
        ("....\n....", &[], "rectangle(4, 2)"),
        (&widest, &["--shape", "rhombus"], "rhombus(128, 3)"),
        (&tallest, &["--shape", "rectangle", "--start", "-63,127"], "rectangle(1, 128)"),
        ("ab\nc", &["--walls", "a", "--open", "bc"], "triangle(2)"),
        (
            "❤\u{fe0f}⬜⬜\n⬜❤\u{fe0f}⬜\u{fe0f}\n⬜⬜❤\u{fe0e}",
            &["--walls", "❤\u{fe0f}", "--open", "⬜\u{fe0f}", "--shape", "rectangle"],
            "rectangle(3, 3)",
        ),
        (
            "\u{a0}.\u{2003}#\n.\u{200b}.\u{2060}.\n\u{3000}.\t.",
            &["--walls", "#\u{a0}"],
            "hexagon(1)",
        ),
        ("#\u{3000}\n\u{3000}", &["--open", "\u{3000}"], "triangle(2)"),
        ("🇦🇧\n🇧", &["--walls", "🇦", "--open", "🇧"], "triangle(2)"),
    ] {
        assert!(
            explore(&folder, picture.as_bytes(), arguments).unwrap().contains(board),
            "{board}"
        );
    }
}

#[test]
fn bad_input_gets_a_message_and_no_page() {
    let folder = scratch("errors");
    let (long, tall) = (".".repeat(129), ".\n".repeat(129));
    for (picture, arguments, message) in [
        (
            &b"..\n.x.\n.."[..],
            &[][..],
            "level.hex: line 2, column 2: unknown symbol 'x': expected '#' or '.'",
        ),
        (b"...\n....\n....\n....\n...", &[], "line 3, column 5: the row is too short: expected 5"),
        (b"...\n....\n.....\n....", &[], "too few rows: expected 5 rows for hexagon(2), found 4"),
        (b"", &[], "too few rows"),
        (b"\xff\xfe.\0", &[], "not UTF-8"),
        (b"..\n..\n..", &[], "add --shape rectangle or --shape rhombus"),
        (b".", &["--start", "1,0"], "the start (1, 0) is not on the level's board, hexagon(0)"),
        (b".", &["--start", "1,1,1"], "q + r + s must be 0"),
        (b"..", &["--start", "-32768,0"], "the nearest floor is --start 0,0"),
        (b".", &["--shape", "circle"], "the shapes are"),
        (b".", &["--walls", "."], "the legend lists '.' twice"),
        (b".", &["--walls", "#👍🏽"], "--walls: '👍🏽' is 2 characters (U+1F44D U+1F3FD)"),
        (b".", &["--open", "👩\u{200d}🚀"], "--open: '👩\u{200d}🚀' is 3 characters"),
        (b".", &["--walls", "🇫🇷"], "is 2 characters"),
        (b".", &["--walls", "#\u{fe0f}\u{20e3}"], "is 2 characters (U+0023 U+20E3)"),
        ("..\r\n. e\u{301}".as_bytes(), &["--walls", "e"], "line 2, column 3: 'e\u{301}' is 2"),
        (b".", &["--out", "level.hex"], "would overwrite the level"),
        (b".", &["--out", "missing/page.html"], "cannot write"),
        (long.as_bytes(), &[], "too large"),
        (tall.as_bytes(), &[], "too large"),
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
            "###.\n###.",
            "1,0",
            "the start (1, 0) is a wall, which paths leave but never enter: the nearest floor is --start 3,0\n",
        ),
        (
            "#",
            "0,0",
            "the start (0, 0) is a wall, which paths leave but never enter: the level has no floor, so check --open\n",
        ),
        ("###.\n###.", "3,0", ""),
    ] {
        fs::write(folder.join("level.hex"), picture).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
        let output =
            command.args(["level.hex", "--start", start]).current_dir(&folder).output().unwrap();
        assert!(output.status.success());
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said.trim_start_matches("explorer: warning: level.hex: "), warning);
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

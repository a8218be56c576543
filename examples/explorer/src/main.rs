//! Writes a page for learning hexagonal grid coordinates, or the manual's figures.

mod figures;
mod level;
mod options;
mod page;
mod sight;
mod svg;
mod views;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use level::Level;
use options::{Command, HELP};

fn main() -> ExitCode {
    let outcome: Result<(), String> = match options::parse() {
        Ok(command) => run(command),
        Err(error) => {
            eprintln!("explorer: {error}\nTry `explorer --help`.");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error: String| {
            eprintln!("explorer: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(command: Command) -> Result<(), String> {
    match command {
        Command::Help => {
            println!("{HELP}");
            Ok(())
        }
        Command::Figures(folder) => {
            figures::all()?.iter().try_for_each(|(name, svg)| write(&folder.join(name), svg))
        }
        Command::Page { out, level: None } => write(&out, &page::render(None)),
        Command::Page { out, level: Some((path, rules)) } => {
            let name: String = path.display().to_string();
            let in_file = |error: String| -> String { format!("{name}: {error}") };
            let level: Level = Level::open(&path, &rules).map_err(in_file)?;
            if fs::canonicalize(&out).ok() == fs::canonicalize(&path).ok() {
                return Err(in_file(
                    "the page would overwrite the level: choose another --out".into(),
                ));
            }
            for warning in &level.warnings {
                eprintln!("explorer: warning: {name}: {warning}");
            }
            println!("{}", level.note);
            let title = path.file_name().unwrap_or_default().to_string_lossy();
            write(&out, &page::render(Some((&title, &level))))
        }
    }
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}

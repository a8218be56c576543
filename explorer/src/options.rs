//! The command line.

use std::path::PathBuf;

use hex_core::Hex;
use lexopt::{Arg, Error, Parser, ValueExt};

use crate::level::Rules;
use crate::outline::Kind;

pub const HELP: &str = "Writes a self-contained page for exploring a hexagonal grid.

Usage: explorer [OPTIONS] [LEVEL]

LEVEL is a picture file. The page then also shows paths and sight in that level.

Options:
  -o, --out <FILE>       Where to write the page [default: explorer.html]
      --start <Q,R>      Where paths start [default: the first open tile]
      --shape <SHAPE>    hexagon, rhombus, rectangle or triangle [default: told from the rows]
      --walls <SYMBOLS>  The symbols of blocked tiles [default: #]
      --open <SYMBOLS>   The symbols of open tiles [default: .]
      --figures <DIR>    Write the manual's figures there, instead of a page
  -h, --help             Print this help";

pub enum Command {
    Help,
    Figures(PathBuf),
    Page { out: PathBuf, level: Option<(PathBuf, Rules)> },
}

pub fn parse() -> Result<Command, Error> {
    let (mut out, mut level, mut figures): (Option<PathBuf>, Option<PathBuf>, Option<PathBuf>) =
        (None, None, None);
    let mut rules: Option<Rules> = None;
    let mut parser: Parser = Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('o') | Arg::Long("out") => out = Some(parser.value()?.into()),
            Arg::Long("figures") => figures = Some(parser.value()?.into()),
            Arg::Long("start") => {
                rules.get_or_insert_default().start = Some(parser.value()?.parse::<Hex>()?);
            }
            Arg::Long("shape") => {
                rules.get_or_insert_default().kind = Some(parser.value()?.parse::<Kind>()?);
            }
            Arg::Long("walls") => rules.get_or_insert_default().walls = parser.value()?.string()?,
            Arg::Long("open") => rules.get_or_insert_default().open = parser.value()?.string()?,
            Arg::Value(path) if level.is_none() => level = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    match (figures, level) {
        (_, None) if rules.is_some() => {
            Err("--start, --shape, --walls and --open need a level file".into())
        }
        (Some(folder), None) if out.is_none() => Ok(Command::Figures(folder)),
        (Some(_), _) => Err("--figures writes no page, so it takes no level and no --out".into()),
        (None, level) => Ok(Command::Page {
            out: out.unwrap_or_else(|| "explorer.html".into()),
            level: level.map(|path: PathBuf| (path, rules.unwrap_or_default())),
        }),
    }
}

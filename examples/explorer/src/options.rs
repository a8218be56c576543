//! The command line.

use std::path::PathBuf;

use lexopt::{Arg, Error, Parser, ValueExt};

use crate::level::{Kind, Rules, Start, single_symbol};

pub const HELP: &str = "Writes a self-contained page for exploring a hexagonal grid.

Usage: explorer [OPTIONS] [LEVEL]

LEVEL is a drawing or a Tiled map. The page then also shows paths and sight in that level.
A drawing has (0, 0) at its first symbol, or at its center if it is a whole hexagon.

Options:
  -o, --out <FILE>       Where to write the page [default: explorer.html]
      --start <PLACE>    Where paths start: Q,R, a symbol or a map's object [default: an open tile]
      --walls <LIST>     Blocked tiles: symbols [default: #], or a map's ids, such as 3,7-9
      --open <LIST>      Open tiles: symbols [default: .], or a map's ids
      --layer <NAME>     A map's layer of walls, or the one whose ids are listed
      --shape <SHAPE>    The board is a hexagon, rhombus, rectangle or triangle, or just as drawn
      --flat             The tiles are flat-top
      --origin <SYMBOL>  The symbol at (0, 0) of a drawing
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
                rules.get_or_insert_default().start = Some(parser.value()?.parse::<Start>()?);
            }
            Arg::Long("shape") => {
                rules.get_or_insert_default().kind = Some(parser.value()?.parse::<Kind>()?);
            }
            Arg::Long("walls") => {
                rules.get_or_insert_default().walls = Some(parser.value()?.string()?);
            }
            Arg::Long("open") => {
                rules.get_or_insert_default().open = Some(parser.value()?.string()?);
            }
            Arg::Long("layer") => {
                rules.get_or_insert_default().layer = Some(parser.value()?.string()?);
            }
            Arg::Long("flat") => rules.get_or_insert_default().flat = true,
            Arg::Long("origin") => {
                rules.get_or_insert_default().origin =
                    Some(parser.value()?.parse_with(single_symbol)?);
            }
            Arg::Value(path) if level.is_none() => level = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    match (figures, level) {
        (_, None) if rules.is_some() => {
            Err("every option but --out and --figures needs a level file".into())
        }
        (Some(folder), None) if out.is_none() => Ok(Command::Figures(folder)),
        (Some(_), _) => Err("--figures writes no page, so it takes no level and no --out".into()),
        (None, level) => Ok(Command::Page {
            out: out.unwrap_or_else(|| "explorer.html".into()),
            level: level.map(|path: PathBuf| (path, rules.unwrap_or_default())),
        }),
    }
}

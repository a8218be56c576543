//! The symbols that the options name, and those of a file.

use std::iter::from_fn;

use hex_core::__private::Symbols;

use super::{MAX_TILES, Rules, Start, too_large};

/// A tile's symbol, and its line in the file.
pub type Symbol = (char, u32);

/// The symbols that a file may hold.
pub struct Legend {
    pub walls: Vec<char>,
    open: Vec<char>,
    /// The symbol of `--start`, if it gives one.
    pub start: Option<char>,
    origin: Option<char>,
}

impl Legend {
    pub fn new(rules: &Rules) -> Result<Self, String> {
        let option = |name: &str, value: &Option<String>, default: &str| {
            listed(value.as_deref().unwrap_or(default)).map_err(|error| format!("{name}: {error}"))
        };
        let walls = option("--walls", &rules.walls, "#")?;
        let open = option("--open", &rules.open, ".")?;
        if let Some(symbol) = walls.iter().find(|symbol| open.contains(symbol)) {
            return Err(format!("{symbol:?} is in both --walls and --open: list it once"));
        }
        let start = match &rules.start {
            Some(Start::Named(text, why)) => Some(single_symbol(text).map_err(|_| {
                format!("--start {text}: {why}. Give Q,R, or one symbol, such as @")
            })?),
            _ => None,
        };
        Ok(Self { walls, open, start, origin: rules.origin })
    }

    /// The symbols of `text`, in its order, wherever they stand on their lines.
    pub fn read(&self, text: &str) -> Result<Vec<Symbol>, String> {
        let spaced = text.replace('\t', " ");
        let (mut reader, mut symbols) = (Symbols::new(&spaced), Vec::<Symbol>::new());
        let marks = [self.start, self.origin];
        while let Some(symbol) = reader.next().map_err(|error| error.to_string())? {
            let is_listed = self.walls.contains(&symbol) || self.open.contains(&symbol);
            if !is_listed && !marks.contains(&Some(symbol)) {
                let fault = " is an unknown symbol: list it in --walls or --open, or give it to \
                             --start or --origin";
                return Err(reader.blame(fault).to_string());
            }
            if self.start == Some(symbol) && symbols.iter().any(|earlier| earlier.0 == symbol) {
                let fault = " marks the start a second time: draw it once, or give --start Q,R";
                return Err(reader.blame(fault).to_string());
            }
            if symbols.len() == MAX_TILES {
                return Err(too_large());
            }
            symbols.push((symbol, reader.line()));
        }
        Ok(symbols)
    }
}

/// The symbol of `--origin` or `--start`.
pub fn single_symbol(option: &str) -> Result<char, String> {
    match listed(option)?[..] {
        [symbol] => Ok(symbol),
        _ => Err("expected one symbol, such as @".into()),
    }
}

fn listed(option: &str) -> Result<Vec<char>, String> {
    let mut reader = Symbols::new(option);
    match from_fn(|| reader.next().transpose()).collect::<Result<Vec<char>, _>>() {
        Ok(symbols) if symbols.is_empty() && !option.is_empty() => {
            Err("white space is never a tile: draw the level with another symbol".into())
        }
        outcome => outcome.map_err(|error| error.to_string()),
    }
}

//! Which characters of an option or a picture are symbols. What looks like one symbol may be several
//! characters, and the library takes one a tile.

use unicode_segmentation::UnicodeSegmentation;

use super::{MAX_TILES, Rules, Start, too_large};

/// Enough for the longest emoji.
const QUOTED_CHARACTERS: usize = 10;

/// A tile's symbol, and where it stands.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    /// From 1, as is `column`.
    pub line: usize,
    /// In characters, as an editor counts.
    pub column: usize,
    /// The width of what is before it on its line, without tabs.
    pub x: usize,
    /// The tabs that start its line, or `None` if it follows any other tab.
    pub tabs: Option<usize>,
}

impl Symbol {
    /// The message for a fault, which starts with a verb.
    pub fn refuse(&self, fault: &str) -> String {
        format!("line {}, column {}: {} {fault}", self.line, self.column, quote(self.character))
    }
}

/// Beyond plain ASCII the code point is given, since the symbol may be invisible or a look-alike.
pub fn quote(symbol: char) -> String {
    match symbol {
        _ if symbol.is_control() => format!("U+{:04X}", symbol as u32),
        _ if symbol.is_ascii() => format!("'{symbol}'"),
        _ => format!("'{symbol}' (U+{:04X})", symbol as u32),
    }
}

/// The option that puts `symbol` at (0, 0), as a shell takes it.
pub fn origin_option(symbol: char) -> String {
    if symbol == '\'' { "--origin \"'\"".into() } else { format!("--origin '{symbol}'") }
}

/// The marks that come along with pasted text and emoji, and take no room.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || ('\u{fe00}'..='\u{fe0f}').contains(&c)
}

fn is_blank(c: char) -> bool {
    let breaks_line = matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    c.is_whitespace() && !breaks_line || is_invisible(c)
}

/// The symbol of `--origin`.
pub fn single(option: &str) -> Result<char, String> {
    match listed(option)?[..] {
        [symbol] => Ok(symbol),
        _ => Err("the origin is one symbol, such as @".into()),
    }
}

/// The symbols of `--walls` or `--open`. A blank is one only if the option has nothing else, as
/// when a picture in wide characters has the ideographic space for its floor.
fn listed(option: &str) -> Result<Vec<char>, String> {
    let mut symbols = Vec::new();
    for cluster in option.graphemes(true) {
        match visible(cluster)[..] {
            [] => {}
            [symbol] => symbols.push(symbol),
            _ => return Err(too_many_characters(cluster)),
        }
    }
    Ok(if symbols.is_empty() { option.chars().collect() } else { symbols })
}

/// The symbols that a file may hold.
pub struct Legend {
    pub walls: Vec<char>,
    /// The symbol of `--start`, if it gives one.
    pub start: Option<char>,
    all: Vec<char>,
    has_origin: bool,
}

impl Legend {
    pub fn new(rules: &Rules) -> Result<Self, String> {
        let option = |name: &str, value: &Option<String>, default: &str| {
            listed(value.as_deref().unwrap_or(default)).map_err(|error| format!("{name}: {error}"))
        };
        let walls = option("--walls", &rules.walls, "#")?;
        let mut all = [walls.clone(), option("--open", &rules.open, ".")?].concat();
        let start = match &rules.start {
            Some(Start::Named(text, why)) => Some(single(text).map_err(|_| {
                format!("--start {text}: {why}. Give Q,R, or one symbol, such as @")
            })?),
            _ => None,
        };
        for mark in [rules.origin, start] {
            all.extend(mark.filter(|mark| !all.contains(mark)));
        }
        for (index, &symbol) in all.iter().enumerate() {
            if matches!(symbol, ' ' | '\t' | '\r' | '\n' | '\u{feff}') {
                return Err(format!("{} is white space, which is never a tile", quote(symbol)));
            }
            if all[..index].contains(&symbol) {
                let symbol = quote(symbol);
                return Err(format!("the legend lists {symbol} twice: check --walls and --open"));
            }
        }
        Ok(Self { walls, start, all, has_origin: rules.origin.is_some() })
    }

    /// The symbols of `text`, in its order.
    pub fn read(&self, text: &str) -> Result<Vec<Symbol>, String> {
        let mut symbols = Vec::new();
        let is_lone = |symbol: char| text.matches(symbol).nth(1).is_none();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (text, line) in lines.zip(1..) {
            let (mut column, mut x, mut tabs) = (0, 0, Some(0));
            for cluster in text.graphemes(true) {
                let characters = visible(cluster);
                if characters.len() > 1 && !characters.iter().all(|c| self.all.contains(c)) {
                    let fault = too_many_characters(cluster);
                    return Err(format!("line {line}, column {}: {fault}", column + 1));
                }
                for character in cluster.chars() {
                    column += 1;
                    match character {
                        _ if self.all.contains(&character) => {
                            symbols.push(Symbol { character, line, column, x, tabs });
                            x += 1;
                        }
                        '\t' => tabs = tabs.filter(|_| x == 0).map(|tabs| tabs + 1),
                        _ if is_blank(character) => x += usize::from(!is_invisible(character)),
                        _ => {
                            let fault = self.unknown(character, is_lone(character));
                            return Err(format!("line {line}, column {column}: {fault}"));
                        }
                    }
                }
                if symbols.len() > MAX_TILES {
                    return Err(too_large());
                }
            }
        }
        Ok(symbols)
    }

    fn unknown(&self, symbol: char, is_lone: bool) -> String {
        let expected: Vec<String> = self.all.iter().copied().map(quote).collect();
        let as_origin = if is_lone && !self.has_origin && !symbol.is_control() {
            format!(". If it marks (0, 0), add {}", origin_option(symbol))
        } else {
            String::new()
        };
        format!(
            "unknown symbol {}: expected {}. Replace it, or list it in --walls or --open{as_origin}",
            quote(symbol),
            if expected.is_empty() { "none".into() } else { expected.join(" or ") },
        )
    }
}

fn visible(cluster: &str) -> Vec<char> {
    cluster.chars().filter(|&c| !is_blank(c)).collect()
}

fn too_many_characters(cluster: &str) -> String {
    let characters = visible(cluster);
    let codes = characters.iter().take(QUOTED_CHARACTERS).map(|&c| format!("U+{:04X}", c as u32));
    format!(
        "'{}' is {} characters ({}), but a symbol must be one: choose one with no joiner, skin tone or combining mark, and no flag",
        cluster.chars().take(QUOTED_CHARACTERS).collect::<String>(),
        characters.len(),
        codes.collect::<Vec<_>>().join(" "),
    )
}

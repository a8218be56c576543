//! Text read as a drawing, in which columns count. The rules are those of `board!`'s `drawn`,
//! which runs only at compile time.

use hex_core::Hex;

use super::symbols::{Symbol, quote};
use super::{MAX_SIDE, too_large};

const OFF_LATTICE: &str = "lies between two tiles: move it one column. Neighbors on a line are \
    two columns apart, and those on the next line one column aside";
const OFF_FLAT_LATTICE: &str = "lies between flat-top tiles: move it. Neighbors in a column are \
    two lines apart, and those on the next line two columns aside";

/// The q and r of `symbol`, counted from `first`, unless it lies between tiles.
fn offset(first: &Symbol, symbol: &Symbol, flat: bool) -> Option<(i64, i64)> {
    let (x, y) = (symbol.x as i64 - first.x as i64, symbol.line as i64 - first.line as i64);
    if flat {
        ((x - 2 * y) % 4 == 0).then_some((x / 2, (x - 2 * y) / -4))
    } else {
        ((x - y) % 2 == 0).then_some(((x - y) / 2, y))
    }
}

/// Whether more symbols lie as flat-top tiles do than as pointy-top ones. Each is compared with
/// the one before, so that a slip counts only where it is.
pub fn looks_flat(symbols: &[Symbol]) -> bool {
    let fits =
        |flat| symbols.windows(2).filter_map(|pair| offset(&pair[0], &pair[1], flat)).count();
    fits(true) > fits(false)
}

/// Each symbol's position. There is at least one symbol.
pub fn read(symbols: &[Symbol], flat: bool, origin: Option<char>) -> Result<Vec<Hex>, String> {
    let first = &symbols[0];
    let margin = symbols.iter().filter(|symbol| symbol.line > 1).map(|symbol| symbol.x).min();
    if (first.line, first.column) == (1, 1) && margin >= Some(if flat { 3 } else { 2 }) {
        return Err(first.refuse(
            "starts further left than the other lines, as if it had lost its indentation: restore that, or begin the file with a blank line",
        ));
    }
    let place = |symbol: &Symbol| {
        if symbol.tabs.is_none() || symbol.tabs != first.tabs {
            return Err(
                symbol.refuse("is out of line by a tab, which has no fixed width: use spaces")
            );
        }
        let (q, r) = offset(first, symbol, flat)
            .ok_or_else(|| symbol.refuse(if flat { OFF_FLAT_LATTICE } else { OFF_LATTICE }))?;
        if q.abs().max(r.abs()) > 2 * MAX_SIDE as i64 {
            return Err(too_large());
        }
        Ok(Hex::new(q as i16, r as i16))
    };
    let hexes: Vec<Hex> = symbols.iter().map(place).collect::<Result<_, _>>()?;
    let Some(origin) = origin else { return Ok(hexes) };
    let mut marked = symbols.iter().zip(&hexes).filter(|(symbol, _)| symbol.character == origin);
    match (marked.next(), marked.next()) {
        (Some((_, &center)), None) => {
            Ok(hexes.iter().map(|&hex| Hex::ORIGIN + (hex - center)).collect())
        }
        (_, Some((again, _))) => Err(again.refuse("marks the origin a second time: draw it once")),
        (None, None) => Err(format!(
            "the drawing has no {}: draw it on the tile that is (0, 0), or leave --origin out",
            quote(origin)
        )),
    }
}

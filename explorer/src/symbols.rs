//! Which characters of an option or a picture are symbols. What looks like one symbol may be several
//! characters, and the library takes one a tile.

use unicode_segmentation::UnicodeSegmentation;

/// Enough for the longest emoji.
const QUOTED_CHARACTERS: usize = 10;

/// Spaces, and the invisible characters that come along with pasted text and emoji.
fn is_blank(c: char) -> bool {
    let breaks_line = matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    c.is_whitespace() && !breaks_line
        || matches!(c, '\u{200b}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// The symbols of `--walls` or `--open`. A blank is one only if the option has nothing else, as
/// when a picture in wide characters has the ideographic space for its floor.
pub fn listed(option: &str) -> Result<Vec<char>, String> {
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

/// The picture with a space for each blank that is not `listed`, so that columns stay as they were.
pub fn plain_picture(text: &str, listed: &[char]) -> Result<String, String> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (line, number) in lines.zip(1..).filter(|(line, _)| !line.is_ascii()) {
        for (offset, cluster) in line.grapheme_indices(true) {
            let characters = visible(cluster);
            if characters.len() > 1 && !characters.iter().all(|c| listed.contains(c)) {
                let column = line[..offset].chars().count() + 1;
                let fault = too_many_characters(cluster);
                return Err(format!("line {number}, column {column}: {fault}"));
            }
        }
    }
    let plain = |c: char| if is_blank(c) && !listed.contains(&c) { ' ' } else { c };
    Ok(text.trim_start_matches('\u{feff}').chars().map(plain).collect())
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

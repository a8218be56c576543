//! Characters, as a const fn must read them: `str::chars` is not const.

/// The first character of `bytes`, which are valid UTF-8, and what follows it.
pub(crate) const fn first_char(bytes: &[u8]) -> Option<(char, &[u8])> {
    let [lead, rest @ ..] = bytes else { return None };
    let (mut code, mut rest) = (*lead as u32 & 0x7f >> lead.leading_ones(), rest);
    while let [more @ 0x80..0xc0, tail @ ..] = rest {
        code = code << 6 | *more as u32 & 0x3f;
        rest = tail;
    }
    match char::from_u32(code) {
        Some(symbol) => Some((symbol, rest)),
        None => None,
    }
}

/// Whether `symbol` is one of the spaces that pasting brings, such as the no-break one.
pub(crate) const fn is_odd_space(symbol: char) -> bool {
    matches!(symbol, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}')
}

/// Whether `symbol` is a mark that takes no room, such as an emoji's variation selector.
pub(crate) const fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe00}'
            ..='\u{fe0f}' | '\u{feff}'
    )
}

/// How many columns a terminal is likely to give `symbol`.
pub(crate) const fn columns(symbol: char) -> usize {
    match symbol {
        _ if is_invisible(symbol) => 0,
        '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' => 0,
        '\u{2b1b}'
        | '\u{2b1c}'
        | '\u{2b50}'
        | '\u{26aa}'
        | '\u{26ab}'
        | '\u{2705}'
        | '\u{274c}'
        | '\u{2e80}'..='\u{a4cf}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{ff01}'..='\u{ff60}'
        | '\u{1f300}'..='\u{1faff}' => 2,
        _ => 1,
    }
}

//! A cursor over typed or pasted text.

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a [u8],
    len: usize,
}

impl<'a> Scanner<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { rest: text.as_bytes(), len: text.len() }
    }

    pub(super) const fn offset(&self) -> usize {
        self.len - self.rest.len()
    }

    /// Skips white space, with the no-break spaces and byte-order marks that pasting brings.
    pub(super) const fn skip_space(&mut self) -> bool {
        let start: usize = self.offset();
        while let [b' ' | b'\t' | b'\r' | b'\n', rest @ ..]
        | [0xc2, 0xa0, rest @ ..]
        | [0xef, 0xbb, 0xbf, rest @ ..] = self.rest
        {
            self.rest = rest;
        }
        self.offset() > start
    }

    /// Takes `word`, given in lower case, in any case and after any space.
    pub(super) const fn eat(&mut self, word: &str) -> bool {
        let mut ahead: Self = *self;
        ahead.skip_space();
        let mut wanted: &[u8] = word.as_bytes();
        while let [letter, wanted_rest @ ..] = wanted {
            match ahead.rest {
                [byte, rest @ ..] if byte.to_ascii_lowercase() == *letter => ahead.rest = rest,
                _ => return false,
            }
            wanted = wanted_rest;
        }
        *self = ahead;
        true
    }

    pub(super) const fn digit(&mut self) -> Option<u8> {
        if let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            self.rest = rest;
            Some(*digit - b'0')
        } else {
            None
        }
    }

    pub(super) const fn at_end(&mut self) -> bool {
        self.skip_space();
        self.rest.is_empty()
    }
}

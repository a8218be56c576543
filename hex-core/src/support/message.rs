//! Text built in a const fn, so that one wording serves `Display` and compile errors.

/// A fixed buffer of text. What does not fit is dropped, a whole piece at a time.
pub(crate) struct Message<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    len: usize,
}

/// Room for any error that the library words.
pub(crate) type ErrorMessage = Message<600>;

impl<const CAPACITY: usize> Message<CAPACITY> {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }
    }

    pub(crate) const fn text(&mut self, text: &str) -> &mut Self {
        let piece: &[u8] = text.as_bytes();
        let mut index: usize = 0;
        if self.len + piece.len() <= CAPACITY {
            while index < piece.len() && self.len < CAPACITY {
                self.bytes[self.len] = piece[index];
                self.len += 1;
                index += 1;
            }
        }
        self
    }

    pub(crate) const fn char(&mut self, symbol: char) -> &mut Self {
        self.text(symbol.encode_utf8(&mut [0; 4]))
    }

    pub(crate) const fn number(&mut self, value: i64) -> &mut Self {
        if value < 0 {
            self.text("-");
        }
        self.digits(value.unsigned_abs())
    }

    pub(crate) const fn digits(&mut self, value: u64) -> &mut Self {
        if value >= 10 {
            self.digits(value / 10);
        }
        self.char((b'0' + (value % 10) as u8) as char)
    }

    /// Apart from `number`, so that firmware which prints errors links no 128-bit division.
    pub(crate) const fn wide_number(&mut self, value: i128) -> &mut Self {
        if value as i64 as i128 == value {
            self.number(value as i64)
        } else {
            self.wide_number(value / 10).number((value % 10).abs() as i64)
        }
    }

    /// `(2, -1)`.
    pub(crate) const fn pair(&mut self, first: i64, second: i64) -> &mut Self {
        self.text("(").number(first).text(", ").number(second).text(")")
    }

    /// `1 tile`, `2 tiles`.
    pub(crate) const fn count(&mut self, count: u32, noun: &str) -> &mut Self {
        self.number(count as i64).text(" ").text(noun).text(if count == 1 { "" } else { "s" })
    }

    pub(crate) const fn as_str(&self) -> &str {
        let Some((bytes, _)) = self.bytes.split_at_checked(self.len) else { return "" };
        match core::str::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    /// In const evaluation this is a compile error.
    #[track_caller]
    pub(crate) const fn panic(&self) -> ! {
        panic!("{}", self.as_str())
    }
}

//! Tells a thousands separator from one between values: `1,000, -1` is not the cube (1, 0, -1).

/// How one value of a position was written.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub(super) value: i64,
    /// Where it starts and ends, in bytes, with its sign.
    pub(super) span: (usize, usize),
    pub(super) digits: usize,
    /// Whether a comma, and whether white space, follows it.
    pub(super) separator: (bool, bool),
}

impl Written {
    pub(super) const NOTHING: Self =
        Self { value: 0, span: (0, usize::MAX), digits: 0, separator: (false, false) };

    const fn width(self) -> usize {
        self.span.1 - self.span.0
    }

    /// Whether this and `next` would make one coordinate if their separator were dropped.
    const fn could_join(self, next: Self) -> bool {
        let is_close = self.separator.0 != self.separator.1;
        is_close && matches!(self.value.abs(), 1..=32) && next.digits == 3 && next.width() == 3
    }
}

/// Where a number starts that reads as having grouped digits. `1,200,-201` and `001,020` do not:
/// it takes unlike separators, or leading zeros that pad one value and not the others.
pub(super) const fn grouped_number([a, b, c]: [Written; 3]) -> Option<usize> {
    let unlike = c.digits > 0 && (a.separator.0 != b.separator.0 || a.separator.1 != b.separator.1);
    let padded = a.width() >= 3 && b.width() >= 3 && c.width() >= 3;
    if a.could_join(b) && (unlike || (b.value < 100 && !padded)) {
        Some(a.span.0)
    } else if b.could_join(c) && (unlike || (c.value < 100 && !padded)) {
        Some(b.span.0)
    } else {
        None
    }
}

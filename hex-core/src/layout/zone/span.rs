//! A range of coordinates that a const fn can copy and cut.

/// From `start` up to, but without, `end`. It is empty if they are equal or the wrong way round.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) start: i32,
    pub(super) end: i32,
}

impl Span {
    pub(super) const fn new(start: i32, end: i32) -> Self {
        Self { start, end }
    }

    pub(super) const fn is_empty(self) -> bool {
        self.start >= self.end
    }

    /// The nearest to `value` from `start` to `end`. It can be `end`, which is not in the span.
    pub(super) const fn clamp(self, value: i32) -> i32 {
        if value < self.start {
            self.start
        } else if value > self.end {
            self.end
        } else {
            value
        }
    }

    /// What is in both.
    #[inline]
    pub(super) const fn meet(self, other: Self) -> Self {
        Self {
            start: if self.start > other.start { self.start } else { other.start },
            end: if self.end < other.end { self.end } else { other.end },
        }
    }
}

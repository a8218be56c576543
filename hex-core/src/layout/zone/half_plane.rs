//! The tiles on one hand of a straight line, a row at a time.
//!
//! The line cuts each row at one place, its *border*, which is found by stepping from that of the
//! row above. So a whole board takes about as many additions as it has rows and columns.
//!
//! ```text
//!     . .|# # # # #
//!      . . . .|# # #
//!     . . . . . .|#
//! ```

use super::long::Long;
use super::span::Span;

/// The tiles where a linear function of q and r is not negative.
pub(super) struct HalfPlane {
    /// A q, and the function's value there in the next row.
    border: i32,
    value: Long,
    /// What one more q, and one more r, add to the value.
    per_q: Long,
    per_r: Long,
}

impl HalfPlane {
    /// The function has this `value` at `q` in the first row.
    pub(super) const fn new(q: i32, value: Long, per_q: Long, per_r: Long) -> Self {
        Self { border: q, value, per_q, per_r }
    }

    /// Those of `qs` that it holds in the next row.
    pub(super) const fn next_row(&mut self, qs: Span) -> Span {
        // East of the border, the value has the sign of `per_q`.
        let holds_west: bool = self.per_q.is_negative();
        if self.value.is_negative() == holds_west {
            self.step_west(qs.start, holds_west);
        } else {
            self.step_east(qs.end, holds_west);
        }
        self.value = self.value.add(self.per_r);
        qs.meet(if holds_west {
            Span::new(qs.start, self.border)
        } else {
            Span::new(self.border, qs.end)
        })
    }

    /// From west of the border, goes to it or to `limit`.
    const fn step_east(&mut self, limit: i32, holds_west: bool) {
        while self.border < limit && self.value.is_negative() != holds_west {
            self.value = self.value.add(self.per_q);
            self.border += 1;
        }
    }

    /// From on or east of the border, goes to it or to `limit`.
    const fn step_west(&mut self, limit: i32, holds_west: bool) {
        while self.border > limit {
            let before: Long = self.value.sub(self.per_q);
            if before.is_negative() != holds_west {
                break;
            }
            self.value = before;
            self.border -= 1;
        }
    }
}

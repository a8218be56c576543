//! Remainders without the division that a Cortex-M0 lacks.

/// `value.rem_euclid(M)`, for `M` of 6 or 360.
#[inline]
pub(crate) const fn modulo<const M: i32>(value: i32) -> i32 {
    // Folding the high half into the low one keeps the remainder; two folds leave 17 bits.
    let fold: i32 = const { 65536 % M };
    let once: i32 = (value >> 16) * fold + (value & 0xffff) + M * 32768;
    let twice: i32 = (once >> 16) * fold + (once & 0xffff);
    // The reciprocal is rounded down, so the quotient falls short by two at most.
    let mut rest: i32 = twice - ((twice * const { 65536 / M }) >> 16) * M;
    if rest >= M {
        rest -= M;
    }
    if rest >= M { rest - M } else { rest }
}

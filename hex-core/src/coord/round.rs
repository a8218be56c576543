//! The tile that holds a fractional position.

use super::{CoordinateError, Hex};

const FRACTION_BITS: u32 = 40;
const ONE: i64 = 1 << FRACTION_BITS;
const ONE_F32: f32 = 1_099_511_627_776.0;
/// Well past the grid, and small enough for the fixed-point form.
const FAR: f32 = 1_000_000.0;

impl Hex {
    /// The tile nearest to the fractional position (q, r), exactly. On a tie the greater q wins,
    /// then the greater r, as in [`line_to`](Self::line_to).
    ///
    /// ```
    /// use hex_core::{CoordinateError, Hex, hex};
    ///
    /// assert_eq!(Hex::round(0.4, 0.3), Ok(hex!(1, 0)));
    /// assert_eq!(Hex::round(f32::NAN, 0.0), Err(CoordinateError::NotFinite));
    /// ```
    ///
    /// # Errors
    /// If a value is NaN or infinite, or the tile is not representable.
    pub const fn round(q: f32, r: f32) -> Result<Self, CoordinateError> {
        if !q.is_finite() || !r.is_finite() {
            return Err(CoordinateError::NotFinite);
        }
        if q.abs() > FAR || r.abs() > FAR {
            return Self::narrow(q as i64, r as i64);
        }
        let (q, r): (i64, i64) = (fixed_point(q), fixed_point(r));
        let (past_q, past_r): (i64, i64) = (q & (ONE - 1), r & (ONE - 1));
        // The point is in the rhombus of four tiles. Each one's squared distance, less the part
        // that they share, is linear in the point.
        let (toward_q, toward_r): (i64, i64) = (2 * past_q + past_r, past_q + 2 * past_r);
        let distances: [i64; 4] =
            [0, ONE - toward_r, ONE - toward_q, 3 * ONE - toward_q - toward_r];
        let (mut nearest, mut least, mut corner): (i64, i64, usize) = (0, 0, 1);
        while corner < 4 {
            if distances[corner] <= least {
                (nearest, least) = (corner as i64, distances[corner]);
            }
            corner += 1;
        }
        Self::narrow((q >> FRACTION_BITS) + (nearest >> 1), (r >> FRACTION_BITS) + (nearest & 1))
    }
}

/// Only values below 2^-17 lose bits. Those are then made odd, so that they stay on their own side
/// of every boundary: the other coordinate, if it is near one, is a multiple of 2^-26.
const fn fixed_point(value: f32) -> i64 {
    let scaled: f32 = value * ONE_F32;
    let whole: i64 = scaled.abs() as i64;
    #[allow(clippy::cast_precision_loss, reason = "it came from an `f32`, so it fits one")]
    let magnitude: i64 = whole | ((whole as f32) < scaled.abs()) as i64;
    if scaled < 0.0 { -magnitude } else { magnitude }
}

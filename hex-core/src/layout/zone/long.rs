//! Exact cross products, which need more bits than the 64 that an AVR can be trusted with.

const LOW_BITS: u32 = 31;
const LOW_MASK: u32 = (1 << LOW_BITS) - 1;

/// The integer `high * 2^31 + low`. The top bit of `low` is kept clear, to catch a carry.
#[derive(Clone, Copy)]
pub(super) struct Long {
    high: i64,
    low: u32,
}

impl Long {
    /// `short * long`, where `short` is less than 2^32 from zero and `long` at most 2^61.
    pub(super) const fn product(short: i64, long: i64) -> Self {
        let low: i64 = short * (long & LOW_MASK as i64);
        Self { high: short * (long >> LOW_BITS) + (low >> LOW_BITS), low: low as u32 & LOW_MASK }
    }

    #[inline]
    pub(super) const fn add(self, other: Self) -> Self {
        let low: u32 = self.low + other.low;
        Self { high: self.high + other.high + (low >> LOW_BITS) as i64, low: low & LOW_MASK }
    }

    #[inline]
    pub(super) const fn sub(self, other: Self) -> Self {
        let low: u32 = self.low.wrapping_sub(other.low);
        Self { high: self.high - other.high - (low >> LOW_BITS) as i64, low: low & LOW_MASK }
    }

    pub(super) const fn neg(self) -> Self {
        Self { high: 0, low: 0 }.sub(self)
    }

    pub(super) const fn abs(self) -> Self {
        if self.is_negative() { self.neg() } else { self }
    }

    pub(super) const fn max(self, other: Self) -> Self {
        if self.sub(other).is_negative() { other } else { self }
    }

    pub(super) const fn is_negative(self) -> bool {
        self.high < 0
    }

    /// The number over `2^bits` to the nearest whole, for `bits` above 31.
    pub(super) const fn round_off(self, bits: u32) -> i64 {
        ((self.high >> (bits - LOW_BITS - 1)) + 1) >> 1
    }
}

//! Const arguments of any integer type.

#[diagnostic::on_unimplemented(
    message = "expected a whole number, found `{Self}`",
    label = "this must be a constant of an integer type"
)]
pub trait Integer {
    /// `Self`, but unknown when the bound fails, so that the mistake gives one error.
    type Checked;
    const SIGNED: bool;
}

macro_rules! integers {
    ($($name:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Integer for $name {
            type Checked = Self;
            const SIGNED: bool = Self::MIN != 0;
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Refuses floats, bools and chars, which a bare `as` would let through.
pub const fn integer<T: Integer<Checked = T>>(value: T) -> (T::Checked, bool) {
    (value, T::SIGNED)
}

/// Catches the one cast to `i128` that changes a value.
///
/// # Panics
/// If `value` came from a `u128` above `i128::MAX`.
#[must_use]
#[track_caller]
pub const fn widen(value: i128, signed: bool) -> i128 {
    assert!(signed || value >= 0, "this number is 2^127 or more, which is far too large");
    value
}

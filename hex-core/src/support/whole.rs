//! Whole numbers of a type that is a generic parameter.
#![allow(unsafe_code, reason = "a const fn cannot call `TryFrom`, or cast to a generic type")]

/// A primitive integer of at most 64 bits. Other crates cannot name this, so it is sealed.
#[diagnostic::on_unimplemented(
    message = "a grid holds whole numbers, not `{Self}`",
    label = "use an integer type of at most 64 bits, such as `u16` or `i32`"
)]
pub trait Whole: Copy {
    const LEAST: i64;
    const GREATEST: u64;
}

macro_rules! whole {
    ($($name:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Whole for $name {
            const LEAST: i64 = Self::MIN as i64;
            const GREATEST: u64 = Self::MAX as u64;
        }
    )*};
}

whole!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

#[repr(C)]
union Cast<T: Whole> {
    one: u8,
    two: u16,
    four: u32,
    eight: u64,
    value: T,
}

/// `bits as T`.
#[inline]
pub(crate) const fn truncated<T: Whole>(bits: u64) -> T {
    let cast = match const { size_of::<T>() } {
        1 => Cast { one: bits as u8 },
        2 => Cast { two: bits as u16 },
        4 => Cast { four: bits as u32 },
        _ => Cast { eight: bits },
    };
    // SAFETY: `T` is an integer, for which any bits are valid, and a field of its size was written.
    unsafe { cast.value }
}

/// `.ci/check-unsafe` runs this under Miri.
#[cfg(test)]
mod tests {
    use super::truncated;

    #[test]
    fn truncating_is_a_cast() {
        macro_rules! check {
            ($($name:ty)*) => {$(
                for bits in [0, 1, 0x8182_8384_8586_8788, u64::MAX] {
                    assert_eq!(truncated::<$name>(bits), bits as $name);
                }
            )*};
        }
        check!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
    }
}

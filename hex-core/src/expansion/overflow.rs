//! Whether an inferred integer type holds a result that a macro has worked out.

/// `BITS` is what `VALUE` needs beside its sign, rounded up to what some type has.
#[diagnostic::on_unimplemented(
    message = "this arithmetic reaches {VALUE}, which overflows `{Self}`",
    label = "use a wider type, or a smaller value"
)]
pub trait Holds<const VALUE: i128, const NEGATIVE: bool, const BITS: u32> {}

pub const fn held<const VALUE: i128, const NEGATIVE: bool, const BITS: u32, T>(value: T) -> T
where
    T: Holds<VALUE, NEGATIVE, BITS>,
{
    value
}

macro_rules! holds {
    ($signed:ident, $unsigned:ident, [$($bits:tt)*], $more:tt) => {
        $(
            #[diagnostic::do_not_recommend]
            impl<const VALUE: i128, const NEGATIVE: bool> Holds<VALUE, NEGATIVE, $bits> for $signed {}
            #[diagnostic::do_not_recommend]
            impl<const VALUE: i128> Holds<VALUE, false, $bits> for $unsigned {}
        )*
        #[diagnostic::do_not_recommend]
        impl<const VALUE: i128> Holds<VALUE, false, $more> for $unsigned {}
    };
}

holds!(i8, u8, [7], 8);
holds!(i16, u16, [7 8 15], 16);
holds!(i32, u32, [7 8 15 16 31], 32);
holds!(i64, u64, [7 8 15 16 31 32 63], 64);
holds!(i128, u128, [7 8 15 16 31 32 63 64 127], 128);
#[cfg(target_pointer_width = "16")]
holds!(isize, usize, [7 8 15], 16);
#[cfg(target_pointer_width = "32")]
holds!(isize, usize, [7 8 15 16 31], 32);
#[cfg(target_pointer_width = "64")]
holds!(isize, usize, [7 8 15 16 31 32 63], 64);

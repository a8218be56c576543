//! Proof that a generic type is a certain one, since a const fn cannot call a trait's method to ask.
#![allow(unsafe_code, reason = "the compiler does not use the proof")]

use core::marker::PhantomData;
use core::ptr::slice_from_raw_parts;

/// There is a value of this type only if `T` is `U`.
#[derive(Clone, Copy, Debug)]
pub struct Same<T, U>(PhantomData<(*mut T, *mut U)>);

impl<Both> Same<Both, Both> {
    pub(crate) const PROOF: Self = Self(PhantomData);
}

impl<T, U> Same<T, U> {
    #[inline]
    #[allow(clippy::unused_self, reason = "it is the proof")]
    pub(crate) const fn cast(self, values: &[T]) -> &[U] {
        // SAFETY: `PROOF` is the only value, so the two types are one, and the borrow carries over.
        unsafe { &*slice_from_raw_parts(values.as_ptr().cast(), values.len()) }
    }
}

/// `.ci/check-unsafe` runs this under Miri.
#[cfg(test)]
mod tests {
    use super::Same;

    #[test]
    fn a_slice_is_seen_as_itself() {
        assert_eq!(Same::PROOF.cast(&[3u16, 4]), [3, 4]);
        let six = [[None; 6], [Some(1), None, Some(0), None, None, Some(u16::MAX)]];
        assert_eq!(Same::PROOF.cast(&six), six);
    }
}

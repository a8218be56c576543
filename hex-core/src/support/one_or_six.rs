//! A generic parameter that is one number, or six optional ones.
#![allow(unsafe_code, reason = "a const fn cannot call a trait's method to tell the two apart")]

use core::ptr::slice_from_raw_parts;

use super::array::Array;

/// Other crates cannot name this, so it is sealed.
pub trait OneOrSix: Copy {
    const IS_SIX: bool;
    /// `A` for six, and an empty array for one.
    type IfSix<A: Array<u16>>: Array<u16>;
}

impl OneOrSix for u16 {
    const IS_SIX: bool = false;
    type IfSix<A: Array<u16>> = [u16; 0];
}

impl OneOrSix for [Option<u16>; 6] {
    const IS_SIX: bool = true;
    type IfSix<A: Array<u16>> = A;
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Numbers<'a> {
    One(&'a [u16]),
    Six(&'a [[Option<u16>; 6]]),
}

#[inline(always)]
pub(crate) const fn numbers<T: OneOrSix>(values: &[T]) -> Numbers<'_> {
    let (first, len): (*const T, usize) = (values.as_ptr(), values.len());
    // SAFETY: the seal makes `T` exactly the type that it is cast to, and the borrow carries over.
    unsafe {
        if T::IS_SIX {
            Numbers::Six(&*slice_from_raw_parts(first.cast(), len))
        } else {
            Numbers::One(&*slice_from_raw_parts(first.cast(), len))
        }
    }
}

/// `.ci/check-unsafe` runs this under Miri.
#[cfg(test)]
mod tests {
    use super::{Numbers, numbers};

    #[test]
    fn each_kind_is_seen_as_itself() {
        assert!(matches!(numbers(&[3, 4]), Numbers::One([3, 4])));
        let six = [[None; 6], [Some(1), None, Some(0), None, None, Some(u16::MAX)]];
        assert!(matches!(numbers(&six), Numbers::Six(seen) if seen == six));
    }
}

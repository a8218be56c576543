//! The array inside a map. Code that is generic in its length knows that it is `Copy`, `Send` or
//! `Sync` whenever its elements are.
#![allow(unsafe_code, reason = "neither a const fn nor a bound can see that two lengths are equal")]

use core::convert::Infallible;
use core::marker::PhantomData;
use core::mem::{ManuallyDrop, MaybeUninit};
use core::ptr::slice_from_raw_parts_mut;

use super::array::{AnyArray, as_mut_slice, as_slice, fill, len};

/// A length `N`, as the type `[(); N]`.
pub trait Length: Copy {
    /// `[T; N]`.
    type Of<T>: AnyArray<T>;
    /// The same type again. A bound cannot say "`Copy` if `T` is", so this proves it for `Of`.
    type Copied<T: Copy>: Copy + Is<Type = Self::Of<T>>;

    fn map<T, U>(array: Self::Of<T>, change: impl FnMut(T) -> U) -> Self::Of<U>;
    fn cloned<T: Clone>(array: &Self::Of<T>) -> Self::Of<T>;
}

impl<const N: usize> Length for [(); N] {
    type Of<T> = [T; N];
    type Copied<T: Copy> = [T; N];

    fn map<T, U>(array: [T; N], change: impl FnMut(T) -> U) -> [U; N] {
        array.map(change)
    }

    fn cloned<T: Clone>(array: &[T; N]) -> [T; N] {
        array.clone()
    }
}

/// Every type, as itself.
pub trait Is {
    type Type;
}

impl<T> Is for T {
    type Type = T;
}

/// A type that is `Copy`, under whatever name its `Type` is given.
#[allow(dead_code, reason = "Rust 1.85 does not count a use in a bound")]
pub trait IsCopy: Is<Type: Copy> {}

impl<T: Copy> IsCopy for T {}

#[repr(transparent)]
pub(crate) struct Values<T, L: Length>(L::Of<T>, PhantomData<T>);

#[allow(clippy::expl_impl_clone_on_copy, reason = "it is `Copy` only for some `T`")]
impl<T: Clone, L: Length> Clone for Values<T, L> {
    #[inline]
    fn clone(&self) -> Self {
        Self(L::cloned(&self.0), PhantomData)
    }
}

// The last bound always holds, but only when it is written here does it tell that `Of` is `Copy`.
impl<T: Copy, L: Length> Copy for Values<T, L> where L::Copied<T>: IsCopy + Is<Type = L::Of<T>> {}

// SAFETY: the seal makes `L::Of<T>` exactly `[T; N]`.
unsafe impl<T: Send, L: Length> Send for Values<T, L> {}
// SAFETY: the seal makes `L::Of<T>` exactly `[T; N]`.
unsafe impl<T: Sync, L: Length> Sync for Values<T, L> {}

impl<T, L: Length> Values<T, L> {
    const LEN: usize = len::<T, L::Of<T>>();

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn filled(value: T) -> Self
    where
        T: Copy,
    {
        let mut array: MaybeUninit<L::Of<T>> = MaybeUninit::uninit();
        fill(&mut array, value);
        // SAFETY: every element has been written, and `Self` is transparent. Unoptimized, wrapping
        // the array would copy it.
        unsafe { array.as_ptr().cast::<Self>().read() }
    }

    /// The `array` must be as long.
    #[inline]
    pub(crate) const fn from_array<A: AnyArray<T>>(array: A) -> Self {
        const { assert!(len::<T, A>() == Self::LEN) };
        let array = ManuallyDrop::new(array);
        // SAFETY: the seals and the assertion make the two types one, and `array` is not dropped.
        Self(unsafe { (&raw const array).cast::<L::Of<T>>().read() }, PhantomData)
    }

    /// Calls `value_at` with each index in turn.
    #[inline]
    pub(crate) fn from_fn(mut value_at: impl FnMut(usize) -> T) -> Self {
        let mut values: MaybeUninit<Self> = MaybeUninit::uninit();
        let Ok(()) = Self::fill(&mut values, |index| Ok::<T, Infallible>(value_at(index)));
        // SAFETY: `fill` has written every element. Unoptimized, `assume_init` would copy them twice.
        unsafe { values.as_ptr().read() }
    }

    /// The same, up to the first error.
    #[inline]
    #[cfg(any(test, feature = "serde"))]
    pub(crate) fn try_from_fn<E>(value_at: impl FnMut(usize) -> Result<T, E>) -> Result<Self, E> {
        let mut values: MaybeUninit<Self> = MaybeUninit::uninit();
        Self::fill(&mut values, value_at)?;
        // SAFETY: as above.
        Ok(unsafe { values.as_ptr().read() })
    }

    /// Writes every element, or after an error none.
    #[inline]
    fn fill<E>(
        values: &mut MaybeUninit<Self>,
        mut value_at: impl FnMut(usize) -> Result<T, E>,
    ) -> Result<(), E> {
        /// The elements that have been written, which an error or a panic must drop.
        struct Written<T>(*mut T, usize);

        impl<T> Drop for Written<T> {
            fn drop(&mut self) {
                // SAFETY: so many elements have been written, and nothing else owns them.
                unsafe { slice_from_raw_parts_mut(self.0, self.1).drop_in_place() }
            }
        }

        let mut written: Written<T> = Written(values.as_mut_ptr().cast(), 0);
        while written.1 < Self::LEN {
            let value: T = value_at(written.1)?;
            // SAFETY: the seal makes the array `[T; LEN]`, so the index is inside it.
            unsafe { written.0.add(written.1).write(value) };
            written.1 += 1;
        }
        core::mem::forget(written);
        Ok(())
    }

    #[inline]
    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> Values<U, L> {
        Values(L::map(self.0, change), PhantomData)
    }

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[T] {
        as_slice(&self.0)
    }

    #[inline]
    pub(crate) const fn as_mut_slice(&mut self) -> &mut [T] {
        as_mut_slice(&mut self.0)
    }
}

/// `.ci/check-unsafe` runs these under Miri.
#[cfg(test)]
mod tests {
    extern crate std;

    use std::rc::Rc;

    use super::Values;

    type Three<T> = Values<T, [(); 3]>;

    #[test]
    fn each_element_is_dropped_once() {
        let owner = Rc::new(7);
        let moved = Three::from_array([owner.clone(), owner.clone(), owner.clone()]);
        let made = Three::from_fn(|_| owner.clone());
        assert_eq!(Rc::strong_count(&owner), 7);
        assert_eq!(
            [moved.map(|value| *value).as_slice(), made.map(|value| *value).as_slice()],
            [[7; 3]; 2]
        );
        for fails in 0..3 {
            let values =
                Three::try_from_fn(
                    |index| if index == fails { Err(index) } else { Ok(owner.clone()) },
                );
            assert_eq!((values.err(), Rc::strong_count(&owner)), (Some(fails), 1));
        }
    }
}

//! Arrays whose length is hidden in an associated type.
#![allow(unsafe_code, reason = "a const fn cannot call `AsRef` on an associated type")]

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};

mod sealed {
    pub trait Sealed<T> {
        const LEN: usize;
    }

    impl<T, const N: usize> Sealed<T> for [T; N] {
        const LEN: usize = N;
    }
}

/// `[T; N]` for some `N`, and no other type.
pub trait AnyArray<T>: sealed::Sealed<T> {}

impl<T, const N: usize> AnyArray<T> for [T; N] {}

/// The same, of elements that are `Copy`.
pub trait Array<T>: AnyArray<T> + Copy + AsRef<[T]> + AsMut<[T]> {}

impl<T: Copy, const N: usize> Array<T> for [T; N] {}

/// An array of `N` elements. As a bound, it gives an error with both lengths.
#[diagnostic::on_unimplemented(
    message = "expected `{Self}`, a value for each tile of the board, found {N} values",
    label = "list one for each tile, in reading order"
)]
pub trait AsLongAs<const N: usize> {}

#[diagnostic::do_not_recommend]
impl<T, const N: usize> AsLongAs<N> for [T; N] {}

/// An array that generic code knows to be `Send` and `Sync` whenever its elements are.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Elements<T, A: Array<T>>(pub(crate) A, pub(crate) PhantomData<T>);

// SAFETY: the seal makes `A` exactly `[T; N]`.
unsafe impl<T: Send, A: Array<T>> Send for Elements<T, A> {}
// SAFETY: the seal makes `A` exactly `[T; N]`.
unsafe impl<T: Sync, A: Array<T>> Sync for Elements<T, A> {}

pub(crate) const fn len<T, A: AnyArray<T>>() -> usize {
    A::LEN
}

#[inline(always)]
pub(crate) const fn as_slice<T, A: AnyArray<T>>(array: &A) -> &[T] {
    // SAFETY: the seal makes `A` exactly `[T; A::LEN]`, and the borrow carries over.
    unsafe { &*slice_from_raw_parts((&raw const *array).cast::<T>(), A::LEN) }
}

#[inline(always)]
pub(crate) const fn as_mut_slice<T, A: AnyArray<T>>(array: &mut A) -> &mut [T] {
    // SAFETY: the seal makes `A` exactly `[T; A::LEN]`, and the unique borrow carries over.
    unsafe { &mut *slice_from_raw_parts_mut((&raw mut *array).cast::<T>(), A::LEN) }
}

/// An array of arrays, as one slice.
#[inline]
pub(crate) const fn flatten_mut<T, const M: usize, A: Array<[T; M]>>(array: &mut A) -> &mut [T] {
    flatten_slice_mut(as_mut_slice(array))
}

/// The `count` elements from `first` on, if there are so many, for one test of bounds.
#[inline(always)]
pub(crate) const fn span_mut<T>(slice: &mut [T], first: usize, count: usize) -> Option<&mut [T]> {
    // It makes few calls, since const evaluation pays for each.
    let (len, start): (usize, *mut T) = (slice.len(), slice.as_mut_ptr());
    if first >= if len < count { 0 } else { len - count + 1 } {
        return None;
    }
    // SAFETY: they are inside the slice, and the unique borrow carries over.
    Some(unsafe { &mut *slice_from_raw_parts_mut(start.add(first), count) })
}

/// A slice of arrays, as one slice.
#[inline(always)]
pub(crate) const fn flatten_slice_mut<T, const M: usize>(arrays: &mut [[T; M]]) -> &mut [T] {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: arrays have no padding between them, their bytes bound the length, and the unique
    // borrow carries over.
    unsafe { &mut *slice_from_raw_parts_mut(arrays.as_mut_ptr().cast::<T>(), arrays.len() * M) }
}

/// `[value; N]`. Inlined without optimizing, each copy of the array would stay on the caller's stack.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn filled<T: Copy, A: AnyArray<T>>(value: T) -> A {
    let mut array: MaybeUninit<A> = MaybeUninit::uninit();
    fill(&mut array, value);
    // SAFETY: every element has been written. Unoptimized, `assume_init` would copy them twice.
    unsafe { array.as_ptr().read() }
}

/// Writes `value` to every element.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn fill<T: Copy, A: AnyArray<T>>(array: &mut MaybeUninit<A>, value: T) {
    let value: MaybeUninit<T> = MaybeUninit::new(value);
    // SAFETY: `MaybeUninit<[T; N]>` has the layout of `[MaybeUninit<T>; N]`, which may be unset.
    let slots: &mut [MaybeUninit<T>] =
        unsafe { &mut *slice_from_raw_parts_mut(array.as_mut_ptr().cast(), A::LEN) };
    let mut index: usize = 0;
    while index < A::LEN {
        slots[index] = value;
        index += 1;
    }
}

/// `.ci/check-unsafe` runs these under Miri.
#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    fn fill_write_and_read<T: Copy + PartialEq + core::fmt::Debug, const N: usize>(old: T, new: T) {
        let mut array: [T; N] = filled(old);
        assert_eq!([as_slice(&array), as_slice(&array)], [[old; N]; 2]);
        let mut expected = [old; N];
        for index in 0..N {
            as_mut_slice(&mut array)[index] = new;
            expected[index] = new;
            assert_eq!(array, expected);
        }
        assert_eq!(as_mut_slice(&mut array).len(), N);
    }

    #[test]
    fn elements_of_every_layout() {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(align(64))]
        struct Aligned(u8);

        fill_write_and_read::<u8, 0>(1, 2);
        fill_write_and_read::<u8, 1>(1, 2);
        fill_write_and_read::<(), 3>((), ());
        fill_write_and_read::<(u8, u32), 3>((1, 2), (3, 4));
        fill_write_and_read::<Option<u64>, 3>(None, Some(1));
        fill_write_and_read::<&str, 3>("old", "new");
        fill_write_and_read::<Aligned, 3>(Aligned(1), Aligned(2));
        fill_write_and_read::<[u16; 3], 2>([1; 3], [2; 3]);
    }

    #[test]
    fn a_span_is_inside_its_slice() {
        for (first, count) in
            [0, 1, 2, 3, usize::MAX].into_iter().flat_map(|at| [1, 2, 3, 4].map(|n| (at, n)))
        {
            let expected = [5, 6, 7].get(first..first.saturating_add(count));
            assert_eq!(span_mut(&mut [5, 6, 7], first, count).as_deref(), expected);
        }
    }

    #[test]
    fn nested_arrays_flatten_in_order() {
        let mut nested = [[1u64, 2], [3, 4], [5, 6]];
        flatten_mut(&mut nested)[4] = 9;
        assert_eq!(flatten_mut(&mut nested), [1, 2, 3, 4, 9, 6]);
    }

    #[test]
    fn elements_cross_threads() {
        fn last<T: Copy + Send + Sync, A: Array<T>>(elements: Elements<T, A>) -> [T; 2] {
            let read = |elements: &Elements<T, A>| as_slice(&elements.0)[A::LEN - 1];
            std::thread::scope(|scope| {
                let shared = scope.spawn(|| read(&elements));
                let sent = scope.spawn(move || read(&elements));
                [shared.join().unwrap(), sent.join().unwrap()]
            })
        }
        assert_eq!(last(Elements([1, 2, 3], PhantomData)), [3, 3]);
    }
}

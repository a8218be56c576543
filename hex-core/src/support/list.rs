//! A list in an array, which costs nothing to make however large the array is.
#![allow(unsafe_code, reason = "the part of the array that is not in use is left unset")]

use core::mem::MaybeUninit;
use core::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};

use super::array::{Array, Elements, len};

#[derive(Clone, Copy)]
pub(crate) struct List<T: Copy, A: Array<T>> {
    /// How many elements, from the first, have been written. It is never more than `A` has.
    len: u16,
    elements: MaybeUninit<Elements<T, A>>,
}

impl<T: Copy, A: Array<T>> List<T, A> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self { len: 0, elements: MaybeUninit::uninit() }
    }

    /// Does nothing if the list is full.
    #[inline]
    pub(crate) const fn push(&mut self, element: T) {
        const { assert!(len::<T, A>() as u16 as usize == len::<T, A>()) };
        if (self.len as usize) < const { len::<T, A>() } {
            // SAFETY: `Elements` has the layout of `[T; N]`, and `len` is below `N`.
            unsafe { self.elements.as_mut_ptr().cast::<T>().add(self.len as usize).write(element) };
            self.len += 1;
        }
    }

    #[inline]
    pub(crate) const fn pop(&mut self) -> Option<T> {
        let [.., last] = *self.as_slice() else { return None };
        self.len -= 1;
        Some(last)
    }

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[T] {
        // SAFETY: the first `len` elements have been written, and the borrow carries over.
        unsafe { &*slice_from_raw_parts(self.elements.as_ptr().cast(), self.len as usize) }
    }

    #[inline]
    pub(crate) const fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: the first `len` elements have been written, and the unique borrow carries over.
        unsafe {
            &mut *slice_from_raw_parts_mut(self.elements.as_mut_ptr().cast(), self.len as usize)
        }
    }
}

/// `.ci/check-unsafe` runs this under Miri.
#[cfg(test)]
mod tests {
    use super::List;

    #[test]
    fn a_list_holds_what_was_pushed_until_it_is_full() {
        let mut list = List::<u32, [u32; 3]>::new();
        for count in 0..=4 {
            let copy = list;
            assert_eq!(copy.as_slice(), &[10, 11, 12][..count.min(3)]);
            list.push(10 + count as u32);
        }
        list.as_mut_slice().reverse();
        assert_eq!(list.as_slice(), [12, 11, 10]);
        assert_eq!([(); 4].map(|()| list.pop()), [Some(10), Some(11), Some(12), None]);
    }
}

//! Working memory that costs only what a search reaches.
//!
//! A window is an array of which one stretch is set. It begins empty, and is widened at either end
//! as the search comes to it. What lies outside cannot be read, so it is never cleared.
//!
//! ```text
//! index    0 1 2 3 4 5 6 7
//!          ? ? a b c ? ? ?     start is 2, and len is 3
//! ```
#![allow(unsafe_code, reason = "what is outside the stretch is left unset")]

use core::mem::MaybeUninit;
use core::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};

use super::invariant::surely;

/// As many `T` as fit the bytes of an `S`, which is only their storage.
#[derive(Clone, Copy)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(crate) struct Window<T: Copy, S: Copy> {
    /// The `len` elements from `start` on have been written. They end at `CAPACITY` or before.
    start: usize,
    len: usize,
    aligned: [T; 0],
    storage: MaybeUninit<S>,
}

impl<T: Copy, S: Copy> Window<T, S> {
    pub(crate) const CAPACITY: usize = size_of::<S>() / size_of::<T>();

    /// It is all zero or unset, so a static one takes no flash.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn new() -> Self {
        let mut window: MaybeUninit<Self> = MaybeUninit::uninit();
        let place: *mut Self = window.as_mut_ptr();
        // SAFETY: the other fields need no value. As a literal, the optimizer would clear it all.
        unsafe {
            ((*place).start, (*place).len) = (0, 0);
            place.read()
        }
    }

    #[inline(always)]
    pub(crate) const fn clear(&mut self) {
        self.len = 0;
    }

    /// The index of the first element that is set.
    #[inline(always)]
    pub(crate) const fn start(&self) -> usize {
        self.start
    }

    /// The index after the last.
    #[inline(always)]
    pub(crate) const fn end(&self) -> usize {
        self.start + self.len
    }

    /// The elements that are set.
    #[inline(always)]
    pub(crate) const fn as_slice(&self) -> &[T] {
        // SAFETY: they have been written, `aligned` aligns them, and the borrow carries over.
        unsafe {
            &*slice_from_raw_parts((&raw const self.storage).cast::<T>().add(self.start), self.len)
        }
    }

    #[inline(always)]
    pub(crate) const fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: as above.
        unsafe {
            &mut *slice_from_raw_parts_mut(
                (&raw mut self.storage).cast::<T>().add(self.start),
                self.len,
            )
        }
    }

    /// Every element, if all are set.
    #[inline(always)]
    pub(crate) const fn whole(&self) -> Option<&[T]> {
        if self.len != Self::CAPACITY {
            return None;
        }
        // SAFETY: as above.
        Some(unsafe { &*slice_from_raw_parts((&raw const self.storage).cast(), Self::CAPACITY) })
    }

    #[inline(always)]
    pub(crate) const fn whole_mut(&mut self) -> Option<&mut [T]> {
        if self.len != Self::CAPACITY {
            return None;
        }
        // SAFETY: as above.
        Some(unsafe {
            &mut *slice_from_raw_parts_mut((&raw mut self.storage).cast(), Self::CAPACITY)
        })
    }

    /// The element at `index`, if it is set.
    #[inline(always)]
    pub(crate) const fn get(&self, index: usize) -> Option<&T> {
        if index.wrapping_sub(self.start) >= self.len {
            return None;
        }
        // SAFETY: as above.
        Some(unsafe { &*(&raw const self.storage).cast::<T>().add(index) })
    }

    #[inline(always)]
    pub(crate) const fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index.wrapping_sub(self.start) >= self.len {
            return None;
        }
        // SAFETY: as above.
        Some(unsafe { &mut *(&raw mut self.storage).cast::<T>().add(index) })
    }

    /// The elements from `first` to before `end`, which the caller has set. Debug builds assert that.
    #[inline(always)]
    pub(crate) const fn range_mut(&mut self, first: usize, end: usize) -> Option<&mut [T]> {
        if !surely!(self.start <= first && first <= end && end <= self.end()) {
            return None;
        }
        // SAFETY: as above.
        Some(unsafe {
            &mut *slice_from_raw_parts_mut(
                (&raw mut self.storage).cast::<T>().add(first),
                end - first,
            )
        })
    }

    /// The `count` elements from `index` on, if they are all set.
    #[inline(always)]
    pub(crate) const fn span_mut(&mut self, index: usize, count: usize) -> Option<&mut [T]> {
        if index.wrapping_sub(self.start) >= self.len.saturating_sub(count.saturating_sub(1)) {
            return None;
        }
        // SAFETY: as above. The hint spares the caller tests of bounds in other arrays as long.
        unsafe {
            core::hint::assert_unchecked(index <= Self::CAPACITY.wrapping_sub(count));
            Some(&mut *slice_from_raw_parts_mut(
                (&raw mut self.storage).cast::<T>().add(index),
                count,
            ))
        }
    }

    /// What has to be written at one end, for all from `first` to before `end` to be set. Whatever
    /// is past the capacity is left out.
    #[inline(always)]
    pub(crate) const fn gap(&mut self, first: usize, end: usize) -> Option<Gap<'_, T, S>> {
        let end: usize = if end < Self::CAPACITY { end } else { Self::CAPACITY };
        if first >= end {
            return None;
        } else if self.len == 0 {
            self.start = first;
        }
        let (first, end) = if first < self.start {
            (first, self.start)
        } else if end > self.start + self.len {
            (self.start + self.len, end)
        } else {
            return None;
        };
        Some(Gap { window: self, first, index: first, end })
    }
}

/// A stretch that borders on a window, and joins it once it has been written.
pub(crate) struct Gap<'a, T: Copy, S: Copy> {
    window: &'a mut Window<T, S>,
    /// The elements from `first` to before `index` have been written.
    first: usize,
    index: usize,
    end: usize,
}

impl<T: Copy, S: Copy> Gap<'_, T, S> {
    /// The index of the next element to write. After the last, the gap has joined the window.
    #[inline(always)]
    pub(crate) const fn next(&mut self) -> Option<usize> {
        if self.index < self.end {
            return Some(self.index);
        }
        if self.first < self.window.start {
            self.window.start = self.first;
        }
        self.window.len += self.end - self.first;
        self.first = self.end;
        None
    }

    /// Whether there is a next element, and its index is below `end`.
    #[inline(always)]
    pub(crate) const fn has_room_before(&self, end: usize) -> bool {
        self.index < if end < self.end { end } else { self.end }
    }

    #[inline(always)]
    pub(crate) const fn put(&mut self, element: T) {
        if self.index < self.end {
            // SAFETY: a gap ends at the capacity or before.
            unsafe { (&raw mut self.window.storage).cast::<T>().add(self.index).write(element) };
            self.index += 1;
        }
    }
}

/// Widens `$window` to take in all from `$first` to before `$end`. Each new `$index` gets `$element`.
macro_rules! widen {
    ($window:expr, $first:expr, $end:expr, |$index:pat_param| $element:expr) => {
        while let Some(mut gap) = $window.gap($first, $end) {
            while let Some($index) = gap.next() {
                gap.put($element);
            }
        }
    };
}

pub(crate) use widen;

/// `.ci/check-unsafe` runs these under Miri.
#[cfg(test)]
mod tests {
    use super::Window;

    type Five = Window<u64, [u8; 43]>;

    #[test]
    fn a_window_holds_the_least_stretch_that_has_all_that_was_asked_for() {
        let ranges = [(0, 1), (2, 3), (3, 3), (1, 4), (4, 9), (7, 8), (0, usize::MAX)];
        for asked in ranges.into_iter().flat_map(|one| ranges.map(|other| [one, other])) {
            let (mut window, mut written) = (Five::new(), 0);
            for (first, end) in asked {
                widen!(window, first, end, |index| {
                    written += 1;
                    10 + index as u64
                });
            }
            let wanted =
                (0..5).filter(|at| asked.iter().any(|(from, to)| (from..to).contains(&at)));
            let set = wanted.clone().min().unwrap_or(0)..wanted.max().map_or(0, |last| last + 1);
            let mut copy = window;
            assert!(copy.as_slice().iter().copied().eq(set.clone().map(|at| 10 + at as u64)));
            assert_eq!((written, copy.as_mut_slice().len()), (set.len(), set.len()));
            if set.len() > 1 {
                assert_eq!(
                    copy.range_mut(set.start + 1, set.end).unwrap(),
                    &window.as_slice()[1..]
                );
            }
            let whole = (set.len() == 5).then_some(&[10, 11, 12, 13, 14][..]);
            assert_eq!([window.whole(), copy.whole_mut().as_deref()], [whole; 2]);
            for at in [0, 1, 2, 3, 4, 5, 65_535, usize::MAX] {
                let element = set.contains(&at).then(|| 10 + at as u64);
                assert_eq!([copy.get(at).copied(), copy.get_mut(at).copied()], [element; 2]);
                let pair = element.filter(|_| set.contains(&(at + 1))).map(|one| [one, one + 1]);
                assert_eq!(copy.span_mut(at, 2).map(|span| [span[0], span[1]]), pair);
            }
        }
    }

    #[test]
    fn a_gap_joins_once_and_only_when_it_is_full() {
        let mut window = Five::new();
        widen!(window, 3, 4, |_| 7);
        window.gap(1, 4).unwrap().put(5);
        assert_eq!(window.as_slice(), [7]);
        let mut gap = window.gap(2, 4).unwrap();
        gap.put(6);
        gap.put(0);
        assert_eq!([gap.next(), gap.next()], [None; 2]);
        assert_eq!((window.start(), window.as_slice()), (2, &[6, 7][..]));
        window.clear();
        assert_eq!(window.get(2), None);
    }
}

//! Iterator traits on top of an inherent const `next`.

/// The size is that of an inherent `len`, unless a hint is given.
/// `exact` is for iterators of at most 65,535 items, whose length fits a 16-bit `usize` too.
macro_rules! forward_iterator {
    (impl[$($generics:tt)*] $name:ty => $item:ty, exact) => {
        forward_iterator!(impl[$($generics)*] $name => $item);
        impl<$($generics)*> ExactSizeIterator for $name {}
    };
    (impl[$($generics:tt)*] $name:ty => $item:ty $({ $($methods:tt)* })?) => {
        forward_iterator!(impl[$($generics)*] $name => $item, |this| {
            let len: Option<usize> = usize::try_from(Self::len(this)).ok();
            (len.unwrap_or(usize::MAX), len)
        } $(, $($methods)*)?);
    };
    (impl[$($generics:tt)*] $name:ty => $item:ty, |$this:pat_param| $hint:expr $(, $($methods:tt)*)?) => {
        impl<$($generics)*> Iterator for $name {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                Self::next(self)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let $this = self;
                $hint
            }

            $($($methods)*)?
        }

        impl<$($generics)*> core::iter::FusedIterator for $name {}
    };
}

pub(crate) use forward_iterator;

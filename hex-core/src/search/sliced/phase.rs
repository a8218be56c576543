//! What the searches that run in slices share.

use core::task::Poll;

/// Where a search stands. Its first value is zero, so that a new search is all zero.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(crate) enum Phase {
    /// There is no way, or none has been asked for.
    NoWay,
    /// The last search's state is being wiped, which `start` has no time for.
    Clearing,
    Searching,
    /// The way is being followed back from its goal, to leave each tile its next step.
    Tracing,
    Found,
}

impl Phase {
    #[inline(always)]
    pub(crate) const fn is_over(self) -> bool {
        matches!(self, Self::NoWay | Self::Found)
    }

    #[inline(always)]
    pub(crate) const fn outcome<T: Copy>(self, answer: T) -> Poll<Option<T>> {
        match self {
            Self::NoWay => Poll::Ready(None),
            Self::Found => Poll::Ready(Some(answer)),
            Self::Clearing | Self::Searching | Self::Tracing => Poll::Pending,
        }
    }
}

/// Sets `count` more of `values` to `blank`, after the `done` that are, and tells if that was all.
#[inline(always)]
pub(crate) const fn clear<T: Copy>(
    values: &mut [T],
    blank: T,
    done: &mut u16,
    count: usize,
) -> bool {
    let mut index = *done as usize;
    let end = index.saturating_add(count);
    while index < end && index < values.len() {
        values[index] = blank;
        index += 1;
    }
    *done = index as u16;
    index >= values.len()
}

/// `Default`, and a `Debug` that leaves out the scratch space.
macro_rules! search_traits {
    ($name:ident) => {
        impl<B: Board> Default for $name<B> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<B: Board> core::fmt::Debug for $name<B> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    .field("phase", &self.phase)
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use search_traits;

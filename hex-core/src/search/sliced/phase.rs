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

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
    #[inline]
    pub(crate) const fn is_over(self) -> bool {
        matches!(self, Self::NoWay | Self::Found)
    }

    #[inline]
    pub(crate) const fn outcome<T: Copy>(self, answer: T) -> Poll<Option<T>> {
        match self {
            Self::NoWay => Poll::Ready(None),
            Self::Found => Poll::Ready(Some(answer)),
            Self::Clearing | Self::Searching | Self::Tracing => Poll::Pending,
        }
    }
}

/// `write_path`, `Default`, and a `Debug` that leaves out the scratch space. `$is_priced` tells whether
/// prices shaped the way.
macro_rules! search_traits {
    ($name:ident, |$search:ident| $is_priced:expr) => {
        impl<B: Board> $name<B> {
            /// Replaces `path` by the steps that [`step_from`](Self::step_from) gives, one after
            /// another from `here`, as for [`waypoints`](Terrain::waypoints), and tells whether they
            /// reach the goal. They do not before the search is over, from some tiles off its path,
            /// or where a step is no longer open.
            ///
            /// It is not sliced: it takes about as long as `step_from` for each step. The path is
            /// yours so that it can be in a static too, and take no stack.
            #[must_use = "the path may end short of the goal"]
            pub const fn write_path<const WALLS: bool, const WRAPS: bool>(
                &self,
                terrain: Terrain<'_, B, WALLS, WRAPS>,
                mut here: Tile<B>,
                path: &mut $crate::search::Path<B>,
            ) -> bool {
                *path = $crate::search::Path::empty(here);
                let $search: &Self = self;
                path.is_priced = $is_priced;
                while let Some(direction) = self.step_from(terrain, here) {
                    let Some(next) = terrain.neighbor(here, direction) else { break };
                    path.push(direction);
                    here = next;
                }
                matches!(self.phase, Phase::Found) && self.ends_at(here)
            }
        }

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

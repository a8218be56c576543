//! The distinct images of a pattern.

use super::Pattern;
use crate::coord::Symmetry;
use crate::support::iterator::forward_iterator;

const SYMMETRIES: &[Symmetry; 12] = &Symmetry::ALL;

impl<const N: usize> Pattern<N> {
    /// The images that differ by more than a shift: 1, 2, 3, 4, 6 or 12 of them.
    ///
    /// Each is by the first symmetry in [`Symmetry::ALL`] that gives its shape. So the pattern
    /// itself comes first, and rotations come before reflections.
    ///
    /// ```
    /// use hex_core::pattern;
    ///
    /// let bar = pattern!("# # #");
    /// assert_eq!(bar.orientations().len(), 3);
    /// assert_eq!(bar.orientations().next(), Some(bar));
    /// ```
    pub const fn orientations(&self) -> Orientations<N> {
        let (mut left, mut own) = (0xfff, 1);
        while own < 12 {
            // A symmetry that keeps the shape makes each other one the twin of a third.
            if self.is_shift_of(&self.transform(SYMMETRIES[own])) {
                let mut index = 0;
                while index < 12 {
                    if SYMMETRIES[own].then(SYMMETRIES[index]).index() < index {
                        left &= !(1 << index);
                    }
                    index += 1;
                }
            }
            own += 1;
        }
        Orientations { pattern: *self, left }
    }

    /// A shift keeps reading order, so it pairs the offsets by their places.
    const fn is_shift_of(&self, other: &Self) -> bool {
        let mut index = 1;
        while index < N {
            let ours = self.offsets[index].wide().sub(self.offsets[0].wide());
            let theirs = other.offsets[index].wide().sub(other.offsets[0].wide());
            if ours.q != theirs.q || ours.r != theirs.r {
                return false;
            }
            index += 1;
        }
        true
    }
}

/// The images of [`Pattern::orientations`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Orientations<const N: usize> {
    pattern: Pattern<N>,
    /// A bit for each symmetry whose image is still to come.
    left: u16,
}

impl<const N: usize> Orientations<N> {
    /// The next image; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Pattern<N>> {
        let index = self.left.trailing_zeros() as usize;
        if index >= 12 {
            return None;
        }
        self.left &= self.left - 1;
        Some(self.pattern.transform(SYMMETRIES[index]))
    }

    /// How many images are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.left.count_ones() as usize
    }
}

forward_iterator!(impl[const N: usize] Orientations<N> => Pattern<N>, exact);

//! The tiles in one direction.

use super::components::components;
use crate::coord::{Hex, HexDirection, HexVector};
use crate::support::control::representable;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::ray`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Ray {
    last: Hex,
    step: HexVector,
    left: u32,
}

impl Hex {
    /// The next `steps` tiles in `direction`. This tile is not among them.
    ///
    /// ```
    /// use hex_core::{dir, hex};
    ///
    /// assert!(hex!(0, 0).ray(dir!(NE), 2).eq([hex!(1, -1), hex!(2, -2)]));
    /// ```
    ///
    /// # Panics
    /// If one of them is not representable.
    #[inline]
    #[track_caller]
    pub const fn ray(self, direction: HexDirection, steps: u32) -> Ray {
        representable!(self.checked_ray(direction, steps), "the ray")
    }

    /// [`ray`](Self::ray), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_ray(self, direction: HexDirection, steps: u32) -> Option<Ray> {
        if !self.has_room_toward(direction, steps) {
            return None;
        }
        Some(Ray { last: self, step: direction.vector(), left: steps })
    }
}

impl Ray {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.left == 0 {
            return None;
        }
        self.left -= 1;
        self.last = self.last.wrapping_add(self.step);
        Some(self.last)
    }

    #[inline]
    const fn ahead_and_aside(&self, hex: Hex) -> (i32, i32) {
        let left = HexVector { q: self.step.q + self.step.r, r: -self.step.q };
        components(self.last, hex, self.step, left)
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let (ahead, aside) = self.ahead_and_aside(hex);
        aside == 0 && ahead > 0 && ahead as u32 <= self.left
    }

    /// Skips the tiles that go straight on from the last one, and returns their step and number.
    pub(crate) const fn skip_straight(&mut self) -> (HexVector, u32) {
        (self.step, core::mem::replace(&mut self.left, 0))
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        self.ahead_and_aside(hex).1.unsigned_abs()
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.left
    }
}

forward_iterator!(impl[] Ray => Hex, exact);

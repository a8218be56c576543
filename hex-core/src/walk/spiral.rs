//! The tiles within a distance, ring by ring.

use super::Ring;
use super::components::lesser;
use crate::coord::{Hex, HexVector};
use crate::support::control::representable;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::spiral`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Spiral {
    ring: Ring,
    center: Hex,
    ring_radius: u32,
    radius: u32,
}

impl Hex {
    /// The tiles at distance `radius` or less, nearest first: each [`ring`](Self::ring) in turn.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert!(hex!(5, 5).spiral(2).take(2).eq([hex!(5, 5), hex!(6, 5)]));
    /// ```
    ///
    /// # Panics
    /// If one of them is not representable.
    #[inline]
    #[track_caller]
    pub const fn spiral(self, radius: u32) -> Spiral {
        representable!(self.checked_spiral(radius), "the spiral")
    }

    /// [`spiral`](Self::spiral), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_spiral(self, radius: u32) -> Option<Spiral> {
        if !self.has_room(radius) {
            return None;
        }
        Some(Spiral { ring: Ring::new(self, 0), center: self, ring_radius: 0, radius })
    }
}

impl Spiral {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.ring.len() == 0 && self.ring_radius < self.radius {
            self.ring_radius += 1;
            self.ring = Ring::new(self.center, self.ring_radius);
        }
        self.ring.next()
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let distance = self.center.distance(hex);
        (self.ring_radius < distance && distance <= self.radius) || self.ring.will_visit(hex)
    }

    /// Skips the tiles that go straight on from the last one, and returns their step and number.
    pub(crate) const fn skip_straight(&mut self) -> (HexVector, u32) {
        self.ring.skip_straight()
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        let distance = self.center.distance(hex);
        lesser(distance.abs_diff(self.ring_radius), distance.abs_diff(self.radius))
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.ring.len()
            + 3 * (self.radius - self.ring_radius) * (self.radius + self.ring_radius + 1)
    }
}

forward_iterator!(impl[] Spiral => Hex);

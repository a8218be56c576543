//! The tiles within a distance, ring by ring.

use super::Ring;
use super::components::lesser;
use super::ring::{on_side, place_in_ring, side_of};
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

    /// This position's place in `Hex::ORIGIN.spiral(..)`, from 0. Every position has one, so it
    /// indexes an array that grows outward.
    ///
    /// ```
    /// use hex_core::{Hex, hex};
    ///
    /// assert_eq!([hex!(0, 0), hex!(1, 0), hex!(2, 0)].map(Hex::spiral_index), [0, 1, 7]);
    /// assert_eq!(Hex::from_spiral_index(7), Some(hex!(2, 0)));
    /// assert_eq!(Hex::from_spiral_index(u64::MAX), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn spiral_index(self) -> u64 {
        let radius: u32 = self.distance(Self::ORIGIN);
        match place_in_ring(self.q as i32, self.r as i32, radius as i32) {
            Some(place) => first_index(radius) + place as u64,
            None => 0,
        }
    }

    /// The position with this [`spiral_index`](Self::spiral_index), or `None` if it is not
    /// representable.
    #[must_use]
    pub const fn from_spiral_index(index: u64) -> Option<Self> {
        if index == 0 {
            return Some(Self::ORIGIN);
        }
        if index > const { Self::new(i16::MIN, i16::MIN).spiral_index() } {
            return None;
        }
        let (radius, place) = ring_of(index);
        let (side, passed) = side_of(radius, place);
        let (q, r) = on_side(radius, side, passed);
        if q as i16 as i32 == q && r as i16 as i32 == r {
            Some(Self::new(q as i16, r as i16))
        } else {
            None
        }
    }
}

/// The index of the first tile of a ring, whose `radius` is from 1 to 65,536.
#[inline]
const fn first_index(radius: u32) -> u64 {
    1 + 3 * (radius * (radius - 1)) as u64
}

/// The radius of the ring that holds `index`, and its place there. The index is at least 1, and in
/// one of the rings of `first_index`. It finds a bit at a time, to link no division.
#[inline]
const fn ring_of(index: u64) -> (u32, u32) {
    // The rings inside it are fewer than the root of half the index.
    let (mut inner, mut bit): (u32, u32) =
        (0, 1 << lesser(62_u32.saturating_sub(index.leading_zeros()) / 2, 15));
    while bit > 0 {
        if first_index((inner | bit) + 1) <= index {
            inner |= bit;
        }
        bit >>= 1;
    }
    (inner + 1, (index - first_index(inner + 1)) as u32)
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

    /// Skips `n` tiles without walking over them, and gives the next; the const twin of
    /// [`Iterator::nth`].
    #[inline]
    pub const fn nth(&mut self, n: usize) -> Option<Hex> {
        let left: u32 = self.len();
        if n as u64 >= left as u64 {
            (self.ring, self.ring_radius) = (Ring::new(self.center, 0), self.radius);
            self.ring.next();
        } else if !self.ring.skip_on_side(n as u32) {
            let (radius, place) = ring_of(first_index(self.radius + 1) - (left - n as u32) as u64);
            (self.ring, self.ring_radius) = (Ring::from_place(self.center, radius, place), radius);
        }
        self.next()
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

forward_iterator!(impl[] Spiral => Hex {
    #[inline]
    fn nth(&mut self, n: usize) -> Option<Hex> {
        Self::nth(self, n)
    }
});

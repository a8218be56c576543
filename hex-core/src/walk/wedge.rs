//! A sixth of a range.

use super::components::{components, lesser};
use crate::coord::{Hex, HexDirection, HexVector};
use crate::support::control::representable;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::wedge`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Wedge {
    next: Hex,
    arc_start: Hex,
    direction: HexDirection,
    left_in_arc: u32,
    arc_radius: u32,
    radius: u32,
}

impl Hex {
    /// The 60-degree wedge from `direction` to the direction on its left, out to `radius`.
    ///
    /// This tile and both bounding rays belong to it. Tiles come nearest first, and
    /// counter-clockwise at each distance.
    ///
    /// ```
    /// use hex_core::{dir, hex};
    ///
    /// assert!(hex!(0, 0).wedge(dir!(E), 1).eq([hex!(0, 0), hex!(1, 0), hex!(1, -1)]));
    /// ```
    ///
    /// # Panics
    /// If one of them is not representable.
    #[inline]
    #[track_caller]
    pub const fn wedge(self, direction: HexDirection, radius: u32) -> Wedge {
        representable!(self.checked_wedge(direction, radius), "the wedge")
    }

    /// [`wedge`](Self::wedge), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_wedge(self, direction: HexDirection, radius: u32) -> Option<Wedge> {
        if !self.has_room_toward(direction, radius)
            || !self.has_room_toward(direction.plus(1), radius)
        {
            return None;
        }
        Some(Wedge {
            next: self,
            arc_start: self,
            direction,
            left_in_arc: 1,
            arc_radius: 0,
            radius,
        })
    }
}

impl Wedge {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.left_in_arc == 0 {
            if self.arc_radius == self.radius {
                return None;
            }
            self.arc_radius += 1;
            self.left_in_arc = self.arc_radius + 1;
            self.arc_start = self.arc_start.wrapping_add(self.direction.vector());
            self.next = self.arc_start;
        }
        let hex: Hex = self.next;
        self.next = hex.wrapping_add(self.direction.plus(2).vector());
        self.left_in_arc -= 1;
        Some(hex)
    }

    #[inline]
    const fn beyond_arc_start(&self, hex: Hex) -> (i32, i32) {
        components(self.arc_start, hex, self.direction.vector(), self.direction.plus(1).vector())
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let (along, across) = self.beyond_arc_start(hex);
        let arcs_further = along + across;
        let arc_radius = self.arc_radius as i32;
        across >= 0
            && along >= -arc_radius
            && if arcs_further == 0 {
                across > arc_radius - self.left_in_arc as i32
            } else {
                arcs_further > 0 && arcs_further <= self.radius as i32 - arc_radius
            }
    }

    /// Skips the tiles that go straight on from the last one, and returns their step and number.
    pub(crate) const fn skip_straight(&mut self) -> (HexVector, u32) {
        (self.direction.plus(2).vector(), core::mem::replace(&mut self.left_in_arc, 0))
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        let (along, across) = self.beyond_arc_start(hex);
        let to_sides = lesser(across.unsigned_abs(), along.abs_diff(-(self.arc_radius as i32)));
        let arcs_left = self.radius as i32 - self.arc_radius as i32;
        lesser(
            to_sides,
            lesser((along + across).unsigned_abs(), arcs_left.abs_diff(along + across)),
        )
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        let arcs: u64 = (self.radius - self.arc_radius) as u64;
        self.left_in_arc + (arcs * (self.radius + self.arc_radius + 3) as u64 / 2) as u32
    }
}

forward_iterator!(impl[] Wedge => Hex);

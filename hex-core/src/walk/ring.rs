//! The tiles at one distance.

use crate::coord::{Hex, HexDirection, HexVector};
use crate::support::control::representable;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::ring`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Ring {
    next: Hex,
    step: HexVector,
    radius: u32,
    left_on_side: u32,
    sides_left: u32,
}

impl Hex {
    /// The tiles at distance exactly `radius`, from due east counter-clockwise.
    /// Radius 0 is this tile alone.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert!(hex!(2, 0).ring(2).take(2).eq([hex!(4, 0), hex!(4, -1)]));
    /// assert!(hex!(2, 0).checked_ring(40_000).is_none());
    /// ```
    ///
    /// # Panics
    /// If one of them is not representable.
    #[inline]
    #[track_caller]
    pub const fn ring(self, radius: u32) -> Ring {
        representable!(self.checked_ring(radius), "the ring")
    }

    /// [`ring`](Self::ring), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_ring(self, radius: u32) -> Option<Ring> {
        if self.has_room(radius) { Some(Ring::new(self, radius)) } else { None }
    }
}

impl Ring {
    /// `center` must have room for `radius`.
    #[inline]
    pub(super) const fn new(center: Hex, radius: u32) -> Self {
        Self {
            next: center.wrapping_add(HexVector::new(radius as i16, 0)),
            step: HexVector::new(0, -1),
            radius,
            left_on_side: if radius == 0 { 1 } else { radius },
            sides_left: if radius == 0 { 0 } else { 5 },
        }
    }

    /// What is left of the ring from its tile number `place`.
    pub(super) const fn from_place(center: Hex, radius: u32, place: u32) -> Self {
        let (side, passed) = side_of(radius, place);
        let (q, r) = on_side(radius, side, passed);
        Self {
            next: center.wrapping_add(HexVector::new(q as i16, r as i16)),
            step: side.turn_left(2).vector(),
            radius,
            left_on_side: radius - passed,
            sides_left: 5 - side.index() as u32,
        }
    }

    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.left_on_side == 0 {
            if self.sides_left == 0 {
                return None;
            }
            self.sides_left -= 1;
            self.left_on_side = self.radius;
            self.step = HexVector::new(self.step.q + self.step.r, -self.step.q);
        }
        let hex: Hex = self.next;
        self.next = hex.wrapping_add(self.step);
        self.left_on_side -= 1;
        Some(hex)
    }

    #[inline]
    const fn offset_from_center(&self, hex: Hex) -> (i32, i32) {
        let (n, to_corner) = (self.radius as i32, self.left_on_side as i32);
        // The center is two left turns from the end of this side.
        let (step_q, step_r) = (self.step.q as i32, self.step.r as i32);
        let q = hex.q as i32 - (self.next.q as i32 + to_corner * step_q + n * step_r);
        let r = hex.r as i32 - (self.next.r as i32 + to_corner * step_r - n * (step_q + step_r));
        (q, r)
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        if self.radius == 0 {
            return self.left_on_side == 1 && hex.equals(self.next);
        }
        let (n, (q, r)) = (self.radius as i32, self.offset_from_center(hex));
        matches!(place_in_ring(q, r, n), Some(place) if 6 * self.radius - place <= self.len())
    }

    /// Skips `n` tiles if this side has so many, and tells whether it had.
    #[inline]
    pub(super) const fn skip_on_side(&mut self, n: u32) -> bool {
        let Some(left) = self.left_on_side.checked_sub(n) else { return false };
        let skipped = HexVector::new(self.step.q * n as i16, self.step.r * n as i16);
        (self.next, self.left_on_side) = (self.next.wrapping_add(skipped), left);
        true
    }

    /// Skips the tiles that go straight on from the last one, and returns their step and number.
    pub(crate) const fn skip_straight(&mut self) -> (HexVector, u32) {
        let skipped: u32 = self.left_on_side;
        self.skip_on_side(skipped);
        (self.step, skipped)
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        let (q, r) = self.offset_from_center(hex);
        let distance = (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2;
        if self.radius == 0 { 0 } else { distance.abs_diff(self.radius) }
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.left_on_side + self.sides_left * self.radius
    }
}

/// How many tiles come before (q, r) in the ring of radius `n` about the origin, if it is among them.
#[inline]
pub(super) const fn place_in_ring(q: i32, r: i32, n: i32) -> Option<u32> {
    let place: i32 = if q == n && -n < r && r <= 0 {
        -r
    } else if (r == -n && 0 < q && q <= n) || (q + r == -n && -n < q && q <= 0) {
        2 * n - q
    } else if q == -n && 0 <= r && r < n {
        3 * n + r
    } else if (r == n && -n <= q && q < 0) || (q + r == n && 0 <= q && q < n) {
        5 * n + q
    } else {
        return None;
    };
    Some(place as u32)
}

/// The corner that starts the side with tile number `place`, and the tiles before it on that side.
#[inline]
pub(super) const fn side_of(radius: u32, mut place: u32) -> (HexDirection, u32) {
    let mut side: u8 = 0;
    while place >= radius && side < 5 {
        (place, side) = (place - radius, side + 1);
    }
    (HexDirection::numbered(side), place)
}

/// The q and r of that tile, from the ring's center.
#[inline]
pub(super) const fn on_side(radius: u32, side: HexDirection, passed: u32) -> (i32, i32) {
    let (corner, step, n, k) =
        (side.vector(), side.turn_left(2).vector(), radius as i32, passed as i32);
    (corner.q as i32 * n + step.q as i32 * k, corner.r as i32 * n + step.r as i32 * k)
}

forward_iterator!(impl[] Ring => Hex);

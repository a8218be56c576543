//! Coordinates with room to spare, so that only a final result can overflow.

use super::{CoordinateError, Hex, HexDirection, HexVector};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    pub(crate) q: i32,
    pub(crate) r: i32,
}

impl Wide {
    /// It grows with the distance of `other` from the line of `self`, and its sign tells the side.
    #[inline]
    pub(crate) const fn cross(self, other: Self) -> i32 {
        self.q * other.r - self.r * other.q
    }

    #[inline]
    pub(crate) const fn add(self, other: Self) -> Self {
        Self { q: self.q + other.q, r: self.r + other.r }
    }

    #[inline]
    pub(crate) const fn sub(self, other: Self) -> Self {
        Self { q: self.q - other.q, r: self.r - other.r }
    }

    #[inline]
    pub(crate) const fn mul(self, factor: i32) -> Self {
        Self { q: self.q * factor, r: self.r * factor }
    }

    /// Rotates about the origin by the angle that takes east to `direction`.
    #[inline]
    pub(crate) const fn rotate(self, direction: HexDirection) -> Self {
        let Self { q, r } = self;
        let s: i32 = -q - r;
        match direction {
            HexDirection::E => self,
            HexDirection::NE => Self { q: -s, r: -q },
            HexDirection::NW => Self { q: r, r: s },
            HexDirection::W => Self { q: -q, r: -r },
            HexDirection::SW => Self { q: s, r: q },
            HexDirection::SE => Self { q: -r, r: -s },
        }
    }

    #[inline]
    pub(crate) const fn to_hex(self) -> Option<Hex> {
        if self.q as i16 as i32 == self.q && self.r as i16 as i32 == self.r {
            Some(Hex::new(self.q as i16, self.r as i16))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn to_vector(self) -> Option<HexVector> {
        match self.to_hex() {
            Some(hex) => Some(hex.to_vector()),
            None => None,
        }
    }
}

impl Hex {
    #[inline]
    pub(crate) const fn wide(self) -> Wide {
        Wide { q: self.q as i32, r: self.r as i32 }
    }

    /// Narrows two values, naming the one that does not fit.
    #[inline]
    pub(crate) const fn narrow(q: i64, r: i64) -> Result<Self, CoordinateError> {
        if q as i16 as i64 != q {
            Err(CoordinateError::OutOfRange { axis: 'q', value: q })
        } else if r as i16 as i64 != r {
            Err(CoordinateError::OutOfRange { axis: 'r', value: r })
        } else {
            Ok(Self::new(q as i16, r as i16))
        }
    }

    /// For callers that have checked the result, or never let it be seen.
    #[inline]
    pub(crate) const fn wrapping_add(self, step: HexVector) -> Self {
        Self::new(self.q.wrapping_add(step.q), self.r.wrapping_add(step.r))
    }

    /// Whether every tile within `radius` is representable.
    #[inline]
    pub(crate) const fn has_room(self, radius: u32) -> bool {
        const fn fits(value: i16, radius: i32) -> bool {
            value as i32 - radius >= i16::MIN as i32 && value as i32 + radius <= i16::MAX as i32
        }
        radius <= i16::MAX as u32 && fits(self.q, radius as i32) && fits(self.r, radius as i32)
    }

    /// Whether the tile `steps` away in `direction` is representable.
    #[inline]
    pub(crate) const fn has_room_toward(self, direction: HexDirection, steps: u32) -> bool {
        steps <= u16::MAX as u32
            && self.wide().add(direction.vector().wide().mul(steps as i32)).to_hex().is_some()
    }
}

impl HexVector {
    #[inline]
    pub(crate) const fn wide(self) -> Wide {
        self.to_hex().wide()
    }
}

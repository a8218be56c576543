//! Rotations and reflections.

use super::{Hex, HexDirection, HexVector, Wide};
use crate::support::control::representable;

impl Wide {
    #[inline]
    const fn reflect_q(self) -> Self {
        Self { q: self.q, r: -self.q - self.r }
    }

    #[inline]
    const fn reflect_r(self) -> Self {
        Self { q: -self.q - self.r, r: self.r }
    }

    #[inline]
    const fn reflect_s(self) -> Self {
        Self { q: self.r, r: self.q }
    }
}

impl HexVector {
    /// Rotates counter-clockwise by `turns` sixths of a circle.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn rotate_left(self, turns: i32) -> Self {
        representable!(self.checked_rotate_left(turns), "the rotation")
    }

    /// [`rotate_left`](Self::rotate_left), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_rotate_left(self, turns: i32) -> Option<Self> {
        self.wide().rotate(HexDirection::E.turn_left(turns)).to_vector()
    }

    /// Rotates clockwise by `turns` sixths of a circle.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn rotate_right(self, turns: i32) -> Self {
        representable!(self.checked_rotate_right(turns), "the rotation")
    }

    /// [`rotate_right`](Self::rotate_right), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_rotate_right(self, turns: i32) -> Option<Self> {
        self.wide().rotate(HexDirection::E.turn_right(turns)).to_vector()
    }

    /// Keeps q and swaps r and s.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn reflect_q(self) -> Self {
        representable!(self.checked_reflect_q(), "the reflection")
    }

    /// [`reflect_q`](Self::reflect_q), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_q(self) -> Option<Self> {
        self.wide().reflect_q().to_vector()
    }

    /// Keeps r and swaps q and s.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn reflect_r(self) -> Self {
        representable!(self.checked_reflect_r(), "the reflection")
    }

    /// [`reflect_r`](Self::reflect_r), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_r(self) -> Option<Self> {
        self.wide().reflect_r().to_vector()
    }

    /// Keeps s and swaps q and r, which always fits.
    #[inline]
    #[must_use]
    pub const fn reflect_s(self) -> Self {
        Self::new(self.r, self.q)
    }

    /// [`reflect_s`](Self::reflect_s) in the form of the other checked reflections; never `None`.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_s(self) -> Option<Self> {
        Some(self.reflect_s())
    }
}

impl Hex {
    /// Rotates counter-clockwise about `center` by `turns` sixths of a circle.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert_eq!(hex!(3, 0).rotate_left_about(hex!(1, 0), 1), hex!(3, -2));
    /// ```
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn rotate_left_about(self, center: Self, turns: i32) -> Self {
        representable!(self.checked_rotate_left_about(center, turns), "the rotation")
    }

    /// [`rotate_left_about`](Self::rotate_left_about), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_rotate_left_about(self, center: Self, turns: i32) -> Option<Self> {
        let angle: HexDirection = HexDirection::E.turn_left(turns);
        self.wide().sub(center.wide()).rotate(angle).add(center.wide()).to_hex()
    }

    /// Rotates clockwise about `center` by `turns` sixths of a circle.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn rotate_right_about(self, center: Self, turns: i32) -> Self {
        representable!(self.checked_rotate_right_about(center, turns), "the rotation")
    }

    /// [`rotate_right_about`](Self::rotate_right_about), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_rotate_right_about(self, center: Self, turns: i32) -> Option<Self> {
        let angle: HexDirection = HexDirection::E.turn_right(turns);
        self.wide().sub(center.wide()).rotate(angle).add(center.wide()).to_hex()
    }

    /// Keeps q, and swaps r and s as measured from `center`.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert_eq!(hex!(2, 1).reflect_q_about(hex!(0, 0)), hex!(2, -3));
    /// ```
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn reflect_q_about(self, center: Self) -> Self {
        representable!(self.checked_reflect_q_about(center), "the reflection")
    }

    /// [`reflect_q_about`](Self::reflect_q_about), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_q_about(self, center: Self) -> Option<Self> {
        self.wide().sub(center.wide()).reflect_q().add(center.wide()).to_hex()
    }

    /// Keeps r, and swaps q and s as measured from `center`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn reflect_r_about(self, center: Self) -> Self {
        representable!(self.checked_reflect_r_about(center), "the reflection")
    }

    /// [`reflect_r_about`](Self::reflect_r_about), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_r_about(self, center: Self) -> Option<Self> {
        self.wide().sub(center.wide()).reflect_r().add(center.wide()).to_hex()
    }

    /// Keeps s, and swaps q and r as measured from `center`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn reflect_s_about(self, center: Self) -> Self {
        representable!(self.checked_reflect_s_about(center), "the reflection")
    }

    /// [`reflect_s_about`](Self::reflect_s_about), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_reflect_s_about(self, center: Self) -> Option<Self> {
        self.wide().sub(center.wide()).reflect_s().add(center.wide()).to_hex()
    }
}

//! Arithmetic: each operator, its const twin and its checked twin.

use core::ops::{Add, AddAssign, Index, IndexMut, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Hex, HexDirection, HexVector};
use crate::support::control::representable;

impl Hex {
    /// Moves by `vector`; the const twin of `+`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn add(self, vector: HexVector) -> Self {
        representable!(self.checked_add(vector), "the sum")
    }

    /// [`add`](Self::add), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_add(self, vector: HexVector) -> Option<Self> {
        self.wide().add(vector.wide()).to_hex()
    }

    /// Moves back by `vector`; the const twin of `hex - vector`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn sub(self, vector: HexVector) -> Self {
        representable!(self.checked_sub(vector), "the difference")
    }

    /// [`sub`](Self::sub), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_sub(self, vector: HexVector) -> Option<Self> {
        self.wide().sub(vector.wide()).to_hex()
    }

    /// The offset that leads from `origin` to here; the const twin of `hex - origin`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn vector_from(self, origin: Self) -> HexVector {
        representable!(self.checked_vector_from(origin), "the difference")
    }

    /// [`vector_from`](Self::vector_from), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_vector_from(self, origin: Self) -> Option<HexVector> {
        self.wide().sub(origin.wide()).to_vector()
    }
}

impl HexVector {
    /// The const twin of `+`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn add(self, other: Self) -> Self {
        representable!(self.checked_add(other), "the sum")
    }

    /// [`add`](Self::add), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_add(self, other: Self) -> Option<Self> {
        self.wide().add(other.wide()).to_vector()
    }

    /// The const twin of `-`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn sub(self, other: Self) -> Self {
        representable!(self.checked_sub(other), "the difference")
    }

    /// [`sub`](Self::sub), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_sub(self, other: Self) -> Option<Self> {
        self.wide().sub(other.wide()).to_vector()
    }

    /// The const twin of unary `-`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn neg(self) -> Self {
        representable!(self.checked_neg(), "the negation")
    }

    /// [`neg`](Self::neg), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_neg(self) -> Option<Self> {
        self.checked_mul(-1)
    }

    /// The const twin of `*`.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn mul(self, factor: i32) -> Self {
        representable!(self.checked_mul(factor), "the product")
    }

    /// [`mul`](Self::mul), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_mul(self, factor: i32) -> Option<Self> {
        // Only the zero vector survives a larger factor, and these bounds keep products in 32 bits.
        if factor < -65535 || factor > 65535 {
            return if self.equals(Self::ZERO) { Some(self) } else { None };
        }
        self.wide().mul(factor).to_vector()
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign:ident::$assign_method:ident, $left:ty, $right:ty, $twin:ident) => {
        impl $trait<$right> for $left {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $method(self, right: $right) -> Self {
                Self::$twin(self, right)
            }
        }

        impl $assign<$right> for $left {
            #[inline]
            #[track_caller]
            fn $assign_method(&mut self, right: $right) {
                *self = Self::$twin(*self, right);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, Hex, HexVector, add);
operator!(Sub::sub, SubAssign::sub_assign, Hex, HexVector, sub);
operator!(Add::add, AddAssign::add_assign, HexVector, HexVector, add);
operator!(Sub::sub, SubAssign::sub_assign, HexVector, HexVector, sub);
operator!(Mul::mul, MulAssign::mul_assign, HexVector, i32, mul);
operator!(Add::add, AddAssign::add_assign, HexDirection, i32, turn_left);
operator!(Sub::sub, SubAssign::sub_assign, HexDirection, i32, turn_right);

impl Sub for Hex {
    type Output = HexVector;

    #[inline]
    #[track_caller]
    fn sub(self, origin: Self) -> HexVector {
        self.vector_from(origin)
    }
}

impl Neg for HexVector {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::neg(self)
    }
}

impl Mul<HexVector> for i32 {
    type Output = HexVector;

    #[inline]
    #[track_caller]
    fn mul(self, vector: HexVector) -> HexVector {
        vector.mul(self)
    }
}

impl<T> Index<HexDirection> for [T; 6] {
    type Output = T;

    #[inline]
    fn index(&self, direction: HexDirection) -> &T {
        &self[direction.index()]
    }
}

impl<T> IndexMut<HexDirection> for [T; 6] {
    #[inline]
    fn index_mut(&mut self, direction: HexDirection) -> &mut T {
        &mut self[direction.index()]
    }
}

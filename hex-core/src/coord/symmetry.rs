//! The twelve symmetries of the grid, as values.

use super::{Hex, HexDirection, HexVector, Wide};
use crate::support::control::representable;

/// One of the twelve rotations and reflections that keep the origin in place.
///
/// It acts through `transform` on directions, vectors, positions, tiles and sets.
///
/// ```
/// use hex_core::{Symmetry, dir, vector};
///
/// let flip_and_turn = Symmetry::REFLECT_S.then(Symmetry::rotation_left(1));
/// assert_eq!(vector!(2, -1).transform(flip_and_turn), vector!(2, -1).reflect_s().rotate_left(1));
/// assert_eq!(dir!(NE).transform(flip_and_turn), dir!(SE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    /// Whether north and south swap, before the rotation.
    mirrored: bool,
    /// Where east goes.
    east: HexDirection,
}

impl Symmetry {
    /// The rotations by 0 to 5 turns to the left, and then the same after swapping north and south.
    pub const ALL: [Self; 12] = {
        let (mut all, mut index) = ([Self::IDENTITY; 12], 0);
        while index < 12 {
            all[index] = Self { mirrored: index >= 6, east: HexDirection::ALL[index % 6] };
            index += 1;
        }
        all
    };

    /// The symmetry that moves nothing.
    pub const IDENTITY: Self = Self::rotation_left(0);

    /// The reflection that keeps q, and swaps r and s.
    ///
    /// ```
    /// use hex_core::{Symmetry, hex};
    ///
    /// assert_eq!(hex!(1, 2, -3).transform(Symmetry::REFLECT_Q), hex!(1, -3, 2));
    /// ```
    pub const REFLECT_Q: Self = Self { mirrored: true, east: HexDirection::NE };

    /// The reflection that keeps r, and swaps q and s: east and west change places.
    pub const REFLECT_R: Self = Self { mirrored: true, east: HexDirection::W };

    /// The reflection that keeps s, and swaps q and r.
    pub const REFLECT_S: Self = Self { mirrored: true, east: HexDirection::SE };

    /// The rotation counter-clockwise by `turns` sixths of a circle; clockwise if it is negative.
    #[inline]
    #[must_use]
    pub const fn rotation_left(turns: i32) -> Self {
        Self { mirrored: false, east: HexDirection::from_index_wrapping(turns) }
    }

    /// This symmetry first, and `next` after it.
    #[inline]
    #[must_use]
    #[doc(alias = "compose")]
    pub const fn then(self, next: Self) -> Self {
        Self { mirrored: self.mirrored != next.mirrored, east: self.east.transform(next) }
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        let back = HexDirection::E.plus(6 - self.east as u8);
        if self.mirrored { self } else { Self { east: back, ..self } }
    }

    /// Its place in [`ALL`](Self::ALL): below 6 for a rotation. In a const, compare these.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.east.index() + if self.mirrored { 6 } else { 0 }
    }
}

impl Default for Symmetry {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Wide {
    #[inline]
    pub(crate) const fn transform(self, symmetry: Symmetry) -> Self {
        let Self { q, r } = self;
        if symmetry.mirrored { Self { q: q + r, r: -r } } else { self }.rotate(symmetry.east)
    }
}

impl HexDirection {
    /// This direction's image under `symmetry`.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        symmetry.east.plus(if symmetry.mirrored { 6 - self as u8 } else { self as u8 })
    }
}

macro_rules! transforms {
    ($type:ident, $literal:literal, $narrow:ident) => {
        impl $type {
            /// The image under `symmetry`, about the origin.
            ///
            /// ```
            #[doc = concat!("use hex_core::{Symmetry, ", $literal, "};")]
            ///
            #[doc = concat!("let image = ", $literal, "!(2, -1).transform(Symmetry::rotation_left(3));")]
            #[doc = concat!("assert_eq!(image, ", $literal, "!(-2, 1));")]
            #[inline]
            #[must_use]
            #[track_caller]
            pub const fn transform(self, symmetry: Symmetry) -> Self {
                representable!(self.checked_transform(symmetry), "the image")
            }

            /// [`transform`](Self::transform), or `None` where that panics.
            ///
            /// ```
            #[doc = concat!("use hex_core::{Symmetry, ", $literal, "};")]
            ///
            #[doc = concat!("let far = ", $literal, "!(-32768, 0);")]
            /// assert_eq!(far.checked_transform(Symmetry::rotation_left(3)), None);
            /// ```
            #[inline]
            #[must_use]
            pub const fn checked_transform(self, symmetry: Symmetry) -> Option<Self> {
                self.wide().transform(symmetry).$narrow()
            }
        }
    };
}

transforms!(Hex, "hex", to_hex);
transforms!(HexVector, "vector", to_vector);

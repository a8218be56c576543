//! Conversions to arrays, tuples and text, which positions and offsets have alike.

use core::fmt;

use super::{CoordinateError, Hex, HexVector};
use crate::support::message::Message;
use crate::support::pad::pad_whole;

macro_rules! conversions {
    ($name:ident) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                pad_whole(f, Message::<16>::new().pair(self.q.into(), self.r.into()).as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!(stringify!($name), "{}"), self)
            }
        }

        conversions!($name, |q, r, s| [q, r]: [i16; 2], [i32; 2], [q, r, s]: [i32; 3]);
        conversions!($name, |q, r, s| (q, r): (i16, i16), (i32, i32), (q, r, s): (i32, i32, i32));
    };
    ($name:ident, |$q:ident, $r:ident, $s:ident| $two:tt: $narrow:ty, $wide:ty, $three:tt: $cube:ty) => {
        impl From<$narrow> for $name {
            #[inline]
            fn from($two: $narrow) -> Self {
                Self::new($q, $r)
            }
        }

        impl From<$name> for $narrow {
            #[inline]
            fn from($name { q: $q, r: $r }: $name) -> Self {
                $two
            }
        }

        impl TryFrom<$wide> for $name {
            type Error = CoordinateError;

            #[inline]
            fn try_from($two: $wide) -> Result<Self, CoordinateError> {
                Hex::narrow($q.into(), $r.into()).map(|hex: Hex| Self::new(hex.q, hex.r))
            }
        }

        impl From<$name> for $wide {
            #[inline]
            fn from(value: $name) -> Self {
                let ($q, $r, _) = value.to_cube();
                $two
            }
        }

        impl TryFrom<$cube> for $name {
            type Error = CoordinateError;

            #[inline]
            fn try_from($three: $cube) -> Result<Self, CoordinateError> {
                Self::from_cube($q, $r, $s)
            }
        }

        impl From<$name> for $cube {
            #[inline]
            fn from(value: $name) -> Self {
                let ($q, $r, $s) = value.to_cube();
                $three
            }
        }
    };
}

conversions!(Hex);
conversions!(HexVector);

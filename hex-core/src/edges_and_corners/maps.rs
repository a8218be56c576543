//! `EdgeMap` and `CornerMap`, which differ only in their slots.

use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};
use core::{fmt, mem};

use super::slots::{Names, Slots};
use crate::board::{Board, Tile};
use crate::coord::{Corner, Edge, HexDirection};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::support::values::Values;

/// A doc example, in which `map` is a map of zeros on `Island`.
macro_rules! example {
    ($map:ident, $($line:expr),+) => {
        concat!(
            "\n```\n# use hex_core::*;\nboard!(Island = hexagon(2));\n",
            "let mut map: ", stringify!($map), "<Island, u8> = ", stringify!($map), "::filled(0);\n",
            $($line, "\n",)+
            "```"
        )
    };
}

/// The iterator that `$method` returns, and the `IntoIterator` that calls it.
macro_rules! entries {
    (
        $(#[$attribute:meta])*
        $iter:ident, $map:ident::$method:ident, $split:ident, $corners:literal, $count:literal $(, $mut:tt)?
    ) => {
        #[doc = concat!("The entries of [`", stringify!($map), "::", stringify!($method), "`].")]
        #[doc = example!($map, concat!("let mut entries = map.", stringify!($method), "();"),
            "assert_eq!(entries.next().unwrap().0, (tile!(Island, 0, -2), dir!(E)));",
            concat!("assert_eq!(entries.len(), ", $count, " - 1);"))]
        $(#[$attribute])*
        #[derive(Debug)]
        #[must_use = "an iterator does nothing until it is iterated"]
        pub struct $iter<'a, B: Board, T> {
            names: Names<B, $corners>,
            values: &'a $($mut)? [T],
        }

        impl<'a, B: Board, T> $iter<'a, B, T> {
            /// The next entry; the const twin of [`Iterator::next`].
            #[inline]
            #[allow(clippy::mem_replace_with_default, reason = "`mem::take` is not const")]
            pub const fn next(&mut self) -> Option<((Tile<B>, HexDirection), &'a $($mut)? T)> {
                let (value, rest) = some!(mem::replace(&mut self.values, &$($mut)? []).$split());
                self.values = rest;
                Some((some!(self.names.next()), value))
            }

            /// How many entries are left.
            #[inline]
            #[must_use]
            pub const fn len(&self) -> usize {
                self.values.len()
            }
        }

        forward_iterator!(
            impl['a, B: Board, T] $iter<'a, B, T> => ((Tile<B>, HexDirection), &'a $($mut)? T), exact
        );

        impl<'a, B: Board, T> IntoIterator for &'a $($mut)? $map<B, T> {
            type Item = ((Tile<B>, HexDirection), &'a $($mut)? T);
            type IntoIter = $iter<'a, B, T>;

            fn into_iter(self) -> Self::IntoIter {
                self.$method()
            }
        }
    };
}

/// A map and its two iterators. `on_island` is its length in the examples.
macro_rules! slot_map {
    (
        $(#[$attribute:meta])*
        $map:ident, $iter:ident, $iter_mut:ident;
        $part:ident: $part_type:ident, $length:ident, corners = $corners:literal, on_island = $count:literal
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        pub struct $map<B: Board, T> {
            pub(crate) values: Values<T, B::$length>,
        }

        impl<B: Board, T> $map<B, T> {
            #[doc = concat!("The number of ", stringify!($part), "s, with those of the rim.")]
            #[doc = example!($map, concat!("assert_eq!(", stringify!($map), "::<Island, u8>::LEN, ", $count, ");"),
                concat!("assert_eq!(size_of_val(&map), ", $count, ");"))]
            pub const LEN: usize = Slots::<B, $corners>::LEN;

            #[doc = concat!("A map with `value` on every ", stringify!($part), ".")]
            #[doc = example!($map, "assert_eq!(map[(tile!(Island, 2, 0), dir!(E))], 0);")]
            #[inline]
            #[must_use]
            pub const fn filled(value: T) -> Self
            where
                T: Copy,
            {
                Self { values: Values::filled(value) }
            }

            #[doc = concat!("Calls `value_at` once for each ", stringify!($part), ",")]
            /// as [`iter`](Self::iter) names and orders them. In a const, use [`iter_mut`](Self::iter_mut).
            #[doc = example!($map,
                concat!("map = ", stringify!($map), "::from_fn(|tile, direction| tile.neighbor(direction).is_none() as u8);"),
                "assert_eq!(map[(tile!(Island, 2, 0), dir!(SE))], 1);")]
            #[must_use]
            pub fn from_fn(mut value_at: impl FnMut(Tile<B>, HexDirection) -> T) -> Self {
                let mut names: Names<B, $corners> = Names::ALL;
                let values = Values::from_fn(|_| {
                    let (tile, direction) = names.next().unwrap_or((Tile::FIRST, HexDirection::E));
                    value_at(tile, direction)
                });
                Self { values }
            }

            #[doc = concat!("The value on the ", stringify!($part), " that [`", stringify!($part_type), "::new`] names so;")]
            /// the const twin of `map[(tile, direction)]`.
            #[doc = example!($map, "assert_eq!(*map.at(tile!(Island, 0, 0), dir!(NE)), 0);")]
            #[inline]
            #[must_use]
            pub const fn at(&self, tile: Tile<B>, direction: HexDirection) -> &T {
                self.slot(Slots::<B, $corners>::named(tile, direction))
            }

            /// The value of [`at`](Self::at), to change.
            #[doc = example!($map, "*map.at_mut(tile!(Island, 0, 0), dir!(NE)) += 2;",
                "assert_eq!(map[(tile!(Island, 0, 0), dir!(NE))], 2);")]
            #[inline]
            #[must_use]
            pub const fn at_mut(&mut self, tile: Tile<B>, direction: HexDirection) -> &mut T {
                self.slot_mut(Slots::<B, $corners>::named(tile, direction))
            }

            /// Replaces the value of [`at`](Self::at).
            #[doc = example!($map, "map.set(tile!(Island, 0, 0), dir!(NE), 7);",
                "assert_eq!(map[(tile!(Island, 0, 0), dir!(NE))], 7);")]
            #[inline]
            pub const fn set(&mut self, tile: Tile<B>, direction: HexDirection, value: T)
            where
                T: Copy,
            {
                *self.at_mut(tile, direction) = value;
            }

            #[doc = concat!("The value on `", stringify!($part), "`, or `None` if none of its tiles is on the board.")]
            #[doc = example!($map,
                concat!("assert_eq!(map.get(", stringify!($part_type), "::new(hex!(3, 0), dir!(W))), Some(&0));"),
                concat!("assert_eq!(map.get(", stringify!($part_type), "::new(hex!(3, 0), dir!(E))), None);"))]
            #[inline]
            #[must_use]
            pub const fn get(&self, $part: $part_type) -> Option<&T> {
                Some(self.slot(some!(Slots::<B, $corners>::find($part))))
            }

            /// The value of [`get`](Self::get), to change.
            #[doc = example!($map,
                concat!("*map.get_mut(", stringify!($part_type), "::new(hex!(0, 0), dir!(W))).unwrap() = 7;"),
                "assert_eq!(map[(tile!(Island, 0, 0), dir!(W))], 7);")]
            #[inline]
            #[must_use]
            pub const fn get_mut(&mut self, $part: $part_type) -> Option<&mut T> {
                Some(self.slot_mut(some!(Slots::<B, $corners>::find($part))))
            }

            /// The values, in the order of [`iter`](Self::iter).
            #[doc = example!($map, concat!("assert_eq!(map.as_slice(), [0; ", $count, "]);"))]
            #[inline]
            #[must_use]
            pub const fn as_slice(&self) -> &[T] {
                self.values.as_slice()
            }

            /// The values, in the order of [`iter`](Self::iter), to change.
            #[doc = example!($map, "map.as_mut_slice()[1] = 7;",
                "assert_eq!(map[(tile!(Island, 0, -2), dir!(NE))], 7);")]
            #[inline]
            #[must_use]
            pub const fn as_mut_slice(&mut self) -> &mut [T] {
                self.values.as_mut_slice()
            }

            #[doc = concat!("Each ", stringify!($part), " once, with its value.")]
            ///
            /// It comes as the first tile in reading order that has it, and its direction from there:
            /// by tile, then from east counter-clockwise. That pair indexes any map of this board, even
            #[doc = concat!("at the end of the grid, where [`", stringify!($part_type), "::new`] has no answer.")]
            #[doc = example!($map, "for ((tile, direction), value) in map.iter() {",
                concat!("    assert_eq!(map.get(", stringify!($part_type), "::new(tile.hex(), direction)), Some(value));"),
                "}")]
            #[inline]
            pub const fn iter(&self) -> $iter<'_, B, T> {
                $iter { names: Names::ALL, values: self.as_slice() }
            }

            /// The entries of [`iter`](Self::iter), with each value to change.
            #[doc = example!($map, "for ((_, direction), value) in map.iter_mut() {",
                "    *value = direction.index() as u8;", "}",
                "assert_eq!(map.as_slice()[..6], [0, 1, 2, 3, 4, 5]);")]
            #[inline]
            pub const fn iter_mut(&mut self) -> $iter_mut<'_, B, T> {
                $iter_mut { names: Names::ALL, values: self.as_mut_slice() }
            }

            #[inline]
            const fn slot(&self, slot: usize) -> &T {
                &self.as_slice()[Slots::<B, $corners>::clamped(slot)]
            }

            #[inline]
            const fn slot_mut(&mut self, slot: usize) -> &mut T {
                &mut self.as_mut_slice()[Slots::<B, $corners>::clamped(slot)]
            }
        }

        entries!(#[derive(Clone)] $iter, $map::iter, split_first, $corners, $count);
        entries!($iter_mut, $map::iter_mut, split_first_mut, $corners, $count, mut);

        impl<B: Board, T> Index<(Tile<B>, HexDirection)> for $map<B, T> {
            type Output = T;

            #[inline]
            fn index(&self, (tile, direction): (Tile<B>, HexDirection)) -> &T {
                self.at(tile, direction)
            }
        }

        impl<B: Board, T> IndexMut<(Tile<B>, HexDirection)> for $map<B, T> {
            #[inline]
            fn index_mut(&mut self, (tile, direction): (Tile<B>, HexDirection)) -> &mut T {
                self.at_mut(tile, direction)
            }
        }

        impl<B: Board, T: Default> Default for $map<B, T> {
            fn default() -> Self {
                Self { values: Values::from_fn(|_| T::default()) }
            }
        }

        impl<B: Board, T: PartialEq> PartialEq for $map<B, T> {
            fn eq(&self, other: &Self) -> bool {
                self.as_slice() == other.as_slice()
            }
        }

        impl<B: Board, T: Eq> Eq for $map<B, T> {}

        impl<B: Board, T: Hash> Hash for $map<B, T> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.as_slice().hash(state);
            }
        }

        impl<B: Board, T: fmt::Debug> fmt::Debug for $map<B, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_map().entries(self.iter()).finish()
            }
        }
    };
}

slot_map! {
    /// A `T` for each edge of each tile of board `B`, the rim too, stored as one plain array.
    ///
    /// A tile and a direction index it, and two tiles that share an edge share its value.
    ///
    /// ```
    /// use hex_core::{Edge, EdgeMap, board, dir, hex, tile};
    ///
    /// board!(Island = hexagon(2));
    /// let mut roads: EdgeMap<Island, u8> = EdgeMap::filled(0);
    /// roads[(tile!(Island, 0, 0), dir!(NE))] = 1;
    /// assert_eq!(roads[(tile!(Island, 1, -1), dir!(SW))], 1);
    /// assert_eq!(roads.get(Edge::new(hex!(0, 0), dir!(NE))), Some(&1));
    /// ```
    EdgeMap, EdgeMapIter, EdgeMapIterMut;
    edge: Edge, EdgeCount, corners = false, on_island = 72
}

slot_map! {
    /// A `T` for each corner of each tile of board `B`, the rim too, stored as one plain array.
    ///
    /// A tile and a direction index it: the corner is between that direction and the one on its
    /// left. Tiles that share a corner share its value.
    ///
    /// ```
    /// use hex_core::{Corner, CornerMap, board, dir, hex, tile};
    ///
    /// board!(Island = hexagon(2));
    /// let mut towns: CornerMap<Island, u8> = CornerMap::filled(0);
    /// towns[(tile!(Island, 0, 0), dir!(E))] = 1;
    /// assert_eq!(towns[(tile!(Island, 1, 0), dir!(NW))], 1);
    /// assert_eq!(towns.get(Corner::new(hex!(1, -1), dir!(SW))), Some(&1));
    /// ```
    #[doc(alias = "VertexMap")]
    CornerMap, CornerMapIter, CornerMapIterMut;
    corner: Corner, CornerCount, corners = true, on_island = 54
}

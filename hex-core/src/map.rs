//! One value for each tile of a board.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ops::{Index, IndexMut};

use crate::board::{Board, Tile, Tiles};
use crate::coord::Hex;
use crate::support::array::{AsLongAs, Elements, as_mut_slice, as_slice, filled};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

/// A `T` for each tile of board `B`, stored as one plain array in reading order.
///
/// ```
/// use hex_core::{HexMap, board, hex, tile};
///
/// board!(Arena = hexagon(8));
/// let mut paint: HexMap<Arena, u8> = HexMap::filled(0);
/// paint[tile!(Arena, 2, -1)] = 7;
/// assert_eq!(paint.get(hex!(2, -1)), Some(&7));
/// assert_eq!(paint.get(hex!(9, 0)), None);
/// ```
#[derive(Clone, Copy)]
pub struct HexMap<B: Board, T: Copy> {
    values: Elements<T, B::PerTile<T>>,
}

impl<B: Board, T: Copy> HexMap<B, T> {
    /// A map with `value` on every tile.
    #[inline]
    #[must_use]
    pub const fn filled(value: T) -> Self {
        Self::of(filled(value))
    }

    /// The map of an array `[T; B::LEN]`, in reading order. Any other length is a type error.
    ///
    /// ```
    /// use hex_core::{HexMap, board, tile};
    ///
    /// board!(Small = hexagon(1));
    /// const DICE: HexMap<Small, u8> = HexMap::from_array([5, 2, 6, 3, 8, 10, 9]);
    /// assert_eq!(DICE[tile!(Small, 0, 0)], 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_array<const N: usize>(values: [T; N]) -> Self
    where
        B::PerTile<T>: AsLongAs<N>,
    {
        let (mut map, mut index) = (Self::filled(values[0]), 1);
        let slots = map.as_mut_slice();
        while index < N {
            (slots[index], index) = (values[index], index + 1);
        }
        map
    }

    #[inline(always)]
    pub(crate) const fn of(values: B::PerTile<T>) -> Self {
        Self { values: Elements(values, PhantomData) }
    }

    /// Calls `value_at` for each tile in reading order. In a const, use `table!`.
    #[must_use]
    pub fn from_fn(mut value_at: impl FnMut(Tile<B>) -> T) -> Self {
        let mut map: Self = Self::filled(value_at(Tile::FIRST));
        for (tile, value) in map.iter_mut().skip(1) {
            *value = value_at(tile);
        }
        map
    }

    /// The value on `tile`; the const twin of `map[tile]`.
    #[inline(always)]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> &T {
        &self.as_slice()[tile.index()]
    }

    /// The value on `tile`, to change.
    #[inline(always)]
    #[must_use]
    pub const fn at_mut(&mut self, tile: Tile<B>) -> &mut T {
        &mut self.as_mut_slice()[tile.index()]
    }

    /// Puts `value` on `tile`.
    #[inline(always)]
    pub const fn set(&mut self, tile: Tile<B>, value: T) {
        *self.at_mut(tile) = value;
    }

    /// The value at `hex`, or `None` off the board.
    #[inline]
    #[must_use]
    #[doc(alias = "hex_at")]
    pub const fn get(&self, hex: Hex) -> Option<&T> {
        Some(self.at(some!(Tile::new(hex))))
    }

    /// The value at `hex`, to change, or `None` off the board.
    #[inline]
    #[must_use]
    pub const fn get_mut(&mut self, hex: Hex) -> Option<&mut T> {
        Some(self.at_mut(some!(Tile::new(hex))))
    }

    /// The values, in reading order.
    #[inline(always)]
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        as_slice(&self.values.0)
    }

    /// The values, in reading order, to change.
    #[inline(always)]
    #[must_use]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        as_mut_slice(&mut self.values.0)
    }

    /// Each tile with its value, in reading order.
    #[inline]
    pub const fn iter(&self) -> MapIter<'_, B, T> {
        MapIter { tiles: Tile::all(), map: self }
    }

    /// Each tile with its value to change, in reading order.
    #[inline]
    pub const fn iter_mut(&mut self) -> MapIterMut<'_, B, T> {
        MapIterMut { tiles: Tile::all(), values: self.as_mut_slice() }
    }
}

/// The entries of [`HexMap::iter`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct MapIter<'a, B: Board, T: Copy> {
    tiles: Tiles<B>,
    map: &'a HexMap<B, T>,
}

impl<'a, B: Board, T: Copy> MapIter<'a, B, T> {
    /// The next entry; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<(Tile<B>, &'a T)> {
        let tile: Tile<B> = some!(self.tiles.next());
        Some((tile, self.map.at(tile)))
    }

    /// How many entries are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.tiles.len()
    }
}

/// The entries of [`HexMap::iter_mut`].
#[derive(Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct MapIterMut<'a, B: Board, T> {
    tiles: Tiles<B>,
    values: &'a mut [T],
}

impl<'a, B: Board, T> MapIterMut<'a, B, T> {
    /// The next entry; the const twin of [`Iterator::next`].
    #[inline]
    #[allow(clippy::mem_replace_with_default, reason = "`mem::take` is not const")]
    pub const fn next(&mut self) -> Option<(Tile<B>, &'a mut T)> {
        let (value, rest) = some!(core::mem::replace(&mut self.values, &mut []).split_first_mut());
        self.values = rest;
        Some((some!(self.tiles.next()), value))
    }

    /// How many entries are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.tiles.len()
    }
}

forward_iterator!(impl['a, B: Board, T: Copy] MapIter<'a, B, T> => (Tile<B>, &'a T), exact);
forward_iterator!(impl['a, B: Board, T] MapIterMut<'a, B, T> => (Tile<B>, &'a mut T), exact);

impl<'a, B: Board, T: Copy> IntoIterator for &'a HexMap<B, T> {
    type Item = (Tile<B>, &'a T);
    type IntoIter = MapIter<'a, B, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, B: Board, T: Copy> IntoIterator for &'a mut HexMap<B, T> {
    type Item = (Tile<B>, &'a mut T);
    type IntoIter = MapIterMut<'a, B, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<B: Board, T: Copy> Index<Tile<B>> for HexMap<B, T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile<B>) -> &T {
        self.at(tile)
    }
}

impl<B: Board, T: Copy> IndexMut<Tile<B>> for HexMap<B, T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile<B>) -> &mut T {
        self.at_mut(tile)
    }
}

impl<B: Board, T: Copy + Default> Default for HexMap<B, T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<B: Board, T: Copy + PartialEq> PartialEq for HexMap<B, T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<B: Board, T: Copy + Eq> Eq for HexMap<B, T> {}

impl<B: Board, T: Copy + Hash> Hash for HexMap<B, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

impl<B: Board, T: Copy + fmt::Debug> fmt::Debug for HexMap<B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

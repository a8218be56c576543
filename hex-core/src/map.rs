//! One value for each tile of a board.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

use crate::board::{Board, Kind, Pointy, Tile, Tiles};
use crate::coord::{Hex, HexVector};
use crate::support::array::AsLongAs;
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::support::values::Values;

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
///
/// As an array does, it holds any type, and is `Copy` or `Clone` if that type is. Only what copies a
/// value needs it to be `Copy`: `filled`, `set`, `translate`, `to_array`, the parsers and the macros.
///
/// ```
/// use hex_core::{HexMap, board, tile};
///
/// board!(Field = hexagon(2));
/// let mut units: HexMap<Field, Vec<String>> = HexMap::default();
/// units[tile!(Field, 0, 0)].push("scout".to_string());
/// ```
#[derive(Clone, Copy)]
pub struct HexMap<B: Board, T> {
    pub(crate) values: Values<T, B::TileCount>,
}

impl<B: Board, T> HexMap<B, T> {
    /// A map with `value` on every tile.
    #[inline]
    #[must_use]
    pub const fn filled(value: T) -> Self
    where
        T: Copy,
    {
        Self { values: Values::filled(value) }
    }

    /// The map of an array `[T; B::LEN]`, in reading order. Any other length is a type error.
    ///
    /// So is a flat board, where reading order is not the order that one sees. There, `hex_map!`
    /// takes values as they are seen, and `table!` or [`from_fn`](Self::from_fn) by their indices.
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
        Self: From<[T; N]>,
    {
        Self { values: Values::from_array(values) }
    }

    /// The values as an array `[T; B::LEN]`, each at its tile's [`index`](Tile::index). Any other
    /// length is a type error.
    #[inline]
    #[must_use]
    #[allow(clippy::missing_panics_doc, reason = "it cannot")]
    pub const fn to_array<const N: usize>(&self) -> [T; N]
    where
        T: Copy,
        Self: AsRef<[T; N]>,
    {
        *self.as_slice().first_chunk().expect("the bound makes the lengths equal")
    }

    /// Calls `value_at` for each tile in reading order. In a const, use `table!`.
    #[must_use]
    pub fn from_fn(mut value_at: impl FnMut(Tile<B>) -> T) -> Self {
        Self { values: Values::from_fn(|index| value_at(Tile::numbered(index))) }
    }

    /// The map of what `change` makes of each value, in reading order. In a const, use `table!`.
    ///
    /// ```
    /// use hex_core::{HexMap, board};
    ///
    /// board!(Lane = rhombus(2, 1));
    /// let names: HexMap<Lane, String> = HexMap::from_array(["Ur".into(), "Uruk".into()]);
    /// assert_eq!(names.map(|name| name.len()).as_slice(), [2, 4]);
    /// ```
    #[must_use]
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> HexMap<B, U> {
        HexMap { values: self.values.map(change) }
    }

    /// Every value moved by `vector`. Those that land off the board are dropped, and the tiles that
    /// none lands on get `fill`.
    ///
    /// ```
    /// use hex_core::{HexMap, board, vector};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let heights: HexMap<Lane, u8> = HexMap::from_array([1, 2, 3, 4]);
    /// assert_eq!(heights.translate(vector!(-1, 0), 0).as_slice(), [2, 3, 4, 0]);
    /// ```
    #[must_use]
    #[doc(alias = "scroll")]
    pub const fn translate(&self, vector: HexVector, fill: T) -> Self
    where
        T: Copy,
    {
        let mut moved: Self = Self::filled(fill);
        let (old, new) = (self.as_slice(), moved.as_mut_slice());
        let (frame, q, r) = (B::SHAPE.frame, vector.q as i32, vector.r as i32);
        let (mut row, end) = if r < 0 { (-r, frame.height) } else { (0, frame.height - r) };
        while row < end {
            // The part of this row that lands in the other.
            let ((here, len), (there, room)) = (B::SHAPE.span(row), B::SHAPE.span(row + r));
            let mut first: i32 = if here > there - q { here } else { there - q };
            let last: i32 =
                if here + len < there - q + room { here + len } else { there - q + room };
            // Where a row can have holes, it goes tile by tile.
            let run: i32 = if let Kind::Listed(_) = B::SHAPE.kind { 1 } else { last - first };
            while first < last {
                let from = Hex::new(first as i16, (frame.top + row) as i16);
                if let (Some(from), Some(to)) =
                    (Tile::<B>::new(from), Tile::<B>::new(from.wrapping_add(vector)))
                {
                    let (mut from, mut to, end) =
                        (from.index(), to.index(), from.index() + run as usize);
                    while from < end && from < B::LEN && to < B::LEN {
                        new[to] = old[from];
                        (from, to) = (from + 1, to + 1);
                    }
                }
                first += run;
            }
            row += 1;
        }
        moved
    }

    /// The value on `tile`; the const twin of `map[tile]`.
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> &T {
        &self.as_slice()[tile.index()]
    }

    /// The value on `tile`, to change.
    #[inline]
    #[must_use]
    pub const fn at_mut(&mut self, tile: Tile<B>) -> &mut T {
        &mut self.as_mut_slice()[tile.index()]
    }

    /// The const twin of `map[tile] = value`. A const fn can drop the old value only if it is `Copy`.
    #[inline]
    pub const fn set(&mut self, tile: Tile<B>, value: T)
    where
        T: Copy,
    {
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
    #[inline]
    #[must_use]
    pub const fn as_slice(&self) -> &[T] {
        self.values.as_slice()
    }

    /// The values, in reading order, to change.
    #[inline]
    #[must_use]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        self.values.as_mut_slice()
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
#[derive(Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct MapIter<'a, B: Board, T> {
    tiles: Tiles<B>,
    map: &'a HexMap<B, T>,
}

impl<B: Board, T> Clone for MapIter<'_, B, T> {
    fn clone(&self) -> Self {
        Self { tiles: self.tiles.clone(), map: self.map }
    }
}

impl<'a, B: Board, T> MapIter<'a, B, T> {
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

forward_iterator!(impl['a, B: Board, T] MapIter<'a, B, T> => (Tile<B>, &'a T), exact);
forward_iterator!(impl['a, B: Board, T] MapIterMut<'a, B, T> => (Tile<B>, &'a mut T), exact);

impl<'a, B: Board, T> IntoIterator for &'a HexMap<B, T> {
    type Item = (Tile<B>, &'a T);
    type IntoIter = MapIter<'a, B, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, B: Board, T> IntoIterator for &'a mut HexMap<B, T> {
    type Item = (Tile<B>, &'a mut T);
    type IntoIter = MapIterMut<'a, B, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// A board's count of tiles and its `Top`, where the board is not generic. The bounds that compare
/// them go through this, so that generic code gets this one error and not theirs.
#[diagnostic::on_unimplemented(
    message = "generic code does not know how many tiles its board has: ask for `HexMap<B, T>: From<[T; N]>` to call `from_array`, or for `HexMap<B, T>: AsRef<[T; N]>` to call `to_array` or, with `Tile<B>` as `T`, `back_and_forth`",
    label = "this array has a value for each tile",
    note = "`as_slice`, `from_fn` and `table!` need no bound"
)]
pub trait Known<Top> {
    type Of<T>;
    type Top;
}

#[diagnostic::do_not_recommend]
impl<Top, const N: usize> Known<Top> for [(); N] {
    type Of<T> = [T; N];
    type Top = Top;
}

/// As [`HexMap::from_array`], for a board of `N` tiles that is not flat.
impl<B: Board, T, const N: usize> From<[T; N]> for HexMap<B, T>
where
    B::TileCount: Known<B::Top>,
    <B::TileCount as Known<B::Top>>::Of<T>: AsLongAs<N>,
    <B::TileCount as Known<B::Top>>::Top: Pointy,
{
    #[inline]
    fn from(values: [T; N]) -> Self {
        Self { values: Values::from_array(values) }
    }
}

/// The values in reading order, for a board of `N` tiles.
impl<B: Board, T, const N: usize> AsRef<[T; N]> for HexMap<B, T>
where
    B::TileCount: Known<B::Top>,
    <B::TileCount as Known<B::Top>>::Of<T>: AsLongAs<N>,
{
    #[inline]
    fn as_ref(&self) -> &[T; N] {
        self.as_slice().first_chunk().expect("the bound makes the lengths equal")
    }
}

impl<B: Board, T> Index<Tile<B>> for HexMap<B, T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile<B>) -> &T {
        self.at(tile)
    }
}

impl<B: Board, T> IndexMut<Tile<B>> for HexMap<B, T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile<B>) -> &mut T {
        self.at_mut(tile)
    }
}

impl<B: Board, T: Default> Default for HexMap<B, T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<B: Board, T: PartialEq> PartialEq for HexMap<B, T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<B: Board, T: Eq> Eq for HexMap<B, T> {}

impl<B: Board, T: Hash> Hash for HexMap<B, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

impl<B: Board, T: fmt::Debug> fmt::Debug for HexMap<B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

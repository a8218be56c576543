//! Pictures with one symbol a tile.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use super::legend::{self, SET_LEGEND};
use super::print::write_picture;
use super::reader::Reader;
use super::slots::read_picture;
use super::{PictureError, PictureErrorKind};
use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::control::ok;
use crate::support::invariant::surely;

impl<B: Board> HexSet<B> {
    /// Reads a picture: the board's rows from the top, `#` for a tile that is in and `.` for one
    /// that is out. White space and invisible marks mean nothing.
    ///
    /// This is the const twin of [`FromStr`], and what `hex_set!` runs at compile time.
    ///
    /// # Errors
    /// On any other symbol, a row of the wrong length, or the wrong number of rows.
    pub const fn parse(text: &str) -> Result<Self, PictureError> {
        Self::read(&mut Reader::new(text))
    }

    pub(crate) const fn read(reader: &mut Reader<'_>) -> Result<Self, PictureError> {
        let mut set = Self::EMPTY;
        let words = set.words_mut();
        read_picture!(reader, false, SET_LEGEND, |bit, _side| SET_LEGEND, |is_in| {
            words[(bit / WORD_BITS) as usize] |= (is_in as usize) << (bit % WORD_BITS);
        });
        Ok(set)
    }
}

impl<B: Board, T: Copy> HexMap<B, T> {
    /// Reads a picture, as [`HexSet::parse`] does, in which `legend` gives each symbol's value.
    ///
    /// # Errors
    /// On a symbol that is not in the legend, a row of the wrong length or the wrong number of
    /// rows; and if the legend is empty, or lists white space or a symbol twice.
    pub const fn parse(text: &str, legend: &[(char, T)]) -> Result<Self, PictureError> {
        Self::read(&mut Reader::new(text), legend)
    }

    pub(crate) const fn read(
        reader: &mut Reader<'_>,
        legend: &[(char, T)],
    ) -> Result<Self, PictureError> {
        let [(_, placeholder), ..] = legend else {
            return Err(PictureError::in_legend(PictureErrorKind::EmptyLegend));
        };
        let mut map: Self = Self::filled(*placeholder);
        ok!(legend::check(legend));
        let values = map.as_mut_slice();
        read_picture!(reader, false, legend, |bit, _side| legend, |value| {
            let index = crate::board::index_or_more!(bit as usize);
            if surely!(index < B::LEN) {
                values[index] = value;
            }
        });
        Ok(map)
    }

    /// The map as a picture that [`parse`](Self::parse) reads back. A value with several symbols
    /// gets the first.
    ///
    /// ```
    /// use hex_core::{HexMap, board};
    ///
    /// board!(Pond = triangle(2));
    /// let legend = [('~', 0), ('^', 9)];
    /// let map = HexMap::<Pond, u8>::parse("~^\n^", &legend)?;
    /// assert_eq!(map.picture(&legend)?.to_string(), "~ ^\n ^");
    /// # Ok::<(), hex_core::PictureError>(())
    /// ```
    ///
    /// # Errors
    /// If a value has no symbol, or the legend is one that `parse` refuses.
    pub fn picture<'a>(
        &'a self,
        legend: &'a [(char, T)],
    ) -> Result<impl fmt::Display + use<'a, B, T>, PictureError>
    where
        T: PartialEq,
    {
        legend::check(legend)?;
        let symbol_at = move |tile: Tile<B>| -> Option<char> {
            legend.iter().find(|(_, value)| *value == self[tile]).map(|(symbol, _)| *symbol)
        };
        match Tile::all().find(|&tile: &Tile<B>| symbol_at(tile).is_none()) {
            Some(tile) => Err(PictureError::in_legend(PictureErrorKind::NoSymbol(tile.hex()))),
            None => Ok(TilePicture(PhantomData::<B>, move |bit, _| symbol_at(Tile::at_bit(bit)?))),
        }
    }
}

struct TilePicture<B, F: Fn(u32, usize) -> Option<char>>(PhantomData<B>, F);

impl<B: Board, F: Fn(u32, usize) -> Option<char>> fmt::Display for TilePicture<B, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_picture::<B, false>(f, &self.1)
    }
}

/// The picture that [`HexSet::parse`] reads.
impl<B: Board> fmt::Display for HexSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_picture::<B, false>(f, |bit, _| {
            Some(if has_bit(self.words(), bit) { '#' } else { '.' })
        })
    }
}

impl<B: Board> fmt::Debug for HexSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl<B: Board> FromStr for HexSet<B> {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        Self::parse(text)
    }
}

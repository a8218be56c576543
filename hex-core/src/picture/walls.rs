//! Pictures of the walls between tiles.

use core::fmt;
use core::str::FromStr;

use super::PictureError;
use super::print::write_picture;
use super::reader::Reader;
use super::seam_walls::{read_seam_walls, write_seam_walls};
use super::slots::read_picture;
use crate::board::Board;
use crate::set::words::has_bit;
use crate::support::control::ok;
use crate::support::invariant::surely;
use crate::walls::WallSet;

/// The symbols allowed in one place, and whether each is a wall.
type Legend = &'static [(char, bool)];

const TILE: Legend = &[('o', false)];

/// For the edges in each of the `STORED` directions, then for a tile.
const fn legends(flat: bool) -> [Legend; 4] {
    const RISING: Legend = &[('/', true), ('.', false)];
    const FALLING: Legend = &[('\\', true), ('.', false)];
    if flat {
        [RISING, FALLING, &[('-', true), ('_', true), ('.', false)], TILE]
    } else {
        [&[('|', true), ('.', false)], FALLING, RISING, TILE]
    }
}

impl<B: Board> WallSet<B> {
    /// Reads a picture of walls. Each tile is an `o`. Each edge between two tiles is `.` if it is
    /// open, and otherwise the stroke that the wall makes: `|`, `/` or `\`, and on a flat board `-`
    /// in place of `|`. The rim is not drawn, and white space means nothing. Walls on a seam are
    /// listed in a last line, such as `seam walls: (5, 0) E; (5, 1) E`.
    ///
    /// This is the const twin of [`FromStr`], and what `wall_set!` runs at compile time.
    ///
    /// ```
    /// use hex_core::{WallSet, board, dir, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let walls = WallSet::parse(r"
    ///       o . o
    ///      . . \ .
    ///     o . o | o
    ///      . . / .
    ///       o . o")?;
    /// assert!(walls.contains(tile!(Small, 0, 0), dir!(NE)));
    /// # Ok::<(), hex_core::PictureError>(())
    /// ```
    ///
    /// # Errors
    /// On a symbol that does not belong in its place, a row of the wrong length, the wrong
    /// number of rows, or a listed wall that is not on a seam.
    pub const fn parse(text: &str) -> Result<Self, PictureError> {
        Self::read(&mut Reader::new(text))
    }

    pub(crate) const fn read(reader: &mut Reader<'_>) -> Result<Self, PictureError> {
        let (mut walls, legends) = (Self::EMPTY, legends(B::SHAPE.flat));
        let [east, southwest, southeast] = &mut walls.passages;
        let passages = [east.words_mut(), southwest.words_mut(), southeast.words_mut()];
        read_picture!(
            reader,
            true,
            TILE,
            |bit, side| legends[side],
            |is_wall| {
                let index = (bit / WORD_BITS) as usize;
                if is_wall && side < 3 && surely!(index < passages[side].len()) {
                    passages[side][index] ^= 1 << (bit % WORD_BITS);
                }
            },
            ok!(read_seam_walls(reader, &mut walls))
        );
        Ok(walls)
    }
}

/// The picture that [`WallSet::parse`] reads.
impl<B: Board> fmt::Display for WallSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_picture::<B, true>(f, |bit, side| match self.passages.get(side) {
            Some(passages) if has_bit(passages.words(), bit) => Some('.'),
            _ => Some(legends(B::SHAPE.flat)[side][0].0),
        })?;
        write_seam_walls(f, self)
    }
}

impl<B: Board> fmt::Debug for WallSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl<B: Board> FromStr for WallSet<B> {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        Self::parse(text)
    }
}

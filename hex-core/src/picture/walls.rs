//! Pictures of the walls between tiles.

use core::fmt;
use core::str::FromStr;

use super::PictureError;
use super::print::{half_tiles_in, write_rows};
use super::reader::Reader;
use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection};
use crate::support::control::some;
use crate::walls::WallSet;

/// What one symbol of the picture shows: a tile, or one of its edges.
#[derive(Clone, Copy)]
struct Slot<B: Board> {
    tile: Tile<B>,
    edge: Option<HexDirection>,
}

impl<B: Board> Slot<B> {
    /// Each row of tiles has a line of the picture, and so has each gap between rows.
    const LINES: i32 = 2 * B::SHAPE.height - 1;

    /// Each tile has two places on a line.
    const fn places(line: i32) -> i32 {
        2 * B::SHAPE.row_len(line >> 1)
    }

    /// `None` where the edge is on the rim, which the picture leaves out.
    const fn at(line: i32, place: i32) -> Option<Self> {
        let start: Hex = B::SHAPE.row_start(line >> 1);
        let tile: Tile<B> =
            some!(Tile::new(Hex::new((start.q as i32 + (place >> 1)) as i16, start.r)));
        let edge: HexDirection = match (line & 1, place & 1) {
            (0, 0) => return Some(Self { tile, edge: None }),
            (0, _) => HexDirection::E,
            (_, 0) => HexDirection::SW,
            _ => HexDirection::SE,
        };
        some!(tile.neighbor(edge));
        Some(Self { tile, edge: Some(edge) })
    }

    const fn count(line: i32) -> u32 {
        let (mut count, mut place): (u32, i32) = (0, 0);
        while place < Self::places(line) {
            count += Self::at(line, place).is_some() as u32;
            place += 1;
        }
        count
    }

    /// The symbols allowed here, and whether each is a wall.
    const fn legend(self) -> &'static [(char, bool)] {
        match self.edge {
            None => &[('o', false)],
            Some(HexDirection::E) => &[('|', true), ('.', false)],
            Some(HexDirection::SW) => &[('\\', true), ('.', false)],
            Some(_) => &[('/', true), ('.', false)],
        }
    }

    /// An edge is drawn halfway between its tiles.
    fn column(self) -> i32 {
        let half_step: i32 = self
            .edge
            .map_or(0, |edge: HexDirection| i32::from(2 * edge.vector().q + edge.vector().r));
        2 * half_tiles_in(&B::SHAPE, self.tile.hex()) + half_step
    }
}

impl<B: Board> WallSet<B> {
    /// Reads a picture of walls. Each tile is an `o`. Each edge between two tiles is `.` if it is
    /// open, and otherwise the stroke that the wall makes: `|`, `/` or `\`. The rim is not drawn,
    /// and white space means nothing.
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
    /// On a symbol that does not belong in its place, a row of the wrong length, or the wrong
    /// number of rows.
    pub const fn parse(text: &str) -> Result<Self, PictureError> {
        Self::read(&mut Reader::new(text))
    }

    pub(crate) const fn read(reader: &mut Reader<'_>) -> Result<Self, PictureError> {
        const ANY: &[(char, bool)] = &[('o', false), ('.', false)];
        let (mut walls, mut line) = (Self::EMPTY, 0);
        let fault = 'lines: loop {
            if line == Slot::<B>::LINES {
                match reader.end(ANY) {
                    Ok(()) => return Ok(walls),
                    Err(fault) => break fault,
                }
            }
            let mut place = 0;
            while place < Slot::<B>::places(line) {
                if let Some(slot) = Slot::<B>::at(line, place) {
                    match (reader.read(slot.legend()), slot.edge) {
                        (Ok(true), Some(edge)) => _ = walls.insert(slot.tile, edge),
                        (Ok(_), _) => {}
                        (Err(fault), _) => break 'lines fault,
                    }
                }
                place += 1;
            }
            if let Err(fault) = reader.end_row(ANY) {
                break fault;
            }
            line += 1;
        };
        let row_len = if line < Slot::<B>::LINES { Slot::<B>::count(line) } else { 0 };
        Err(reader.error(fault, Slot::<B>::LINES as u32, row_len))
    }
}

/// The picture that [`WallSet::parse`] reads.
impl<B: Board> fmt::Display for WallSet<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let draw = |slot: Slot<B>| -> Option<(i32, char)> {
            let walled: bool = slot.edge.is_some_and(|edge| self.contains(slot.tile, edge));
            let (symbol, _) = slot.legend().iter().find(|(_, is_wall)| *is_wall == walled)?;
            Some((slot.column(), *symbol))
        };
        let line = |line: i32| {
            (0..Slot::<B>::places(line)).filter_map(move |place: i32| draw(Slot::at(line, place)?))
        };
        write_rows(f, (0..Slot::<B>::LINES).map(line))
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

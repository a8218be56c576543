//! The fewest steps by detour: Hadlock's algorithm, a row at a time.
//!
//! Of q, r and s, one differs most between the two ends. Two directions gain on it and are free,
//! two go sideways and waste one step, and two lose and waste two. A tile's *level* is the least
//! waste of any way to it, so the steps to the goal are its distance plus its level. The rows are
//! unpacked so that the free directions lead down, or down and east, and one sweep then finds a
//! whole level from the two before it.
//!
//! From `0` to the tile two rows below, where southwest and southeast are free:
//!
//! ```text
//! 1 0 1
//!  # # 1     the distance is 2 and the level 1: east, southeast, southwest
//! . . 1 1
//! ```
//!
//! Scattered obstacles need few levels. A maze needs many, so there this gives up.

use super::{Rows, TOP, fill_east, moved};
use crate::board::{Board, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::search::Path;
use crate::search::levels::Mark;
use crate::set::words::locate;
use crate::support::array::{as_mut_slice, as_slice, filled};

/// The waste of a step, by how far left it turns from the first of the two free directions.
const WASTE: [u8; 6] = [0, 0, 1, 2, 2, 1];

#[derive(Clone, Copy)]
struct Cell {
    unseen: Word,
    /// The tiles of the latest level that has swept this line, and of the one before.
    newer: Word,
    older: Word,
}

/// A row, and a cell of it.
type Place = (usize, u32);

/// How the rows are unpacked for one pair of ends.
#[derive(Clone, Copy)]
struct Heading {
    /// The first of the two free directions, counter-clockwise.
    free: u8,
    distance: u32,
    /// Whether a step along the row is free.
    along: bool,
    upside_down: bool,
    mirrored: bool,
}

impl Heading {
    #[inline(always)]
    const fn between<B: Board>(from: Place, to: Place) -> Self {
        let (frame, r) = (B::SHAPE.frame, to.0 as i32 - from.0 as i32);
        let q =
            to.1 as i32 + frame.first_q(to.0 as i32) - from.1 as i32 - frame.first_q(from.0 as i32);
        // Each sixth of the plane lies between two directions, which gain on its largest difference.
        let (mut free, mut gain) = if (q ^ r) >= 0 {
            (5, q + r)
        } else if (q ^ (q + r)) >= 0 {
            (0, q)
        } else {
            (4, r)
        };
        let (along, mirrored) = (free != 4, free != 4 && gain < 0);
        let upside_down = (free == 0) != (gain < 0);
        if gain < 0 {
            (free, gain) = (if free == 0 { 3 } else { free - 3 }, -gain);
        }
        Self { free, distance: gain as u32, along, upside_down, mirrored }
    }

    /// The line that holds `row`, or the row that line holds, not counting the blank line.
    #[inline(always)]
    const fn line<B: Board>(self, row: usize) -> usize {
        if self.upside_down { Rows::<B>::HEIGHT - 1 - row } else { row }
    }

    /// The index of the unpacked word that holds a cell, and its mask there.
    #[inline(always)]
    const fn locate<B: Board>(self, (row, cell): Place) -> (usize, Word) {
        let last_cell = Rows::<B>::WORDS as u32 * WORD_BITS - 1;
        let (word, mask) = locate(if self.mirrored { last_cell - cell } else { cell });
        (
            (self.line::<B>(row) + 1) * Rows::<B>::WORDS
                + if Rows::<B>::WORDS > 1 { word } else { 0 },
            mask,
        )
    }
}

/// The fewest steps between the tiles at two bits, of which both count as open, or `None` if
/// there is no way or it is too winding.
#[inline(always)]
pub(in crate::search) const fn steps<B: Board>(open: &[Word], a: u32, b: u32) -> Option<u32> {
    let (mut from, mut to) = (Rows::<B>::locate(a), Rows::<B>::locate(b));
    let mut heading = Heading::between::<B>(from, to);
    // Going the other way is cheaper than mirroring.
    if heading.mirrored {
        (from, to, heading.upside_down) = (to, from, !heading.upside_down);
    }
    sweep::<B>(open, Heading { mirrored: false, ..heading }, from, to, &mut [])
}

/// Appends the steps from `from` to `to` to `path`, and tells whether it found them.
#[inline(always)]
pub(in crate::search) const fn path<B: Board>(
    open: &[Word],
    from: u32,
    to: u32,
    path: &mut Path<B>,
) -> bool {
    // Levels are counted from the goal, so that each step can be chosen by the rule for ties.
    let (from, to) = (Rows::<B>::locate(from), Rows::<B>::locate(to));
    let heading = Heading::between::<B>(to, from);
    let mut marks: B::PerRowWord<[Word; 2]> = filled([0; 2]);
    let Some(steps) = sweep::<B>(open, heading, to, from, as_mut_slice(&mut marks)) else {
        return false;
    };
    descend(as_slice(&marks), heading, from, steps, path);
    true
}

/// Sweeps out level after level, until one holds `to`. Each is recorded in `marks`, if there are any.
#[inline(always)]
const fn sweep<B: Board>(
    open: &[Word],
    heading: Heading,
    from: Place,
    to: Place,
    marks: &mut [[Word; 2]],
) -> Option<u32> {
    let (words, height) = (Rows::<B>::WORDS, Rows::<B>::HEIGHT);
    let mut cells: B::PerRowWord<Cell> = filled(Cell { unseen: 0, newer: 0, older: 0 });
    let cells = as_mut_slice(&mut cells);
    for_each_word!(|line, word| {
        let source = if heading.mirrored { words - 1 - word } else { word };
        let bits = Rows::<B>::unpack(open, heading.line::<B>(line), source);
        cells[(line + 1) * words + word].unseen =
            if heading.mirrored { bits.reverse_bits() } else { bits };
    });
    let ((start, mut seed), (goal, goal_mask)) =
        (heading.locate::<B>(from), heading.locate::<B>(to));
    if start >= cells.len() || goal >= cells.len() {
        return None;
    }
    cells[start].unseen |= seed;
    cells[goal].unseen |= goal_mask;

    // How far east a bit moves as it goes down and east into line 0.
    let first_slant = heading.mirrored as u32
        ^ if heading.upside_down { 1 - Rows::<B>::slant(height) } else { Rows::<B>::slant(0) };
    let (mut first, mut end) = (heading.line::<B>(from.0), 0);
    let (mut level, mut mark) = (0, Mark::NONE.next());
    while level <= patience::<B>(heading.distance) {
        let mut line = first;
        while line < height {
            let east = first_slant ^ (line as u32 & Rows::<B>::STAGGERED as u32);
            let below_east = if Rows::<B>::STAGGERED { east } else { 1 - east };
            let (mut word, mut found) = (0, 0);
            while word < words {
                let at = (line + 1) * words + word;
                let Cell { unseen, newer, .. } = cells[at];
                let mut seeds = moved!(cells[at - words].newer, word, east east)
                    | moved!(cells[at + words].older, word, west 1 - below_east);
                if words == 1 || at == start {
                    (seeds, seed) = (seeds | seed, 0);
                }
                // The word to the west has been swept already, so its levels have moved up.
                let new = if heading.along {
                    seeds |= moved!(cells[at - words].older, word, west 1 - east)
                        | moved!(cells[at + words].newer, word, east below_east)
                        | moved!(cells[at].older, word, west 1)
                        | if word > 0 { cells[at - 1].newer >> TOP } else { 0 };
                    fill_east(seeds & unseen, unseen)
                } else {
                    seeds |= moved!(cells[at - words].newer, word, west 1 - east)
                        | moved!(cells[at + words].older, word, east below_east)
                        | moved!(cells[at].newer, word, west 1)
                        | newer << 1
                        | if word > 0 { cells[at - 1].older >> TOP } else { 0 };
                    seeds & unseen
                };
                debug_assert!(new & !unseen == 0);
                cells[at] = Cell { unseen: unseen ^ new, newer: new, older: newer };
                if at < marks.len() {
                    mark.put(&mut marks[at], new);
                }
                found |= new;
                word += 1;
            }
            line += 1;
            // Below `end`, no line has a tile or one above it.
            if line > end {
                if found == 0 {
                    break;
                }
                end = line;
            }
        }
        if cells[goal].unseen & goal_mask == 0 {
            return Some(heading.distance + level);
        }
        // A step up is never free.
        first -= (first > 0) as usize;
        (level, mark) = (level + 1, mark.next());
    }
    None
}

/// The last level to try. Bounding it by the board's shorter side keeps the work that may be wasted
/// in proportion to the tiles.
#[inline(always)]
const fn patience<B: Board>(distance: u32) -> u32 {
    let frame = B::SHAPE.frame;
    let shorter = if frame.width < frame.height { frame.width } else { frame.height } as u32;
    4 + if distance < shorter { distance } else { shorter } / 4
}

/// Walks down the levels from `here`. A neighbor is one step nearer to the origin of the sweeps if
/// its level is this one less the waste of the step from it; two more or less is not possible.
#[inline(always)]
const fn descend<B: Board>(
    marks: &[[Word; 2]],
    heading: Heading,
    mut here: Place,
    steps: u32,
    path: &mut Path<B>,
) {
    let (mut mark, mut level) = (Mark::NONE.next(), heading.distance);
    while level < steps {
        (mark, level) = (mark.next(), level + 1);
    }
    let (mut left, mut number) = (steps, 0);
    while left > 0 && number < 6 {
        let direction = HexDirection::numbered(number);
        let (frame, step) = (B::SHAPE.frame, direction.vector());
        let row = here.0 as i32 + step.r as i32;
        let cell =
            here.1 as i32 + frame.first_q(here.0 as i32) + step.q as i32 - frame.first_q(row);
        let wanted = match WASTE[direction.plus(3).plus(6 - heading.free).index()] {
            0 => mark,
            1 => mark.previous(),
            _ => mark.next(),
        };
        number += 1;
        if (row as u32) < frame.height as u32 && (cell as u32) < frame.width as u32 {
            let (at, mask) = heading.locate::<B>((row as usize, cell as u32));
            if at < marks.len() && wanted.among(marks[at]) & mask != 0 {
                path.push(direction);
                (here, mark, left, number) = ((row as usize, cell as u32), wanted, left - 1, 0);
            }
        }
    }
    debug_assert!(left == 0);
}

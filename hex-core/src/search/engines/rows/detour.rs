//! The fewest steps by detour: Hadlock's algorithm, a row at a time.
//!
//! Of q, r and s, one differs most between the two ends. Two directions gain on it and are free,
//! two go sideways and waste one step, and two lose and waste two. A tile's *level* is the least
//! waste of any way to it, so the steps to the goal are its distance plus its level. The rows are
//! unpacked so that the free directions lead down, or down and east, and one sweep then finds a
//! whole level from the two before it.
//!
//! From `0` to the `2` straight below it, where southwest and southeast are free:
//!
//! ```text
//! 1 0 1
//!  # # 1     the distance is 2 and the level 2: east, southeast, southwest, west
//! . 2 1 1
//! ```
//!
//! Scattered obstacles need few levels. A maze needs many, so there this gives up.

use super::Rows;
use super::lines::Lines;
use crate::board::{Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::search::Path;
use crate::search::engines::levels::Mark;
use crate::set::words::locate;
use crate::support::array::{as_mut_slice, as_slice, filled};

/// The waste of a step, by how far left it turns from the first of the two free directions.
const WASTE: [u8; 6] = [0, 0, 1, 2, 2, 1];

/// How a search by detour ends.
#[derive(Clone, Copy)]
pub(in crate::search) enum Outcome {
    /// The way has so many steps.
    Found(u32),
    NoWay,
    /// Any way there may be is so winding that a wave finds it sooner.
    GaveUp,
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
    #[inline]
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
    #[inline]
    const fn line<B: Board>(self, row: usize) -> usize {
        if self.upside_down { Rows::<B>::HEIGHT - 1 - row } else { row }
    }

    /// How far east a bit moves as it goes down and east into `line`.
    #[inline]
    const fn slant<B: Board>(self, line: usize) -> u32 {
        let row = self.line::<B>(line) + self.upside_down as usize;
        Rows::<B>::slant(row) ^ self.upside_down as u32 ^ self.mirrored as u32
    }

    /// The index of the unpacked word that holds a cell, and its mask there.
    #[inline]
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

/// The fewest steps between the tiles at two bits, of which both count as open.
#[inline(never)]
pub(in crate::search) const fn steps<B: Board>(open: &B::PerWord<Word>, a: u32, b: u32) -> Outcome {
    let (mut from, mut to) = (Rows::<B>::locate(a), Rows::<B>::locate(b));
    let mut heading = Heading::between::<B>(from, to);
    // Going the other way is cheaper than mirroring.
    if heading.mirrored {
        (from, to, heading.upside_down) = (to, from, !heading.upside_down);
    }
    search::<B, false>(open, Heading { mirrored: false, ..heading }, from, to, &mut [])
}

/// Fills an empty `path` with the way from its start to `goal`, if that is `Found`.
#[inline(never)]
pub(in crate::search) const fn path<B: Board>(
    open: &B::PerWord<Word>,
    goal: Tile<B>,
    path: &mut Path<B>,
) -> Outcome {
    // Levels are counted from the goal, so that each step can be chosen by the rule for ties.
    let (from, to) = (Rows::<B>::locate(path.start().bit()), Rows::<B>::locate(goal.bit()));
    let heading = Heading::between::<B>(to, from);
    let mut marks: B::PerRowWord<[Word; 2]> = filled([0; 2]);
    let outcome: Outcome = mark_levels::<B>(open, heading, to, from, &mut marks);
    if let Outcome::Found(steps) = outcome {
        descend(&marks, heading, from, steps, path);
    }
    outcome
}

/// Neither this nor `descend` is inlined, so that they share their stack.
#[inline(never)]
const fn mark_levels<B: Board>(
    open: &B::PerWord<Word>,
    heading: Heading,
    from: Place,
    to: Place,
    marks: &mut B::PerRowWord<[Word; 2]>,
) -> Outcome {
    search::<B, true>(open, heading, from, to, as_mut_slice(marks))
}

/// Sweeps out level after level, until one holds `to`. Each is recorded in `marks`, if `MARKS`.
#[inline]
const fn search<B: Board, const MARKS: bool>(
    open: &B::PerWord<Word>,
    heading: Heading,
    from: Place,
    to: Place,
    marks: &mut [[Word; 2]],
) -> Outcome {
    let height = Rows::<B>::HEIGHT;
    let mut lines = Lines::<B>::BLANK;
    let (mut seed, (goal, goal_mask)) = (heading.locate::<B>(from), heading.locate::<B>(to));
    // A sweep covers the lines from `first` to `end`. Those from `top` to `bottom` are unpacked.
    let (mut first, mut end) = (heading.line::<B>(from.0), heading.line::<B>(to.0) + 1);
    let (mut top, mut bottom) = (first, end);
    lines.unpack(open, heading.upside_down, heading.mirrored, first, end);
    lines.admit(seed);
    lines.admit((goal, goal_mask));

    let mut patience = patience::<B>(heading.distance) as i32;
    let (mut line, mut level, mut mark) = (first, 0, Mark::NONE.next());
    loop {
        if heading.along {
            lines.sweep::<true>(heading.slant::<B>(line), line, end, seed);
        } else {
            lines.sweep::<false>(heading.slant::<B>(line), line, end, seed);
        }
        seed.1 = 0;
        if MARKS {
            lines.record(marks, mark, line, end);
        }
        if lines.unseen(goal) & goal_mask == 0 {
            return Outcome::Found(heading.distance + level);
        }
        if end < height && !lines.is_blank(end - 1) {
            (line, end) = (end, if end + 4 < height { end + 4 } else { height });
        } else {
            // The next level begins within a line of the last two.
            while first < end && lines.is_blank(first) {
                first += 1;
            }
            while first < end && lines.is_blank(end - 1) {
                end -= 1;
            }
            if first == end {
                return Outcome::NoWay;
            }
            // A thin level is a sign of a corridor.
            patience -= if end - first <= 2 { 2 } else { 1 };
            if patience < 0 {
                return Outcome::GaveUp;
            }
            (first, end) = (first - (first > 0) as usize, end + (end < height) as usize);
            (line, level, mark) = (first, level + 1, mark.next());
        }
        if first < top {
            lines.unpack(open, heading.upside_down, heading.mirrored, first, top);
            top = first;
        }
        if end > bottom {
            lines.unpack(open, heading.upside_down, heading.mirrored, bottom, end);
            bottom = end;
        }
    }
}

/// About how many levels to try. Bounding it by the board's shorter side keeps the work that may be wasted
/// in proportion to the tiles.
#[inline]
const fn patience<B: Board>(distance: u32) -> u32 {
    let frame = B::SHAPE.frame;
    let shorter = if frame.width < frame.height { frame.width } else { frame.height } as u32;
    4 + if distance < shorter { distance } else { shorter } / 4
}

/// Walks down the levels from `here`. A neighbor is one step nearer to the origin of the sweeps if
/// its level is this one less the waste of the step from it. Any other neighbor's level is one or
/// two more than that, so levels modulo 3 are enough.
#[inline(never)]
const fn descend<B: Board>(
    marks: &B::PerRowWord<[Word; 2]>,
    heading: Heading,
    here: Place,
    steps: u32,
    path: &mut Path<B>,
) {
    let marks: &[[Word; 2]] = as_slice(marks);
    let (mut mark, mut counted) = (Mark::NONE.next(), heading.distance);
    while counted < steps {
        (mark, counted) = (mark.next(), counted + 1);
    }
    // Positions count the bits of `marks`. For even and for odd rows, what each step adds to one.
    let line_bits = (Rows::<B>::WORDS as u32 * WORD_BITS) as i32;
    let (mut moves, mut wastes, mut number) = ([[0; 6]; 2], [0; 6], 0);
    while let Some(direction) = HexDirection::from_index(number) {
        let (frame, step, mut row) = (B::SHAPE.frame, direction.vector(), 0);
        while row <= Rows::<B>::STAGGERED as i32 {
            let cells = step.q as i32 + frame.first_q(row) - frame.first_q(row + step.r as i32);
            let lines = if heading.upside_down { -step.r } else { step.r } as i32;
            moves[row as usize][number] =
                lines * line_bits + if heading.mirrored { -cells } else { cells };
            row += 1;
        }
        wastes[number] = WASTE[direction.plus(3).plus(6 - heading.free).index()];
        number += 1;
    }
    let (at, mask) = heading.locate::<B>(here);
    let (mut position, mut is_odd) =
        (at as u32 * WORD_BITS + mask.trailing_zeros(), here.0 & 1 != 0);
    let mut left = steps;
    while left > 0 {
        let (moves, mut number) = (&moves[(Rows::<B>::STAGGERED && is_odd) as usize], 0);
        let wanted = [mark, mark.previous(), mark.next(), mark];
        while number < 6 {
            let next = position.wrapping_add_signed(moves[number]);
            let ((at, mask), wanted) = (locate(next), wanted[wastes[number] as usize & 3]);
            if at < marks.len()
                && wanted.among(marks[at]) & mask != 0
                && !leaves_line::<B>(position, next)
            {
                (position, mark) = (next, wanted);
                break;
            }
            number += 1;
        }
        debug_assert!(number < 6, "some neighbor is a step nearer");
        path.push(HexDirection::numbered(number as u8));
        (is_odd, left) = (is_odd ^ (number != 0 && number != 3), left - 1);
    }
}

/// Whether a step between two positions runs off the end of one line and into another. Only rows
/// that fill their words have no spare bit to stop it.
#[inline]
const fn leaves_line<B: Board>(from: u32, to: u32) -> bool {
    let line_bits = Rows::<B>::WORDS as u32 * WORD_BITS;
    B::SHAPE.frame.width as u32 == line_bits && (from % line_bits).abs_diff(to % line_bits) > 1
}

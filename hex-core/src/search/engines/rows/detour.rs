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
//!
//! That bounds how far a way can stray. So no sweep goes more than a few lines past the goal, and
//! on a wide board, ends that are near each other are searched in a strip that is one word wide.

use super::Rows;
use super::lines::{Lines, Planes};
use crate::board::{Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::search::Path;
use crate::search::engines::levels::Mark;
use crate::set::words::locate;

/// The waste of a step, by how far left it turns from the first of the two free directions: 0, 0, 1,
/// 2, 2 and 1. Each takes two bits, from the lowest, and the six repeat so that a shift rotates them.
const WASTES: u32 = 0b01_00_00_01_10_10_01_00_00_01_10_10_01_00_00;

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
pub(super) struct Heading {
    /// The first of the two free directions, counter-clockwise.
    free: u8,
    distance: u32,
    /// Whether a step along the row is free.
    along: bool,
    pub(super) upside_down: bool,
    pub(super) mirrored: bool,
    /// The first cell of a strip.
    pub(super) west: u32,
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
        Self { free, distance: gain as u32, along, upside_down, mirrored, west: 0 }
    }

    /// On a wide board, centers a strip on the ends, and tells whether it holds every way that is
    /// worth trying. A step moves one cell at most.
    #[inline]
    const fn fits_strip<B: Board>(&mut self, from: Place, to: Place) -> bool {
        let last: u32 = (B::SHAPE.frame.width as u32).saturating_sub(WORD_BITS);
        let west: u32 = (from.1 + to.1).div_ceil(2).saturating_sub(WORD_BITS / 2);
        self.west = if west < last { west } else { last };
        self.distance + patience::<B>(self.distance) <= WORD_BITS - 2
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
    const fn locate<B: Board, const NARROW: bool>(self, (row, cell): Place) -> (usize, Word) {
        let (words, cell) =
            (Rows::<B, NARROW>::WORDS, if NARROW { cell - self.west } else { cell });
        let (word, mask) =
            locate(if self.mirrored { words as u32 * WORD_BITS - 1 - cell } else { cell });
        ((self.line::<B>(row) + 1) * words + if words > 1 { word } else { 0 }, mask)
    }
}

/// The outcome of `$search`, in a strip if the ends fit one. That a strip has no way proves nothing.
/// One of 16 bits is too narrow to be worth its flash.
macro_rules! in_strip_first {
    ($heading:ident, $from:expr, $to:expr, |$narrow:ident| $search:expr) => {{
        if const { Rows::<B>::WORDS > 1 && WORD_BITS >= 32 } && $heading.fits_strip::<B>($from, $to)
        {
            const $narrow: bool = true;
            let outcome: Outcome = $search;
            if !matches!(outcome, Outcome::NoWay) {
                return outcome;
            }
        }
        {
            const $narrow: bool = false;
            $search
        }
    }};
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
    heading.mirrored = false;
    in_strip_first!(heading, from, to, |NARROW| search::<B, NARROW>(open, heading, from, to, None))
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
    let mut heading = Heading::between::<B>(to, from);
    let mut planes: Planes<B> = Planes::<B>::new();
    in_strip_first!(heading, from, to, |NARROW| {
        planes.clear();
        let outcome: Outcome = mark_levels::<B, NARROW>(open, heading, to, from, &mut planes);
        if let Outcome::Found(steps) = outcome {
            descend::<B, NARROW>(&planes, heading, from, steps, path);
        }
        outcome
    })
}

/// Neither this nor `descend` is inlined, so that they share their stack.
#[inline(never)]
const fn mark_levels<B: Board, const NARROW: bool>(
    open: &B::PerWord<Word>,
    heading: Heading,
    from: Place,
    to: Place,
    planes: &mut Planes<B>,
) -> Outcome {
    search::<B, NARROW>(open, heading, from, to, Some(planes))
}

/// Sweeps out level after level, until one holds `to`. Each is recorded in `planes`, if there are any.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn search<B: Board, const NARROW: bool>(
    open: &B::PerWord<Word>,
    heading: Heading,
    from: Place,
    to: Place,
    mut planes: Option<&mut Planes<B>>,
) -> Outcome {
    let mut lines = Lines::<B, NARROW>::new();
    let (mut seed, (goal, goal_mask)) =
        (heading.locate::<B, NARROW>(from), heading.locate::<B, NARROW>(to));
    // A sweep covers the lines from `first` to `end`. Those from `top` to `bottom` are unpacked.
    let (mut first, mut end) = (heading.line::<B>(from.0), heading.line::<B>(to.0) + 1);
    let (mut top, mut bottom) = (first, end);
    lines.unpack(open, &heading, first, end + 2);
    lines.admit(seed);
    lines.admit((goal, goal_mask));

    let mut patience = patience::<B>(heading.distance) as i32;
    // Each line past the goal takes a wasteful step to come back from.
    let limit: usize = end + (patience as usize >> !heading.along as u32);
    let (height, mut is_cut_off) =
        (if limit < Rows::<B>::HEIGHT { limit } else { Rows::<B>::HEIGHT }, false);
    let (mut line, mut level, mut mark) = (first, 0, Mark::NONE.next());
    loop {
        if heading.along {
            lines.sweep::<true>(heading.slant::<B>(line), line, end, seed);
        } else {
            lines.sweep::<false>(heading.slant::<B>(line), line, end, seed);
        }
        seed.1 = 0;
        if let Some(planes) = &mut planes {
            lines.record(planes, mark, line, end);
        }
        if lines.unseen(goal) & goal_mask == 0 {
            return Outcome::Found(heading.distance + level);
        }
        let goes_on: bool = end < Rows::<B>::HEIGHT && !lines.is_blank(end - 1);
        if goes_on && end < height {
            (line, end) = (end, if end + 4 < height { end + 4 } else { height });
        } else {
            is_cut_off |= goes_on;
            // The next level begins within a line of the last two.
            while first < end && lines.is_blank(first) {
                first += 1;
            }
            while first < end && lines.is_blank(end - 1) {
                end -= 1;
            }
            if first == end {
                return if is_cut_off { Outcome::GaveUp } else { Outcome::NoWay };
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
            // A call costs as much as two lines.
            lines.unpack(open, &heading, first.saturating_sub(2), top);
            top = first.saturating_sub(2);
        }
        if end > bottom {
            lines.unpack(open, &heading, bottom + 2, end + 2);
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
const fn descend<B: Board, const NARROW: bool>(
    planes: &Planes<B>,
    heading: Heading,
    here: Place,
    steps: u32,
    path: &mut Path<B>,
) {
    let marks: &[[Word; 2]] = planes.as_slice();
    let (mut mark, mut counted) = (Mark::NONE.next(), heading.distance);
    while counted < steps {
        (mark, counted) = (mark.next(), counted + 1);
    }
    // Positions count the bits of `marks`. For even and for odd rows, what each step adds to one.
    let line_bits = (Rows::<B, NARROW>::WORDS as u32 * WORD_BITS) as i32;
    let down: i32 = if heading.upside_down { -line_bits } else { line_bits };
    let east: i32 = if heading.mirrored { -1 } else { 1 };
    let moves: [[i32; 6]; 2] = [moves_from::<B>(0, east, down), moves_from::<B>(1, east, down)];
    // A step is priced from its far end, and so as its opposite.
    let wastes: u32 = WASTES >> (2 * (9 - heading.free));
    let (sideways, back): (u32, u32) = (wastes & 0x555, wastes >> 1 & 0x555);
    let free: u32 = 0x555 ^ sideways ^ back;
    let (at, mask) = heading.locate::<B, NARROW>(here);
    let (mut position, mut is_odd) =
        ((at - planes.start()) as u32 * WORD_BITS + mask.trailing_zeros(), here.0 & 1 != 0);
    let mut left = steps;
    while left > 0 {
        let (moves, mut number) = (&moves[(Rows::<B>::STAGGERED && is_odd) as usize], 0);
        // The mark that each neighbor must have, in two bits each.
        let mut wanted: u32 = free * mark.0 as u32
            + sideways * mark.previous().0 as u32
            + back * mark.next().0 as u32;
        while number < 6 {
            let next = position.wrapping_add_signed(moves[number]);
            let (at, shift) = ((next / WORD_BITS) as usize, next % WORD_BITS);
            if at < marks.len()
                && ((marks[at][0] >> shift ^ wanted as Word)
                    | (marks[at][1] >> shift ^ (wanted >> 1) as Word))
                    & 1
                    == 0
                && !leaves_line::<B, NARROW>(position, next)
            {
                (position, mark) = (next, Mark(wanted as u8 & 3));
                break;
            }
            (number, wanted) = (number + 1, wanted >> 2);
        }
        debug_assert!(number < 6, "some neighbor is a step nearer");
        path.push(HexDirection::numbered(number as u8));
        (is_odd, left) = (is_odd ^ (number != 0 && number != 3), left - 1);
    }
}

/// What each step from `row` adds to a position, where a cell east adds `east`, and a row `down`.
#[inline]
const fn moves_from<B: Board>(row: usize, east: i32, down: i32) -> [i32; 6] {
    let northwest: i32 = -down - east * Rows::<B>::slant(row) as i32;
    let southeast: i32 = down + east * Rows::<B>::slant(row + 1) as i32;
    [east, northwest + east, northwest, -east, southeast - east, southeast]
}

/// Whether a step between two positions runs off the end of one line and into another. Only rows
/// that fill their words have no spare bit to stop it.
#[inline]
const fn leaves_line<B: Board, const NARROW: bool>(from: u32, to: u32) -> bool {
    let line_bits = Rows::<B, NARROW>::WORDS as u32 * WORD_BITS;
    B::SHAPE.frame.width as u32 >= line_bits && (from % line_bits).abs_diff(to % line_bits) > 1
}

//! Errors, in the words of their `Display`. `tests/firmware/run defmt` checks that the two agree.

use defmt::{Format, Formatter, intern, write};

use crate::coord::{CoordinateError, ParseDirectionError, ParseHexError};
use crate::layout::{Layout, PitchError, PixelLayout, TileSizeError};
use crate::search::{Obstacle, RouteError};
use crate::set::BytesError;

impl Format for BytesError {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::Length { expected, found } => write!(
                f,
                "a set on this board takes {=usize} bytes, but there are {=usize}",
                expected, found
            ),
            Self::PastLastTile => write!(f, "a bit past the board's last tile is set"),
        }
    }
}

impl Format for CoordinateError {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::CubeSum { sum } => write!(f, "q + r + s must be 0, but it is {=i64}", sum),
            Self::OutOfRange { axis, value } => {
                write!(f, "{=char} is {=i64}, outside the range -32768..=32767", axis, value);
            }
            Self::BetweenTiles { column, row } => write!(
                f,
                "no tile has the doubled coordinates ({=i32}, {=i32}): column + row must be even",
                column, row
            ),
            Self::NotFinite => write!(f, "a coordinate is NaN or infinite"),
        }
    }
}

impl Format for ParseDirectionError {
    fn format(&self, f: Formatter<'_>) {
        let text = match self {
            Self::Empty => intern!("expected a direction such as NE, found nothing"),
            Self::North => intern!(
                "pointy-top tiles have no neighbor due north: use NE or NW, or for flat-top names call `parse_flat`"
            ),
            Self::South => intern!(
                "pointy-top tiles have no neighbor due south: use SE or SW, or for flat-top names call `parse_flat`"
            ),
            Self::Unknown => {
                intern!("unknown direction: expected E, NE, NW, W, SW, SE or an index 0 to 5")
            }
            Self::East => intern!("flat-top tiles have no neighbor due east: use NE or SE"),
            Self::West => intern!("flat-top tiles have no neighbor due west: use NW or SW"),
            Self::UnknownFlat => {
                intern!("unknown direction: expected N, NE, SE, S, SW, NW or an index 0 to 5")
            }
        };
        write!(f, "{=istr}", text);
    }
}

impl Format for ParseHexError {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::Empty => write!(f, "expected coordinates such as `2,-1`, found nothing"),
            Self::ExpectedNumber { offset } => {
                write!(f, "expected a whole number at byte {=usize}, as in `2,-1`", offset);
            }
            Self::NumberTooLarge { offset } => write!(
                f,
                "the number at byte {=usize} is far outside the range -32768..=32767",
                offset
            ),
            Self::Unclosed { bracket } => write!(f, "the closing `{=char}` is missing", bracket),
            Self::UnexpectedText { offset } => write!(
                f,
                "unexpected text at byte {=usize}: write whole numbers, as in `2,-1`",
                offset
            ),
            Self::ValueCount => write!(f, "expected two values (q, r) or three (q, r, s)"),
            Self::AxisNames => write!(f, "name every value or none, and each of q, r and s once"),
            Self::Coordinates(error) => error.format(f),
            Self::GroupedDigits { offset } => write!(
                f,
                "the number at byte {=usize} seems to have a thousands separator: write 1000",
                offset
            ),
        }
    }
}

impl Format for PitchError {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "the pitch is {=u32}, but must be from 1 to {=u32}",
            self.pitch,
            Layout::MAX_PITCH
        );
    }
}

impl Format for TileSizeError {
    fn format(&self, f: Formatter<'_>) {
        let name = match self {
            Self::Width(_) | Self::SidePastWidth { .. } => intern!("width"),
            Self::Height(_) | Self::SidePastHeight { .. } => intern!("height"),
        };
        match *self {
            Self::Width(size) | Self::Height(size) => write!(
                f,
                "the tile's {=istr} is {=u32}, but must be from 2 to {=u32}",
                name,
                size,
                PixelLayout::MAX_SIZE
            ),
            Self::SidePastWidth { side, width: size }
            | Self::SidePastHeight { side, height: size } => write!(
                f,
                "the side is {=u32}, but must be at most the tile's {=istr}, {=u32}",
                side, name, size
            ),
        }
    }
}

impl Format for RouteError {
    fn format(&self, f: Formatter<'_>) {
        let cause = match self.obstacle {
            Obstacle::Rim => intern!("leaves the board"),
            Obstacle::BlockedTile => intern!("enters a blocked tile"),
            Obstacle::Wall => intern!("hits a wall"),
            Obstacle::Forbidden => intern!("is forbidden by the prices"),
            Obstacle::Seam => intern!("crosses a seam"),
        };
        // In the order of `HexDirection::ALL`, and then by their flat-top names.
        let names = [
            [
                intern!("E"),
                intern!("NE"),
                intern!("NW"),
                intern!("W"),
                intern!("SW"),
                intern!("SE"),
            ],
            [
                intern!("SE"),
                intern!("NE"),
                intern!("N"),
                intern!("NW"),
                intern!("SW"),
                intern!("S"),
            ],
        ];
        write!(
            f,
            "step {=usize} of the route, {=istr} from ({=i16}, {=i16}), {=istr}",
            self.index.saturating_add(1),
            names[usize::from(self.flat)][self.direction.index()],
            self.from.q,
            self.from.r,
            cause
        );
    }
}

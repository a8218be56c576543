//! The four shapes of board, as rows of tiles.

use core::fmt;

use crate::coord::Hex;
use crate::support::message::{ErrorMessage, Message};

const MAX_TILES: i128 = 65_535;
/// Sides run from 0, so this is the longest whose coordinates fit an `i16`.
const MAX_SIDE: i128 = 32_768;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Hexagon,
    Rhombus,
    Rectangle,
    Triangle,
}

/// A valid board's outline. Rows are counted from 0 at the top.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub(crate) kind: Kind,
    /// The length of the longest row.
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The r of the top row: minus a hexagon's radius, and 0 otherwise.
    pub(crate) top: i32,
}

impl Shape {
    /// # Panics
    /// If the board would be empty or too large, like the other three constructors.
    #[must_use]
    #[track_caller]
    pub const fn hexagon(radius: i128) -> Self {
        let mut message: ErrorMessage = Message::new();
        message.text("hexagon(").wide_number(radius).text(")");
        if radius < 0 {
            message.text(" has no tiles: the radius must be from 0 to 147").panic();
        }
        let tiles: i128 = radius.saturating_mul(radius.saturating_add(1)).saturating_mul(3);
        check_size(&mut message, tiles.saturating_add(1), ", so the largest radius is 147");
        let across: i32 = 2 * radius as i32 + 1;
        Self { kind: Kind::Hexagon, width: across, height: across, top: -(radius as i32) }
    }

    /// The tiles with q and r from 0 and `q + r < side`.
    #[must_use]
    #[track_caller]
    pub const fn triangle(side: i128) -> Self {
        let mut message: ErrorMessage = Message::new();
        message.text("triangle(").wide_number(side).text(")");
        if side < 1 {
            message.text(" has no tiles: the side must be from 1 to 361").panic();
        }
        let tiles: i128 = side.saturating_mul(side.saturating_add(1)) / 2;
        check_size(&mut message, tiles, ", so the longest side is 361");
        Self { kind: Kind::Triangle, width: side as i32, height: side as i32, top: 0 }
    }

    /// The tiles with q in `0..width` and r in `0..height`.
    #[must_use]
    #[track_caller]
    pub const fn rhombus(width: i128, height: i128) -> Self {
        Self::four_sided(Kind::Rhombus, width, height)
    }

    /// `height` rows of `width` tiles, the odd ones half a tile to the right.
    #[must_use]
    #[track_caller]
    pub const fn rectangle(width: i128, height: i128) -> Self {
        Self::four_sided(Kind::Rectangle, width, height)
    }

    #[track_caller]
    const fn four_sided(kind: Kind, width: i128, height: i128) -> Self {
        let mut message: ErrorMessage = Message::new();
        message.text(kind.name()).text("(").wide_number(width).text(", ");
        message.wide_number(height).text(")");
        if width < 1 || height < 1 {
            message.text(" has no tiles: a board has from 1 to 65,535, so the width and the ");
            message.text("height must be at least 1").panic();
        }
        check_size(&mut message, width.saturating_mul(height), "");
        if width > MAX_SIDE || height > MAX_SIDE {
            message.text(" reaches past coordinate 32767: the longest side is 32,768").panic();
        }
        Self { kind, width: width as i32, height: height as i32, top: 0 }
    }

    /// The number of tiles.
    #[must_use]
    pub const fn len(&self) -> usize {
        let area: i32 = self.width * self.height;
        (match self.kind {
            Kind::Hexagon => area - self.top * (self.top - 1),
            Kind::Rhombus | Kind::Rectangle => area,
            Kind::Triangle => (area + self.width) >> 1,
        }) as usize
    }

    /// The number of rows.
    #[must_use]
    pub const fn rows(&self) -> usize {
        self.height as usize
    }

    /// The westmost tile of `row`.
    #[inline]
    pub(crate) const fn row_start(&self, row: i32) -> Hex {
        let q: i32 = match self.kind {
            Kind::Hexagon if row < -self.top => -row,
            Kind::Hexagon => self.top,
            Kind::Rectangle => -(row >> 1),
            Kind::Rhombus | Kind::Triangle => 0,
        };
        Hex { q: q as i16, r: (self.top + row) as i16 }
    }

    /// The number of tiles in `row`.
    #[inline]
    #[must_use]
    pub const fn row_len(&self, row: i32) -> i32 {
        match self.kind {
            Kind::Hexagon => self.width - (self.top + row).abs(),
            Kind::Rhombus | Kind::Rectangle => self.width,
            Kind::Triangle => self.width - row,
        }
    }

    /// The tiles of `row`, from west to east.
    pub fn row(&self, row: i32) -> impl Iterator<Item = Hex> + use<> {
        let Hex { q, r } = self.row_start(row);
        (0..self.row_len(row)).map(move |column: i32| Hex::new((q as i32 + column) as i16, r))
    }

    /// The board as `board!` spells it.
    pub(crate) const fn describe<const N: usize>(&self, message: &mut Message<N>) {
        message.text(self.kind.name());
        match self.kind {
            Kind::Hexagon => message.text("(").number(-self.top as i64).text(")"),
            Kind::Triangle => message.text("(").number(self.width as i64).text(")"),
            Kind::Rhombus | Kind::Rectangle => message.pair(self.width as i64, self.height as i64),
        };
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut message: Message<32> = Message::new();
        self.describe(&mut message);
        f.write_str(message.as_str())
    }
}

impl Kind {
    const fn name(self) -> &'static str {
        match self {
            Self::Hexagon => "hexagon",
            Self::Rhombus => "rhombus",
            Self::Rectangle => "rectangle",
            Self::Triangle => "triangle",
        }
    }
}

#[track_caller]
const fn check_size(message: &mut ErrorMessage, tiles: i128, advice: &str) {
    if tiles > MAX_TILES {
        // Past 64 bits the count may have saturated.
        if tiles > u64::MAX as i128 {
            message.text(" has too many");
        } else {
            message.text(" has ").wide_number(tiles);
        }
        message.text(" tiles: the limit is 65,535").text(advice).panic();
    }
}

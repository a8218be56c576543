//! Where a step leads. Only here are walls and seams applied to a single step.

use super::Terrain;
use crate::board::{Bits, Board, Seams, Tile, Word};
use crate::coord::{DirectionSet, HexDirection};
use crate::set::HexSet;
use crate::set::words::{bits_from, has_bit};
use crate::support::array::as_slice;
use crate::walls::WallSet;

/// The bit of no tile.
const NOWHERE: u32 = u32::MAX;

/// Runs `$body` for each `$direction`, lowest index first, with the `$next` bit that
/// [`Terrain::step`] gives from `$bit`. Each search then looks that bit up in what it has reached,
/// which tells too whether it is open.
///
/// It is a macro, and makes no call on plain terrain, because const evaluation pays for each.
/// `unrolled` spells out the six, which opt-level `s` would not, and trades flash for speed.
macro_rules! for_each_exit {
    (unrolled if $wanted:expr, $terrain:expr, $bit:expr, |$direction:ident, $next:ident| $body:expr) => {
        if const { $wanted && !WALLS && !WRAPS } {
            for_each_exit!(@ $bit, $direction, $next, $body, E NE NW W SW SE);
        } else {
            for_each_exit!($terrain, $bit, |$direction, $next| $body);
        }
    };
    (@ $bit:expr, $direction:ident, $next:ident, $body:expr, $($way:ident)*) => {$({
        let $direction = $crate::coord::HexDirection::$way;
        let step: i32 = const {
            $crate::board::Bits::<B>::STEPS[$crate::coord::HexDirection::$way as usize]
        };
        let $next: u32 = ($bit as i32 + step) as u32;
        $body;
    })*};
    ($terrain:expr, $bit:expr, |$direction:ident, $next:ident| $body:expr) => {{
        let bit: u32 = $bit;
        let mut number: usize = 0;
        while number < 6 {
            let $direction = const { &$crate::coord::HexDirection::ALL }[number];
            let $next: u32 = if WALLS || WRAPS {
                $terrain.step(bit, $direction)
            } else {
                (bit as i32 + const { &$crate::board::Bits::<B>::STEPS }[number]) as u32
            };
            number += 1;
            $body;
        }
    }};
}

pub(super) use for_each_exit;

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// Where a step from a tile's `bit` leads, open or not. Into a wall or off the board, that is
    /// a bit which no set has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn step(self, bit: u32, direction: HexDirection) -> u32 {
        let next = Bits::<B>::step(bit, direction);
        if WRAPS && !has_bit(as_slice(B::ALL_WORDS), next) {
            return Self::across_seam(bit, direction, self.seams, self.walls());
        }
        match self.walls() {
            Some(walls) if !walls.is_open_between(bit, direction, next) => NOWHERE,
            _ => next,
        }
    }

    #[inline(never)]
    const fn across_seam(
        bit: u32,
        direction: HexDirection,
        seams: Seams,
        walls: Option<&WallSet<B>>,
    ) -> u32 {
        let Some(tile) = Tile::<B>::at_bit(bit) else { return NOWHERE };
        let Some(beyond) = tile.across_seam(direction, seams) else { return NOWHERE };
        match walls {
            Some(walls) if WALLS && !walls.is_open_between(bit, direction, beyond.bit()) => NOWHERE,
            _ => beyond.bit(),
        }
    }

    /// The open tile that a step from `tile` in `direction` enters, across a seam too. It is `None`
    /// where a wall, the rim or a blocked tile stops the step.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, dir, tile};
    ///
    /// board!(World = rectangle(6, 2));
    /// let (land, shore) = (Terrain::new(&HexSet::ALL), tile!(World, 5, 0));
    /// assert_eq!(land.neighbor(shore, dir!(E)), None);
    /// assert_eq!(land.wrapping_east_west().neighbor(shore, dir!(E)), Some(tile!(World, 0, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn neighbor(self, tile: Tile<B>, direction: HexDirection) -> Option<Tile<B>> {
        let next: u32 = self.step(tile.bit(), direction);
        if has_bit(self.open(), next) { Tile::at_bit(next) } else { None }
    }

    /// The directions in which a step from `tile` enters an open tile, through no wall. A seam is a
    /// way out like any other.
    ///
    /// ```
    /// use hex_core::{Terrain, board, dir, hex_set, tile};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// let open = hex_set!(Lane, "###");
    /// let (lane, end) = (Terrain::new(&open), tile!(Lane, 0, 0));
    /// assert!(lane.exits(end).iter().eq([dir!(E)]));
    /// assert!(lane.wrapping_east_west().exits(end).iter().eq([dir!(E), dir!(W)]));
    /// ```
    #[inline]
    #[must_use]
    pub const fn exits(self, tile: Tile<B>) -> DirectionSet {
        self.exits_of(tile.bit())
    }

    #[inline(never)]
    pub(crate) const fn exits_of(self, bit: u32) -> DirectionSet {
        let mut exits: DirectionSet = neighbors_in::<B>(self.open(), bit);
        // Only the steps that a wall or a seam may change are taken one by one.
        let mut unsure = if WRAPS && !has_bit(const { HexSet::<B>::ALL.shrink() }.words(), bit) {
            DirectionSet::ALL.iter()
        } else if WALLS {
            exits.iter()
        } else {
            return exits;
        };
        while let Some(direction) = unsure.next() {
            let is_open: bool = has_bit(self.open(), self.step(bit, direction));
            exits = if is_open { exits.with(direction) } else { exits.without(direction) };
        }
        exits
    }
}

/// The directions in which the bit next to `bit` is set in `words`. They come from three reads:
///
/// ```text
/// above     NW NE
/// level    W  .  E
/// below     SW SE
/// ```
#[inline]
const fn neighbors_in<B: Board>(words: &[Word], bit: u32) -> DirectionSet {
    let (west, stride): (i32, i32) = (bit as i32 - 1, Bits::<B>::STRIDE);
    let above: u8 = bits_from(words, west + 1 - stride) as u8;
    let level: u8 = bits_from(words, west) as u8;
    let below: u8 = bits_from(words, west + stride) as u8;
    let bits: u8 =
        level >> 2 & 1 | above & 2 | (above & 1) << 2 | (level & 1) << 3 | (below & 3) << 4;
    match DirectionSet::from_bits(bits) {
        Some(directions) => directions,
        None => DirectionSet::EMPTY,
    }
}

//! Tiles in the order that a wire runs through them.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::support::heap;
use crate::support::message::ErrorMessage;

/// No tile has this number.
const UNLISTED: u16 = u16::MAX;

impl<B: Board> Tile<B> {
    /// Every tile, in straight lines that run back and forth, as the wire of an LED panel does. The
    /// first line runs `along`, and each later one is a step `onward` from the last. The array's
    /// length is the board's `LEN`.
    ///
    /// With `E` and `SE` the wire starts at the top left, and follows the rows. A line goes on over
    /// a hole, and a line with no tile does not count.
    ///
    /// ```
    /// use hex_core::{Tile, board, dir};
    ///
    /// board!(Panel = hexagon(1));
    /// const WIRE: [Tile<Panel>; Panel::LEN] = Tile::back_and_forth(dir!(E), dir!(SE));
    /// assert_eq!(WIRE.map(Tile::index), [0, 1, 4, 3, 2, 5, 6]);
    /// ```
    ///
    /// # Panics
    /// If `onward` is `along` or its opposite. In a const, that is a compile error.
    #[must_use]
    #[track_caller]
    #[doc(alias = "serpentine", alias = "boustrophedon", alias = "zigzag")]
    pub const fn back_and_forth<const N: usize>(
        along: HexDirection,
        onward: HexDirection,
    ) -> [Self; N]
    where
        HexMap<B, Self>: AsRef<[Self; N]>,
    {
        let side: i32 = along.vector().wide().cross(onward.vector().wide());
        assert!(
            side != 0,
            "the wire must go onward to another line: choose a direction that crosses the first"
        );

        // Sorted by line and then by index, every line runs the way that reading order does.
        let (mut sorted, mut len): ([u64; N], usize) = ([0; N], 0);
        while len < N {
            let line: i32 = side * along.vector().wide().cross(Self::numbered(len).hex().wide());
            heap::raise(&mut sorted, len, ((line as i64 + (1 << 17)) as u64) << 16 | len as u64);
            len += 1;
        }
        let mut wire: [Self; N] = [Self::FIRST; N];
        let mut is_backward: bool =
            matches!(along, HexDirection::NE | HexDirection::NW | HexDirection::W);
        let mut line_start: usize = 0;
        while let Some(entry) = heap::pop(&mut sorted, &mut len) {
            wire[N - len - 1] = Self::numbered(entry as u16 as usize);
            if len == 0 || sorted[0] >> 16 != entry >> 16 {
                let mut line: &mut [Self] = wire.split_at_mut(N - len).0.split_at_mut(line_start).1;
                while let ([first, middle @ .., last], true) = (line, is_backward) {
                    (*first, *last, line) = (*last, *first, middle);
                }
                (line_start, is_backward) = (N - len, !is_backward);
            }
        }
        wire
    }
}

impl<B: Board> HexMap<B, u16> {
    /// Where each tile stands in `order`, counted from 0: the inverse of that list.
    ///
    /// ```
    /// use hex_core::{HexMap, Tile, board, dir, tile};
    ///
    /// board!(Panel = hexagon(1));
    /// const WIRE: [Tile<Panel>; Panel::LEN] = Tile::back_and_forth(dir!(E), dir!(SE));
    /// static LED: HexMap<Panel, u16> = HexMap::from_order(&WIRE);
    /// assert_eq!(LED[tile!(Panel, 1, 0)], 2);
    /// ```
    ///
    /// # Panics
    /// If a tile is listed twice or not at all. In a const, that is a compile error that names it.
    #[must_use]
    #[track_caller]
    pub const fn from_order(order: &[Tile<B>]) -> Self {
        let (mut numbers, mut number) = (Self::filled(UNLISTED), 0);
        while number < order.len() {
            let earlier: u16 = *numbers.at(order[number]);
            if earlier != UNLISTED {
                let mut message = about(order[number]);
                message.text(" is in the list twice, at index ").number(earlier as i64);
                message
                    .text(" and at ")
                    .number(number as i64)
                    .text(": list each tile once")
                    .panic();
            }
            numbers.set(order[number], number as u16);
            number += 1;
        }
        let mut entries = numbers.iter();
        while let Some((tile, number)) = entries.next() {
            if *number == UNLISTED {
                let mut message = about(tile);
                message.text(" is not in the list, which has ").count(order.len() as u32, "tile");
                message
                    .text(" of the board's ")
                    .number(B::LEN as i64)
                    .text(": list each tile once")
                    .panic();
            }
        }
        numbers
    }
}

const fn about<B: Board>(tile: Tile<B>) -> ErrorMessage {
    let mut message = ErrorMessage::new();
    message.text("the tile ").pair(tile.hex().q as i64, tile.hex().r as i64);
    message
}

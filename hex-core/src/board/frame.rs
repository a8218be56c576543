//! The box of cells around a board, on which its bitboards are laid out.
//!
//! A frame is `height` rows of `width` cells. It leans like a rhombus, or stands upright like a
//! rectangle, whose rows start one q further west every other row.

use crate::coord::Hex;

/// Which rows of an upright frame sit half a tile to the right, counted from its top.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stagger {
    /// Every row starts at the same q.
    None,
    Odd,
    Even,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The q and the r of the top row's first cell.
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) stagger: Stagger,
}

impl Frame {
    pub(crate) const fn leaning(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, width, height, stagger: Stagger::None }
    }

    /// The q of the first cell of `row`.
    #[inline]
    pub(crate) const fn first_q(&self, row: i32) -> i32 {
        self.left
            - match self.stagger {
                Stagger::None => 0,
                Stagger::Odd => row >> 1,
                Stagger::Even => (row + 1) >> 1,
            }
    }

    /// The bits from a tile to the one southeast of it.
    pub(crate) const fn stride(&self) -> i32 {
        // Upright rows drift west, which eats one more bit every other row.
        self.width + if matches!(self.stagger, Stagger::None) { 1 } else { 2 }
    }

    /// The narrowest frame around `hexes`, of which there is at least one. A flat-top board's
    /// always leans, since its pictures run across the rows.
    pub(crate) const fn around(hexes: &[Hex], flat: bool) -> Self {
        // The ranges of r, of q, and of twice the distance to the right.
        let (mut top, mut west, mut left) = (i32::MAX, i32::MAX, i32::MAX);
        let (mut bottom, mut east, mut right) = (i32::MIN, i32::MIN, i32::MIN);
        let mut rest = hexes;
        while let [hex, others @ ..] = rest {
            let (q, r) = (hex.q as i32, hex.r as i32);
            let x = 2 * q + r;
            top = if r < top { r } else { top };
            bottom = if r > bottom { r } else { bottom };
            west = if q < west { q } else { west };
            east = if q > east { q } else { east };
            left = if x < left { x } else { left };
            right = if x > right { x } else { right };
            rest = others;
        }
        let leaning = Self::leaning(west, top, east - west + 1, bottom - top + 1);
        let width = ((right - left) >> 1) + 1;
        if flat || width >= leaning.width {
            return leaning;
        }
        let stagger = if (left - top) & 1 == 0 { Stagger::Odd } else { Stagger::Even };
        Self { left: (left - top + 1) >> 1, width, stagger, ..leaning }
    }
}

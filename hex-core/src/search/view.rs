//! Field of view by exact shadow casting, which gives the same answers as `sees`.
//!
//! In each sixth of the grid, tile `place` of ring `ring` lies at the slope `place / ring`, from 0
//! to 1. A line passes through that tile if its slope is within `1 / (2 * ring)` of that. The two
//! lines of `sees` are those of a slope nudged up and down, so a tile is seen when its slope is in
//! a beam of light or on its boundary.
//!
//! Where an obstacle splits a beam, the lower part goes on, and the rest starts again from the
//! center afterwards. That repeats a little work, and needs no stack.

use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::set::HexSet;
use crate::set::words::{add_bits, has_bit, locate};

#[derive(Clone, Copy)]
struct Slope {
    rise: u32,
    run: u32,
}

impl Slope {
    const ZERO: Self = Self { rise: 0, run: 1 };
    const ONE: Self = Self { rise: 1, run: 1 };

    /// Where tile `place` of `ring` ends and the next begins.
    #[inline(always)]
    const fn after(place: u32, ring: u32) -> Self {
        Self { rise: 2 * place + 1, run: 2 * ring }
    }

    #[inline(always)]
    const fn is_below<B: Board>(self, other: Self) -> bool {
        // A Cortex-M0 multiplies only 32 bits in hardware, which do for all but the longest boards.
        if B::SHAPE.frame.width + B::SHAPE.frame.height < 30_000 {
            self.rise * other.run < other.rise * self.run
        } else {
            (self.rise as u64 * other.run as u64) < other.rise as u64 * self.run as u64
        }
    }
}

struct Sextant<'a, B: Board> {
    open: &'a HexSet<B>,
    seen: &'a mut HexSet<B>,
    center: u32,
    outward: u32,
    sideways: u32,
}

impl<B: Board> Sextant<'_, B> {
    /// Follows the lowest beam above `low` until it ends, and returns where the next may begin.
    #[inline(always)]
    const fn cast(&mut self, mut low: Slope, radius: u32) -> Slope {
        let (mut high, mut resume): (Slope, Slope) = (Slope::ONE, Slope::ONE);
        let (mut ring, mut first): (u32, u32) = (0, 0);
        while ring < radius {
            ring += 1;
            first += !low.is_below::<B>(Slope::after(first, ring)) as u32;
            let light: (Slope, Slope) = (low, high);
            // A ring is read as obstacles, then the beam's open tiles, then obstacles again.
            while !self.look(ring, first, light) {
                low = Slope::after(first, ring);
                if !low.is_below::<B>(high) {
                    return resume;
                }
                first += 1;
            }
            let (mut place, mut shaded): (u32, bool) = (first, false);
            while Slope::after(place, ring).is_below::<B>(light.1) {
                let boundary: Slope = Slope::after(place, ring);
                place += 1;
                match (self.look(ring, place, light), shaded) {
                    (false, false) => (high, shaded) = (boundary, true),
                    (true, true) => {
                        resume = boundary;
                        break;
                    }
                    _ => {}
                }
            }
        }
        resume
    }

    /// Marks a tile that `light` touches as seen if its center is lit, and tells if it is open.
    ///
    /// The light came through an adjacent open tile, so the bit is this tile's or a spare one.
    #[inline(always)]
    const fn look(&mut self, ring: u32, place: u32, (low, high): (Slope, Slope)) -> bool {
        let bit: u32 = self
            .center
            .wrapping_add(ring.wrapping_mul(self.outward))
            .wrapping_add(place.wrapping_mul(self.sideways));
        let center: Slope = Slope { rise: place, run: ring };
        let lit: bool = !center.is_below::<B>(low) & !high.is_below::<B>(center);
        let (index, mask) = locate(bit);
        add_bits(self.seen.words_mut(), index, if lit { mask } else { 0 });
        has_bit(self.open.words(), bit)
    }
}

impl<B: Board> HexSet<B> {
    /// Every tile within `radius` that `from` [`sees`](Self::sees), walls and `from` included.
    /// `u32::MAX` sets no limit.
    #[must_use]
    #[doc(alias = "range_fov", alias = "fov")]
    pub const fn field_of_view(&self, from: Tile<B>, radius: u32) -> Self {
        let mut seen: Self = Self::EMPTY.with(from);
        let mut index: usize = 0;
        while let Some(direction) = HexDirection::from_index(index) {
            let mut sextant: Sextant<'_, B> = Sextant {
                open: self,
                seen: &mut seen,
                center: from.bit(),
                outward: Bits::<B>::step(0, direction),
                sideways: Bits::<B>::step(0, direction.plus(2)),
            };
            let mut low: Slope = Slope::ZERO;
            while low.is_below::<B>(Slope::ONE) {
                low = sextant.cast(low, radius);
            }
            index += 1;
        }
        seen.intersection(Self::ALL)
    }
}

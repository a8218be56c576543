//! Field of view by exact shadow casting, which gives the same answers as `sees`.
//!
//! In each sixth of the grid, tile `place` of ring `ring` lies at the slope `place / ring`, from 0
//! to 1. A line passes through that tile if its slope is within `1 / (2 * ring)` of that. The two
//! lines of `sees` are those of a slope nudged up and down, so a tile is seen when its slope is in
//! a beam of light or on its boundary.
//!
//! Where an obstacle splits a beam, the lower part goes on, and the rest starts again from the
//! center afterwards. That repeats a little work, and needs no stack.
//!
//! Light enters a tile from one of two tiles of the ring before, and a wall may stop either. So
//! between walls each tile is two *pieces*, split where those two meet: piece `2 * place` is the
//! lower. Without walls a piece is a whole tile.
//!
//! ```text
//! slope     0      1/4      1/2      3/4      1
//! ring 1    |     tile 0     |     tile 1     |
//! ring 2    |   0   |    1   :    1   |   2   |     tile 1 is entered from both
//! ```

use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::set::HexSet;
use crate::set::words::{add_bits, has_bit, locate};
use crate::support::in_place::{Filled, Room};

#[derive(Clone, Copy)]
struct Slope {
    rise: u32,
    run: u32,
}

impl Slope {
    const ZERO: Self = Self { rise: 0, run: 1 };
    const ONE: Self = Self { rise: 1, run: 1 };

    /// Where `piece` of `ring` ends and the next begins.
    #[inline]
    const fn after<const WALLS: bool>(piece: u32, ring: u32) -> Self {
        if !WALLS {
            Self { rise: 2 * piece + 1, run: 2 * ring }
        } else if piece & 1 != 0 {
            Self { rise: piece, run: 2 * ring }
        } else {
            Self { rise: piece - 1, run: 2 * ring - 2 }
        }
    }

    #[inline]
    const fn is_below<B: Board>(self, other: Self) -> bool {
        // A Cortex-M0 multiplies only 32 bits in hardware, which do for all but the longest boards.
        if B::SHAPE.frame.width + B::SHAPE.frame.height < 30_000 {
            self.rise * other.run < other.rise * self.run
        } else {
            (self.rise as u64 * other.run as u64) < other.rise as u64 * self.run as u64
        }
    }
}

struct Sextant<'a, B: Board, const WALLS: bool> {
    terrain: Terrain<'a, B, WALLS>,
    direction: HexDirection,
    seen: &'a mut HexSet<B>,
    center: u32,
    outward: u32,
    sideways: u32,
}

impl<B: Board, const WALLS: bool> Sextant<'_, B, WALLS> {
    /// Follows the lowest beam above `low` until it ends, and returns where the next may begin.
    #[inline]
    const fn cast(&mut self, mut low: Slope, radius: u32) -> Slope {
        let (mut high, mut resume): (Slope, Slope) = (Slope::ONE, Slope::ONE);
        let (mut ring, mut first): (u32, u32) = (0, WALLS as u32);
        while ring < radius {
            ring += 1;
            // The beam's low edge moves on by a tile at most.
            first += !low.is_below::<B>(Slope::after::<WALLS>(first, ring)) as u32;
            while WALLS && !low.is_below::<B>(Slope::after::<WALLS>(first, ring)) {
                first += 1;
            }
            let light: (Slope, Slope) = (low, high);
            // A ring is read as obstacles, then the beam's open tiles, then obstacles again.
            while !self.look(ring, first, light) {
                low = Slope::after::<WALLS>(first, ring);
                if !low.is_below::<B>(high) {
                    return resume;
                }
                first += 1;
            }
            let (mut place, mut shaded): (u32, bool) = (first, false);
            while Slope::after::<WALLS>(place, ring).is_below::<B>(light.1) {
                let boundary: Slope = Slope::after::<WALLS>(place, ring);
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

    /// Marks a tile that `light` touches as seen if its center is lit, and tells if light goes on.
    ///
    /// The light came through an adjacent open tile, so the bit is this tile's or a spare one.
    #[inline]
    const fn look(&mut self, ring: u32, piece: u32, (mut low, mut high): (Slope, Slope)) -> bool {
        let place = piece >> WALLS as u32;
        let bit: u32 = self
            .center
            .wrapping_add(ring.wrapping_mul(self.outward))
            .wrapping_add(place.wrapping_mul(self.sideways));
        if let Some(walls) = self.terrain.walls() {
            let is_lower = piece & 1 == 0;
            if !walls.is_open(bit, self.direction.plus(3 + is_lower as u8)) {
                return false;
            }
            // The center is in the lower piece past the middle of the ring, and in both on it.
            if if is_lower { 2 * place < ring } else { 2 * place > ring } {
                (low, high) = (Slope::ONE, Slope::ZERO);
            }
        }
        let center: Slope = Slope { rise: place, run: ring };
        let lit: bool = !center.is_below::<B>(low) & !high.is_below::<B>(center);
        let (index, mask) = locate(bit);
        add_bits(self.seen.words_mut(), index, if lit { mask } else { 0 });
        has_bit(self.terrain.open(), bit)
    }
}

#[inline(never)]
pub(in crate::search) const fn cast<'a, B: Board, const WALLS: bool>(
    terrain: Terrain<'_, B, WALLS>,
    from: Tile<B>,
    radius: u32,
    room: Room<'a, HexSet<B>>,
) -> Filled<'a, HexSet<B>> {
    let filled = room.fill(HexSet::EMPTY);
    filled.0.insert(from);
    let mut index: usize = 0;
    while let Some(direction) = HexDirection::from_index(index) {
        let mut sextant = Sextant {
            terrain,
            direction,
            seen: filled.0,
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
    filled.0.keep_only(B::ALL_WORDS);
    filled
}

//! Where each edge or corner of a board is stored.
//!
//! A tile and a direction name one. Its owner is the first tile that has it, and the slots go by
//! owner, then by direction: that order is stored data. A tile always owns SW and SE. A bit says
//! whether it owns each of the other four, so a slot is a count of bits.

use core::marker::PhantomData;

use crate::board::{Bits, Board, OwnerBlock, OwnerTables, Tile};
use crate::coord::HexDirection::{self, E, NE, NW, SE, SW, W};
use crate::coord::{Corner, Edge};
use crate::support::control::some;
use crate::support::invariant::below;

impl<B: Board, const N: usize> OwnerTables<B> for [(); N] {
    const EDGES: &'static [OwnerBlock] = &Slots::<B, false>::blocks::<N>();
    const CORNERS: &'static [OwnerBlock] = &Slots::<B, true>::blocks::<N>();
}

/// The way to an earlier tile that has the same edge or corner, and its direction from there.
type Sharer = Option<(HexDirection, HexDirection)>;

/// The slots of the edges of board `B`, or of its corners.
pub(super) struct Slots<B, const CORNERS: bool>(PhantomData<B>);

impl<B: Board, const CORNERS: bool> Slots<B, CORNERS> {
    pub(super) const LEN: usize = if CORNERS { B::SHAPE.corners() } else { B::SHAPE.edges() };

    const BLOCKS: &'static [OwnerBlock] =
        if CORNERS { B::Owners::CORNERS } else { B::Owners::EDGES };

    /// The first in reading order of the neighbors that may own what `direction` names.
    #[inline]
    const fn first_sharer(direction: HexDirection) -> Sharer {
        match (CORNERS, direction) {
            (false, NE | NW | W) => Some((direction, direction.opposite())),
            (true, E) => Some((NE, SW)),
            (true, NE) => Some((NW, SE)),
            (true, NW) => Some((NW, SW)),
            (true, W) => Some((W, SE)),
            _ => None,
        }
    }

    #[inline]
    const fn second_sharer(direction: HexDirection) -> Sharer {
        match (CORNERS, direction) {
            (true, NE) => Some((NE, W)),
            (true, NW) => Some((W, E)),
            _ => None,
        }
    }

    /// The four bits of a tile, for each set of neighbors: bit 0 is NE, bit 1 is NW and bit 2 is W.
    const fn owned_by_neighbors() -> [u32; 8] {
        const fn is_among(sharer: Sharer, neighbors: usize) -> bool {
            matches!(sharer, Some((way, _)) if neighbors << 1 >> way.index() & 1 != 0)
        }
        let (mut owned, mut case): ([u32; 8], usize) = ([0; 8], 0);
        while case < 8 * 4 {
            let (neighbors, direction) = (case / 4, HexDirection::ALL[case % 4]);
            let shared: bool = is_among(Self::first_sharer(direction), neighbors)
                || is_among(Self::second_sharer(direction), neighbors);
            owned[neighbors] |= (!shared as u32) << direction.index();
            case += 1;
        }
        owned
    }

    /// It makes few calls, since the compiler's limit on them cannot be lifted from here.
    const fn blocks<const N: usize>() -> [OwnerBlock; N] {
        let mut blocks: [OwnerBlock; N] = [OwnerBlock { owned: 0, before: 0 }; N];
        let owned: [u32; 8] = Self::owned_by_neighbors();
        let (tiles, stride, bits) = (B::INDEX_TABLE, Bits::<B>::STRIDE as usize, B::SHAPE.bits());
        let (mut bit, mut before): (usize, u32) = (0, 0);
        // Going east, the northeast neighbor becomes the northwest one, and this tile the west one.
        let mut neighbors: usize = 0;
        while bit < bits {
            let northeast: bool = bit + 1 >= stride && tiles[bit + 1 - stride] != 0xffff;
            neighbors = neighbors & 4 | (neighbors & 1) << 1 | northeast as usize;
            match tiles[bit] as usize {
                0xffff => neighbors &= 3,
                index => {
                    let block: &mut OwnerBlock = &mut blocks[index >> 3];
                    block.owned |= owned[neighbors] << ((index & 7) << 2);
                    if index & 7 == 7 || bit + 1 == bits {
                        block.before = before;
                        before += block.owned.count_ones();
                    }
                    neighbors |= 4;
                }
            }
            bit += 1;
        }
        blocks
    }

    /// The tile's block, and where its four bits start.
    #[inline]
    const fn block(tile: Tile<B>) -> (OwnerBlock, usize) {
        (Self::BLOCKS[tile.index() >> 3], (tile.index() & 7) << 2)
    }

    /// A bit for each direction in which `tile` is the owner.
    #[inline]
    const fn directions(tile: Tile<B>) -> u8 {
        let (block, shift) = Self::block(tile);
        (block.owned >> shift) as u8 & 0b1111 | 0b11_0000
    }

    /// The slot of what `owner` owns in `direction`.
    #[inline]
    const fn owned(owner: Tile<B>, direction: HexDirection) -> usize {
        let (block, shift) = Self::block(owner);
        let last: usize = matches!(direction, SE) as usize;
        let earlier: u32 = block.owned & !(u32::MAX << shift << (direction.index() - last));
        2 * owner.index() + block.before as usize + earlier.count_ones() as usize + last
    }

    /// The slot that `tile` and `direction` name.
    #[inline]
    pub(super) const fn named(tile: Tile<B>, direction: HexDirection) -> usize {
        let (owner, direction) = match Self::across(tile, Self::first_sharer(direction)) {
            Some(name) => name,
            None => match Self::across(tile, Self::second_sharer(direction)) {
                Some(name) => name,
                None => (tile, direction),
            },
        };
        Self::owned(owner, direction)
    }

    #[inline]
    const fn across(tile: Tile<B>, sharer: Sharer) -> Option<(Tile<B>, HexDirection)> {
        let (way, direction) = some!(sharer);
        Some((some!(tile.neighbor(way)), direction))
    }

    /// `slot`, which is below `LEN`. Saying so removes the bounds check from every look-up.
    #[inline]
    pub(super) const fn clamped(slot: usize) -> usize {
        below!(slot, Self::LEN)
    }
}

impl<B: Board> Slots<B, false> {
    /// The slot of `edge`, if the board has one of its tiles.
    #[inline]
    pub(super) const fn find(edge: Edge) -> Option<usize> {
        let [first, second] = edge.hexes();
        let (owner, direction) = match Tile::new(first) {
            Some(tile) => (tile, edge.direction()),
            None => (some!(Tile::new(second)), edge.direction().opposite()),
        };
        Some(Self::owned(owner, direction))
    }
}

impl<B: Board> Slots<B, true> {
    /// The slot of `corner`, if the board has one of its tiles.
    #[inline]
    pub(super) const fn find(corner: Corner) -> Option<usize> {
        let [first, second, third] = corner.hexes();
        let southwest: bool = matches!(corner.direction, SW);
        let (owner, direction) = if let Some(tile) = Tile::new(first) {
            (tile, corner.direction)
        } else if let Some(tile) = Tile::new(second) {
            (tile, if southwest { E } else { W })
        } else {
            (some!(Tile::new(third)), if southwest { NW } else { NE })
        };
        Some(Self::owned(owner, direction))
    }
}

/// The owner and the direction of each slot, in order.
#[derive(Clone, Debug)]
pub(super) struct Names<B: Board, const CORNERS: bool> {
    tile: Tile<B>,
    /// The index of the direction to try next.
    direction: u8,
    /// The tile's owned directions, from that one on.
    left: u8,
}

impl<B: Board, const CORNERS: bool> Names<B, CORNERS> {
    pub(super) const ALL: Self = Self { tile: Tile::FIRST, direction: 0, left: 0b11_1111 };

    #[inline]
    pub(super) const fn next(&mut self) -> Option<(Tile<B>, HexDirection)> {
        if self.left == 0 {
            let tile: Tile<B> = some!(Tile::from_index(self.tile.index() + 1));
            *self = Self { tile, direction: 0, left: Slots::<B, CORNERS>::directions(tile) };
        }
        loop {
            let (direction, owned) = (self.direction, self.left & 1 != 0);
            (self.direction, self.left) = (direction.wrapping_add(1), self.left >> 1);
            if owned {
                return Some((self.tile, HexDirection::numbered(direction)));
            }
        }
    }
}

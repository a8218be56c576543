//! Wrap-around, on boards whose copies tile the plane.

use super::shape::Kind;
use super::{Board, Frame, Shape, Tile};
use crate::coord::{Hex, HexDirection, Offset, Wide};

/// A board whose edges join up: a hexagon, a rhombus, or a rectangle of even height (of even
/// width, if it is flat).
#[diagnostic::on_unimplemented(
    message = "the board `{Self}` does not wrap around",
    label = "its edges do not join up",
    note = "hexagons, rhombi and rectangles of even height wrap, or of even width if they are flat; other boards do not"
)]
pub trait WrappingBoard: Board + sealed::Sealed {}

/// A board whose east and west sides join up: a rhombus or a rectangle, which if it is flat must be
/// of even width.
///
/// ```
/// use hex_core::{CylinderBoard, HexSet, Terrain, Tile};
///
/// fn steps_on_a_globe<B: CylinderBoard>(land: &HexSet<B>, a: Tile<B>, b: Tile<B>) -> Option<u32> {
///     Terrain::new(land).wrapping_east_west().steps(a, b)
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "the board `{Self}` does not wrap from east to west",
    label = "its sides do not join up",
    note = "rhombi and rectangles do, but a flat rectangle only if its width is even"
)]
pub trait CylinderBoard: Board + sealed::Sealed {}

/// Which edges of a board are joined, as the number of its `COPIES` that they lead to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Seams {
    None = 0,
    EastWest = 2,
    All = 8,
}

impl Seams {
    /// All that board `B` can have.
    #[inline]
    pub(crate) const fn of<B: Board>() -> Self {
        const {
            match (B::SHAPE.wraps(), B::SHAPE.wraps_east_west()) {
                (true, _) => Self::All,
                (false, true) => Self::EastWest,
                (false, false) => Self::None,
            }
        }
    }
}

/// Whether a board wraps, as a type.
#[derive(Debug)]
pub struct Tiling<const WRAPS: bool>;

mod sealed {
    pub trait Sealed {}
    impl<B: super::Board> Sealed for B {}

    pub trait Wraps {}
    impl Wraps for super::Tiling<true> {}
}

#[diagnostic::do_not_recommend]
impl<B: Board> WrappingBoard for B where B::Tiling: sealed::Wraps {}

#[diagnostic::do_not_recommend]
impl<B: Board> CylinderBoard for B where B::Cylinder: sealed::Wraps {}

impl Shape {
    /// Whether copies of the board join up side by side.
    #[must_use]
    pub const fn wraps_east_west(&self) -> bool {
        match self.kind {
            Kind::Rhombus => true,
            Kind::Rectangle(columns, ..) => !self.flat || columns % 2 == 0,
            Kind::Hexagon | Kind::Triangle | Kind::Listed(_) => false,
        }
    }

    /// The length of a table of the steps that leave the board to the east, southwest or southeast.
    /// There is none on an AVR, where it would take RAM, or where it would be long.
    #[must_use]
    pub const fn tabled_seam_steps(&self) -> usize {
        if self.goes_without_tables() || !(self.wraps() || self.wraps_east_west()) {
            return 0;
        }
        let steps: usize = self.edges() - 3 * self.len;
        if steps <= 1024 { steps } else { 0 }
    }

    /// The offsets to the copy of the board to the east, and to another that is not in line.
    const fn periods(&self) -> [Wide; 2] {
        let Frame { top, width, height, .. } = self.frame;
        let [(east_q, east_r), (q, r)] = match self.kind {
            Kind::Hexagon => [(width, top), (width + top, -width)],
            Kind::Rectangle(columns, rows, _) if self.flat => [(columns, -columns / 2), (0, rows)],
            Kind::Rectangle(columns, rows, _) => [(columns, 0), (-rows / 2, rows)],
            _ => [(width, 0), (0, height)],
        };
        [Wide { q: east_q, r: east_r }, Wide { q, r }]
    }

    /// Whether copies of the board cover the plane in straight rows.
    #[must_use]
    pub const fn wraps(&self) -> bool {
        match self.kind {
            Kind::Hexagon | Kind::Rhombus => true,
            Kind::Rectangle(columns, rows, _) => (if self.flat { columns } else { rows }) % 2 == 0,
            Kind::Triangle | Kind::Listed(_) => false,
        }
    }
}

impl<B: Board> Tile<B> {
    /// The offsets to the copies of the board that lie around it, with east and west first.
    pub(crate) const COPIES: &'static [Wide; 8] = &{
        let [u, v] = B::SHAPE.periods();
        let (across, along) = (u.sub(v), u.add(v));
        [u, u.mul(-1), v, v.mul(-1), across, across.mul(-1), along, along.mul(-1)]
    };

    /// The tile that `hex` falls on when copies of the board cover the plane.
    ///
    /// A hexagon of radius N has copies centered on (2N + 1, -N) and its rotations. Positions off
    /// the board cost a division.
    ///
    /// ```
    /// use hex_core::{Tile, board, hex, tile};
    ///
    /// board!(World = hexagon(3));
    /// assert_eq!(Tile::wrapping_new(hex!(0, 4)), tile!(World, -3, 0));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "wrap")]
    pub const fn wrapping_new(hex: Hex) -> Self
    where
        B: WrappingBoard,
    {
        match Self::new(hex) {
            Some(tile) => tile,
            None => Self::wrap(hex.wide()),
        }
    }

    /// The adjacent tile in `direction`, coming back in on the far side at the edge.
    #[inline]
    #[must_use]
    pub const fn wrapping_neighbor(self, direction: HexDirection) -> Self
    where
        B: WrappingBoard,
    {
        match self.neighbor(direction) {
            Some(tile) => tile,
            None => self.come_back_in(direction),
        }
    }

    /// Out of line, so that a caller's loop over six neighbors is small enough to be unrolled.
    #[cold]
    #[inline(never)]
    const fn come_back_in(self, direction: HexDirection) -> Self {
        match self.across_seam(direction, Seams::of::<B>()) {
            Some(tile) => tile,
            None => self,
        }
    }

    /// The adjacent tile in `direction`, whatever is in the way, and if it `WRAPS` across any seam
    /// that the board can have.
    #[inline]
    pub(crate) const fn beyond<const WRAPS: bool>(self, direction: HexDirection) -> Option<Self> {
        match self.neighbor(direction) {
            None if WRAPS => self.across_seam(direction, Seams::of::<B>()),
            next => next,
        }
    }

    /// Where a step off the board comes back in, with no division: it has entered an adjacent copy.
    pub(crate) const fn across_seam(self, direction: HexDirection, seams: Seams) -> Option<Self> {
        if let Seams::None = Seams::of::<B>() {
            return None;
        }
        let beyond = self.hex().wide().add(direction.vector().wide());
        let mut index = 0;
        while index < seams as usize {
            let there = beyond.sub(Self::COPIES[index]);
            // Most copies are ruled out by their rows, which is quick.
            if ((there.r - B::SHAPE.frame.top) as u32) < B::SHAPE.frame.height as u32 {
                if let Some(hex) = there.to_hex() {
                    if let Some(tile) = Self::new(hex) {
                        return Some(tile);
                    }
                }
            }
            index += 1;
        }
        None
    }

    /// The offset to the nearest place of `to`, on the board or on one of the first `copies` around
    /// it, and its length. The board itself wins a tie.
    #[inline]
    pub(crate) const fn offset_across_seams(self, to: Self, copies: u8) -> (Wide, u32) {
        let apart: Wide = to.hex().wide().sub(self.hex().wide());
        let (mut nearest, mut index) = ((apart, self.hex().distance(to.hex())), 0);
        while index < copies as usize && index < Self::COPIES.len() {
            let offset @ Wide { q, r } = apart.add(Self::COPIES[index]);
            // Most copies are ruled out by their rows, which is quick.
            if r.unsigned_abs() < nearest.1 {
                let steps: u32 = (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2;
                if steps < nearest.1 {
                    nearest = (offset, steps);
                }
            }
            index += 1;
        }
        nearest
    }

    const fn wrap(Wide { q, r }: Wide) -> Self {
        let (q, r) = match B::SHAPE.kind {
            Kind::Hexagon => return Self::wrap_hexagon(Wide { q, r }),
            Kind::Rectangle(columns, rows, offset) => {
                let even = matches!(offset, Offset::EvenQ | Offset::EvenR) as i32;
                if B::SHAPE.flat {
                    let column = q.rem_euclid(columns);
                    (column, (r + ((q + even) >> 1)).rem_euclid(rows) - ((column + even) >> 1))
                } else {
                    let row = r.rem_euclid(rows);
                    ((q + ((r + even) >> 1)).rem_euclid(columns) - ((row + even) >> 1), row)
                }
            }
            _ => (q.rem_euclid(B::SHAPE.frame.width), r.rem_euclid(B::SHAPE.frame.height)),
        };
        match Self::new(Hex::new(q as i16, r as i16)) {
            Some(tile) => tile,
            None => Self::FIRST,
        }
    }

    const fn wrap_hexagon(point: Wide) -> Self {
        let [u, v] = B::SHAPE.periods();
        // The copies' centers are whole multiples of u and v. The point lies in one cell of that
        // lattice, and belongs to the copy at one of the cell's four corners.
        let along_u: i32 = (point.r * v.q - point.q * v.r).div_euclid(B::LEN as i32);
        let along_v: i32 = (point.q * u.r - point.r * u.q).div_euclid(B::LEN as i32);
        let mut corner: i32 = 0;
        while corner < 4 {
            let center: Wide = u.mul(along_u + (corner & 1)).add(v.mul(along_v + (corner >> 1)));
            let Wide { q, r } = point.sub(center);
            if let Some(tile) = Self::new(Hex::new(q as i16, r as i16)) {
                return tile;
            }
            corner += 1;
        }
        Self::FIRST
    }
}

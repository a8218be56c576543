//! Wrap-around, on boards whose copies tile the plane.

use super::shape::Kind;
use super::{Board, Shape, Tile};
use crate::coord::{Hex, HexDirection, Offset, Wide};

/// A board whose edges join up: a hexagon, a rhombus, or a rectangle of even height (of even
/// width, if it is flat).
#[diagnostic::on_unimplemented(
    message = "the board `{Self}` does not wrap around",
    label = "its edges do not join up",
    note = "hexagons, rhombi and rectangles of even height wrap, or of even width if they are flat; other boards do not"
)]
pub trait WrappingBoard: Board + sealed::Sealed {}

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

impl Shape {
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
            None => Self::wrap(self.hex().wide().add(direction.vector().wide())),
        }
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
        let radius: i32 = -B::SHAPE.frame.top;
        let u: Wide = Wide { q: 2 * radius + 1, r: -radius };
        let v: Wide = u.rotate(HexDirection::NE);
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

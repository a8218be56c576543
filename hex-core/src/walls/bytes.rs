//! The walls' byte form, which is the same on every target.

use super::WallSet;
use crate::board::Board;
use crate::set::{BytesError, HexSet};
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::control::ok;

impl<B: Board> WallSet<B> {
    /// The byte form: the [bytes](HexSet::to_bytes) of the tiles with a wall to their east, then of
    /// those with one to their southwest, and then to their southeast. Walls on seams are kept.
    ///
    /// It is a `[u8; 3 * HexSet::<B>::BYTES]`, which generic code can use through `as_ref()`.
    ///
    /// ```
    /// use hex_core::{WallSet, board, wall_set};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// let walls = wall_set!(Lane, "o . o | o");
    /// assert_eq!(walls.to_bytes(), [0b010, 0, 0]);
    /// assert_eq!(WallSet::from_bytes(&walls.to_bytes()), Ok(walls));
    /// ```
    #[must_use]
    pub const fn to_bytes(&self) -> B::WallBytes {
        let mut array: B::WallBytes = filled(0);
        let (bytes, sides, mut side) = (as_mut_slice(&mut array), self.walled_sides(), 0);
        while side < 3 {
            let (set, mut index) = (sides[side].to_bytes(), 0);
            while index < HexSet::<B>::BYTES {
                bytes[side * HexSet::<B>::BYTES + index] = as_slice(&set)[index];
                index += 1;
            }
            side += 1;
        }
        array
    }

    /// Reads the form that [`to_bytes`](Self::to_bytes) writes.
    ///
    /// # Errors
    /// If the length is wrong, a bit past the last tile is set, or a wall is on a part of the rim
    /// that is no seam.
    pub const fn from_bytes(mut bytes: &[u8]) -> Result<Self, BytesError> {
        let (expected, found) = (3 * HexSet::<B>::BYTES, bytes.len());
        if found != expected {
            return Err(BytesError::Length { expected, found });
        }
        let (mut walls, mut side) = (Self::EMPTY, 0);
        while let (Some((set, rest)), ..3) = (bytes.split_at_checked(HexSet::<B>::BYTES), side) {
            let walled: HexSet<B> = ok!(HexSet::from_bytes(set));
            if !walled.is_subset(walls.passages[side]) {
                return Err(BytesError::WallOnRim);
            }
            walls.passages[side] = walls.passages[side].difference(walled);
            (bytes, side) = (rest, side + 1);
        }
        Ok(walls)
    }
}

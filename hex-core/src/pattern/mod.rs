//! Shapes that belong to no board.

mod orientations;

pub use orientations::Orientations;

use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::coord::{Hex, HexVector, Symmetry};
use crate::set::HexSet;
use crate::support::control::some;
use crate::support::invariant::surely;

/// `N` distinct offsets from an origin, such as a piece or a blast. `pattern!` draws one.
///
/// Two patterns are equal when they have the same offsets, so the origin counts.
///
/// ```
/// use hex_core::{HexMap, HexSet, Pattern, board, pattern, table, tile};
///
/// board!(Arena = hexagon(2));
/// const HOOK: Pattern<4> = pattern!("
///     * * *
///          *");
///
/// // Every placement: for each orientation, the set at each tile.
/// static PLACEMENTS: [HexMap<Arena, Option<HexSet<Arena>>>; 12] =
///     table!(from HOOK.orientations(), |hook| table!(Arena, |t| hook.at(t)));
///
/// assert!(PLACEMENTS[0][tile!(Arena, -1, 0)].is_some());
/// assert_eq!(PLACEMENTS.iter().flat_map(HexMap::as_slice).flatten().count(), 72);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern<const N: usize> {
    /// In reading order, and short enough that every image fits.
    offsets: [HexVector; N],
}

impl<const N: usize> Pattern<N> {
    /// The pattern of these offsets, in any order. It is `None` if there are none, if one is
    /// repeated, or if one is longer than 32,767 steps.
    #[must_use]
    pub const fn new(mut offsets: [HexVector; N]) -> Option<Self> {
        sort(&mut offsets);
        let mut rest: &[HexVector] = &offsets;
        while let [offset, others @ ..] = rest {
            let is_repeated = matches!(others, [next, ..] if next.equals(*offset));
            if is_repeated || offset.length() > i16::MAX as u32 {
                return None;
            }
            rest = others;
        }
        if N == 0 { None } else { Some(Self { offsets }) }
    }

    /// The offsets from the origin, in reading order: by r, then q.
    #[inline]
    #[must_use]
    pub const fn offsets(&self) -> &[HexVector; N] {
        &self.offsets
    }

    /// The image under `symmetry`, about the origin.
    ///
    /// ```
    /// use hex_core::{Symmetry, pattern};
    ///
    /// let turned = pattern!("@ # #").transform(Symmetry::rotation_left(3));
    /// assert_eq!(turned, pattern!("# # @", origin = '@'));
    /// ```
    #[must_use]
    pub const fn transform(&self, symmetry: Symmetry) -> Self {
        let (mut offsets, mut index) = (self.offsets, 0);
        while index < N {
            let image = offsets[index].wide().transform(symmetry);
            offsets[index] = HexVector { q: image.q as i16, r: image.r as i16 };
            index += 1;
        }
        sort(&mut offsets);
        Self { offsets }
    }

    /// The tiles that it covers with its origin on `tile`, or `None` if any is off the board.
    ///
    /// ```
    /// use hex_core::{board, hex_set, pattern, tile};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// assert_eq!(pattern!("# #").at(tile!(Lane, 1, 0)), Some(hex_set!(Lane, ". # #")));
    /// assert_eq!(pattern!("# #").at(tile!(Lane, 2, 0)), None);
    /// ```
    #[must_use]
    pub const fn at<B: Board>(&self, tile: Tile<B>) -> Option<HexSet<B>> {
        let (origin, mut set, mut index) = (tile.hex(), HexSet::EMPTY, 0);
        let words = set.words_mut();
        // A table runs this for every placement, so it makes few calls.
        while index < N {
            let q = origin.q as i32 + self.offsets[index].q as i32;
            let r = origin.r as i32 + self.offsets[index].r as i32;
            if q as i16 as i32 != q || r as i16 as i32 != r {
                return None;
            }
            let bit = some!(Tile::<B>::new(Hex { q: q as i16, r: r as i16 })).bit();
            let word = (bit / WORD_BITS) as usize;
            if surely!(word < Bits::<B>::WORDS) {
                words[word] |= 1 << (bit % WORD_BITS);
            }
            index += 1;
        }
        Some(set)
    }
}

/// Into reading order, by Shell's sort: it is small, and not quadratic on a large pattern.
const fn sort<const N: usize>(offsets: &mut [HexVector; N]) {
    let mut gap: usize = const { N.next_power_of_two() / 2 }.saturating_sub(1) | 1;
    while gap > 0 {
        let mut index = gap;
        while index < N {
            let (offset, mut hole) = (offsets[index], index);
            while hole < N && hole.wrapping_sub(gap) < N {
                let earlier = offsets[hole.wrapping_sub(gap)];
                if earlier.r < offset.r || (earlier.r == offset.r && earlier.q <= offset.q) {
                    break;
                }
                offsets[hole] = earlier;
                hole = hole.wrapping_sub(gap);
                offsets[hole] = offset;
            }
            index += 1;
        }
        gap >>= 1;
    }
}

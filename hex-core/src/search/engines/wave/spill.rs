//! Where the six steps from one word of tiles land.
//!
//! A step east moves a tile one bit on, a step southwest some whole `words` and `shift` bits more,
//! and a step southeast one bit more than that. The other three move it as far back. Bits that a
//! shift pushes out of a word go into the next, so a word spills into seven.
//!
//! Here words have four bits, lowest first, and a row takes ten: `words` is 2 and `shift` 1. The
//! frontier has the tiles `A` and `B`, and their neighbors are `a` and `b`.
//!
//! ```text
//! word       0        1       2        3      4       5       6
//! frontier   ....     ....    ....     A..B   ....    ....    ....
//! spill      ..aa     .bb.    ...a     .ab.   b...    .aa.    bb..
//! name       far_up   up      before   here   after   down    far_down
//! by steps   NW, NE           W        E, W   E       SW, SE
//! ```
//!
//! With shorter rows, some of the seven are the same word. The spill may hold the frontier's own
//! tiles too, which does no harm, since those have been seen.

use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::search::Terrain;

#[derive(Clone, Copy)]
pub(super) struct Spill {
    pub(super) far_up: Word,
    pub(super) up: Word,
    pub(super) before: Word,
    pub(super) here: Word,
    pub(super) after: Word,
    pub(super) down: Word,
    pub(super) far_down: Word,
}

impl Spill {
    /// The spill of the tiles `front`, which are word `index`. A passage is stored at the earlier of
    /// its tiles, so onward steps are masked before they shift, and backward steps after.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn of<B: Board, const WALLS: bool, const WRAPS: bool>(
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        index: usize,
        front: Word,
    ) -> Self {
        let ((words, shift), top) = (Bits::<B>::SOUTHWEST, WORD_BITS - 1);
        let (mut e, mut sw, mut se) = (front, front, front);
        let (mut w, mut far_w) = (front >> 1, front << top);
        let (mut up, mut far_up) = ((front | w) >> shift, (front | front << 1) << (top - shift));
        if let Some(walls) = terrain.walls() {
            let [east, southwest, southeast] = &walls.passages;
            let (east, southwest, southeast) = (east.words(), southwest.words(), southeast.words());
            (e, sw, se) = (e & east[index], sw & southwest[index], se & southeast[index]);
            // Before the first word is margin, where any mask will do.
            let (above, far_above) = (index.saturating_sub(words), index.saturating_sub(words + 1));
            up = front >> shift & southwest[above] | w >> shift & southeast[above];
            far_up = front << 1 << (top - shift) & southwest[far_above]
                | front << (top - shift) & southeast[far_above];
            (w, far_w) = (w & east[index], far_w & east[index.saturating_sub(1)]);
        }
        let (down, far_down) = ((sw | se << 1) << shift, (sw >> 1 | se) >> (top - shift));
        let (before, here, after) = (far_w, (e | e << 1) | (front | w), e >> top);
        Self { far_up, up, before, here, after, down, far_down }
    }
}

//! Finding again the moves that the queue has forgotten.
//!
//! The hand walks the tree of settled poses depth first, adding up their costs on the way, and each
//! pose offers its moves again. It needs no stack: the tree tells the move that led to a pose, and
//! the next direction after that move is the first that its parent has yet to try.
//!
//! A walk takes as long as the tree is large. But the queue then holds a fixed share of the board,
//! so there is a bound to the number of walks.

use super::PlanSearch;
use super::moves::{Ground, Hand, Move};
use crate::board::{Board, Tile};
use crate::support::control::some;

impl<B: Board> PlanSearch<B> {
    #[inline]
    pub(super) const fn begin_recall(&mut self) {
        self.queue.clear();
        (self.hand, self.is_recalling) = (Hand::at(self.start, self.start_facing), true);
    }

    /// Whether a move out of the pose in hand is the one that settled the pose that it leads to.
    #[inline]
    pub(super) const fn is_branch(&self, next: Move<B>) -> bool {
        let before = self.tree.facing_before(next.tile, next.direction);
        matches!(before, Some(facing) if facing.equals(self.hand.facing))
    }

    /// Takes in hand the pose at the end of a branch.
    #[inline]
    pub(super) const fn go_down(&mut self, ground: Ground<'_, B>, branch: Move<B>) {
        self.hand = Hand {
            steps: if ground.prices.is_some() { self.hand.steps.saturating_add(1) } else { 0 },
            paid: self.hand.paid + self.hand.price(branch, self.weights),
            ..Hand::at(branch.tile.index() as u16, branch.direction)
        };
    }

    /// Goes back along the branch that led here. At the root, the walk is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn back_up<const WRAPS: bool>(&mut self, ground: Ground<'_, B>) {
        let Some(branch) = self.undo_move::<WRAPS>(ground) else {
            self.is_recalling = false;
            return;
        };
        // The prices can have risen since the move was paid for.
        self.hand.paid = self.hand.paid.saturating_sub(self.hand.price(branch, self.weights));
        self.hand.untried = branch.direction as u8 + 1;
        if ground.prices.is_some() {
            self.hand.steps = self.hand.steps.saturating_sub(1);
        }
    }

    /// Moves the hand to the pose before its own, and gives the move between them. There is none
    /// at the start. What the hand has paid is left to the caller.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn undo_move<const WRAPS: bool>(
        &mut self,
        ground: Ground<'_, B>,
    ) -> Option<Move<B>> {
        let (tile, direction) = (Tile::<B>::stored(self.hand.tile), self.hand.facing);
        some!(self.step_back::<WRAPS>());
        // A step that has been forbidden since it was taken counts as free.
        let toll: u16 = match ground.toll(self.hand.tile as usize, direction, tile.index()) {
            Some(toll) => toll,
            None => 0,
        };
        Some(Move { direction, tile, toll })
    }

    const fn step_back<const WRAPS: bool>(&mut self) -> Option<()> {
        let (tile, direction) = (Tile::<B>::stored(self.hand.tile), self.hand.facing);
        let before = some!(self.tree.facing_before(tile, direction));
        let from: Tile<B> = some!(tile.beyond::<WRAPS>(direction.opposite()));
        (self.hand.tile, self.hand.facing) = (from.index() as u16, before);
        Some(())
    }
}

//! The moves out of the pose in hand: which are worth trying, and how soon.

use super::estimate::{steps_across_seams, steps_and_turns, turns};
use super::queue::{Entry, Rank};
use super::{MotionCosts, PlanSearch};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::search::engines::guide::Guide;
use crate::search::price::Prices;
use crate::support::control::some;

/// What a plan is over.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a, B: Board> {
    pub(super) prices: Option<Prices<'a>>,
    pub(super) guide: Option<&'a Guide<B>>,
}

impl<B: Board> Ground<'_, B> {
    pub(super) const PLAIN: Self = Self { prices: None, guide: None };

    /// What it adds to a step between the tiles with these indices, or `None` if it forbids it.
    #[inline]
    pub(super) const fn toll(self, from: usize, direction: HexDirection, to: usize) -> Option<u16> {
        match self.prices {
            Some(prices) => prices.step(from, direction, to),
            None => Some(0),
        }
    }
}

/// The pose that the search is working on.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Hand {
    pub(super) facing: HexDirection,
    /// The index of the first direction that is yet to be tried.
    pub(super) untried: u8,
    /// The index of its tile.
    pub(super) tile: u16,
    /// How many steps the way to it has. They count only where some steps are free.
    pub(super) steps: u16,
    /// What the way to it weighs.
    pub(super) paid: u64,
}

impl Hand {
    #[inline]
    pub(super) const fn at(tile: u16, facing: HexDirection) -> Self {
        Self { facing, untried: 0, tile, steps: 0, paid: 0 }
    }

    #[inline]
    pub(super) const fn has_untried(&self) -> bool {
        self.untried < 6
    }

    /// What a move out of this pose comes to.
    #[inline]
    pub(super) const fn price<B: Board>(&self, next: Move<B>, costs: MotionCosts) -> u64 {
        let turning: u32 = turns(self.facing, next.direction) * costs.turn as u32;
        (turning + costs.step as u32 + next.toll as u32) as u64
    }
}

/// The turns from the pose in hand to `direction`, and then a step into `tile`.
#[derive(Clone, Copy)]
pub(super) struct Move<B: Board> {
    pub(super) direction: HexDirection,
    pub(super) tile: Tile<B>,
    pub(super) toll: u16,
}

/// The least that is left from a pose to the goal.
#[derive(Clone, Copy)]
struct Left {
    steps: u32,
    weight: u32,
}

impl<B: Board> PlanSearch<B> {
    /// A bit for each direction that the pose in hand should leave by.
    ///
    /// Only the first move can gain by turning back. A turn by two is no better than cutting its
    /// corner, unless walls or prices make it so: then the bot `turns_sharply`. Nor can it gain by
    /// turning through a facing that was settled before it, but while recalling it is not known
    /// which those are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn worthwhile(&self, turns_sharply: bool) -> u8 {
        if self.hand.tile == self.start {
            return u8::MAX;
        }
        let (tile, facing) = (Tile::<B>::stored(self.hand.tile), self.hand.facing);
        // A turn to the left is one sixth on, and one to the right five.
        let (mut directions, mut sixths): (u8, u8) = (1 << facing as u8, 1);
        while sixths <= 5 {
            let (mut direction, mut turns) = (facing.plus(sixths), 0);
            while turns <= turns_sharply as u8
                && (self.is_recalling || self.tree.facing_before(tile, direction).is_none())
            {
                directions |= 1 << direction as u8;
                (direction, turns) = (direction.plus(sixths), turns + 1);
            }
            sixths += 4;
        }
        directions
    }

    /// The next of the `worthwhile` moves that the terrain and the ground allow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn next_move<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_, B>,
        worthwhile: u8,
    ) -> Option<Move<B>> {
        let from: Tile<B> = Tile::<B>::stored(self.hand.tile);
        while self.hand.has_untried() {
            let direction: HexDirection = HexDirection::numbered(self.hand.untried);
            self.hand.untried += 1;
            if worthwhile >> direction as u8 & 1 == 0 {
                continue;
            }
            let Some(tile) = terrain.neighbor(from, direction) else { continue };
            if let Some(toll) = ground.toll(from.index(), direction, tile.index()) {
                return Some(Move { direction, tile, toll });
            }
        }
        None
    }

    /// Whether a move leads to a pose that is not settled. No plan gains by coming back to the start.
    #[inline]
    pub(super) const fn is_new(&self, next: Move<B>) -> bool {
        self.tree.facing_before(next.tile, next.direction).is_none()
            && next.tile.index() != self.start as usize
    }

    /// Puts a move in the queue, by what the way has come to and the least that is left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn offer<const WRAPS: bool>(&mut self, ground: Ground<'_, B>, next: Move<B>) {
        let paid: u64 = self.hand.paid + self.hand.price(next, self.weights);
        let Some(left) = self.left(ground, next.tile, next.direction) else { return };
        let total: u64 = paid + left.weight as u64;
        debug_assert!(
            self.may_fall::<WRAPS>(ground) || total >= self.total_in_hand(ground),
            "totals never fall"
        );
        let rank: Rank = if self.has_free_steps(ground) {
            Rank::by_length(total, self.hand.steps as u32 + 1 + left.steps)
        } else {
            Rank::by_distance(total, left.steps)
        };
        self.queue.offer(Entry::new(rank, next.tile, next.direction, self.hand.facing));
    }

    /// Adds a move from the queue to the tree, and takes the pose that it leads to in hand. It is
    /// false if a cheaper move has settled that pose already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn settle(&mut self, ground: Ground<'_, B>, entry: Entry) -> bool {
        let (tile, facing, before) = entry.step();
        if self.tree.facing_before(tile, facing).is_some() {
            return false;
        }
        self.tree.settle(tile, facing, before);
        // A rank counts what is left too, which comes off again.
        let Some(left) = self.left(ground, tile, facing) else { return false };
        let (total, steps) = if self.has_free_steps(ground) {
            entry.rank().total_and_steps()
        } else {
            (entry.rank().total(), 0)
        };
        self.hand = Hand {
            steps: steps.saturating_sub(left.steps as u16),
            paid: total.saturating_sub(left.weight as u64),
            ..Hand::at(tile.index() as u16, facing)
        };
        true
    }

    /// Whether a move may have a lower total than the pose in hand. Prices and seams can change
    /// between polls, and the estimate need not know the prices of a start that is blocked.
    const fn may_fall<const WRAPS: bool>(&self, ground: Ground<'_, B>) -> bool {
        if ground.guide.is_some() { self.hand.tile == self.start } else { self.is_priced || WRAPS }
    }

    const fn total_in_hand(&self, ground: Ground<'_, B>) -> u64 {
        match self.left(ground, Tile::<B>::stored(self.hand.tile), self.hand.facing) {
            Some(left) => self.hand.paid + left.weight as u64,
            None => u64::MAX,
        }
    }

    #[inline]
    const fn has_free_steps(&self, ground: Ground<'_, B>) -> bool {
        ground.prices.is_some() && self.least_step == 0
    }

    /// No move lowers this by more than it weighs, so a pose is cheapest when it first settles.
    /// It is `None` where the guide knows that there is no way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn left(
        &self,
        ground: Ground<'_, B>,
        tile: Tile<B>,
        facing: HexDirection,
    ) -> Option<Left> {
        let goal: Tile<B> = Tile::<B>::stored(self.goal);
        let (steps, turns) = if tile.equals(goal) {
            (0, self.last_turns(facing))
        } else if self.copies > 0 {
            (steps_across_seams(tile, goal, self.copies), 0)
        } else {
            steps_and_turns(tile.hex(), facing, goal.hex())
        };
        let mut stepping: u32 = steps * self.least_step as u32;
        if let (Some(guide), Some(prices)) = (ground.guide, ground.prices) {
            // Past the guide's bound, the distance may know better.
            let guided: u32 = some!(guide.at(tile, prices)) as u32;
            stepping = if guided > stepping { guided } else { stepping };
        }
        Some(Left { steps, weight: stepping + turns * self.weights.turn as u32 })
    }

    /// The turns that are left to a bot that has come to the goal with this `facing`.
    #[inline]
    pub(super) const fn last_turns(&self, facing: HexDirection) -> u32 {
        if self.must_face { turns(facing, self.goal_facing) } else { 0 }
    }
}

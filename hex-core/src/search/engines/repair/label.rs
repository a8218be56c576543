//! What a way to the goal is worth.

use crate::board::Board;
use crate::map::HexMap;
use crate::search::Price;
use crate::search::price::Prices;

/// The total of a way, and how many of its prices are zero. The count decides between equal totals,
/// so every step makes a label greater: no way can circle, and none wanders over free ground.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) total: u32,
    pub(super) free: u16,
}

impl Label {
    pub(super) const ZERO: Self = Self { total: 0, free: 0 };
    /// Above the label of any way: 65,535 prices of 65,535 come to less.
    pub(super) const NO_WAY: Self = Self { total: u32::MAX, free: u16::MAX };

    /// Only a label that is out of date can saturate.
    #[inline(always)]
    pub(super) const fn plus(self, price: u16) -> Self {
        if price == 0 {
            Self { total: self.total, free: self.free.saturating_add(1) }
        } else {
            Self { total: self.total.saturating_add(price as u32), free: self.free }
        }
    }

    /// With the price of entering a tile, if prices are by tile.
    #[inline(always)]
    pub(super) const fn plus_entry<B: Board, P: Price>(
        self,
        costs: &HexMap<B, P>,
        index: usize,
    ) -> Self {
        if P::IS_BY_TILE { self.plus(Prices::of(costs).entry(index)) } else { self }
    }

    #[inline(always)]
    pub(super) const fn is_a_way(self) -> bool {
        self.total != u32::MAX
    }

    #[inline(always)]
    pub(super) const fn minus(self, price: u16) -> Self {
        if price == 0 {
            Self { total: self.total, free: self.free.saturating_sub(1) }
        } else {
            Self { total: self.total.saturating_sub(price as u32), free: self.free }
        }
    }

    #[inline(always)]
    pub(super) const fn is_below(self, other: Self) -> bool {
        self.total < other.total || self.total == other.total && self.free < other.free
    }
}

//! `route!` with const counts.

use crate::coord::HexDirection;
use crate::support::message::{ErrorMessage, Message};

pub const EMPTY_ROUTE: [HexDirection; 0] = [];

/// # Panics
/// If a count is negative, or the route too long.
#[must_use]
#[track_caller]
pub const fn route_len(mut legs: &[(HexDirection, i128)]) -> usize {
    let mut message: ErrorMessage = Message::new();
    let mut total: i128 = 0;
    while let [(_, count), rest @ ..] = legs {
        if *count < 0 {
            message.text("the count is ").wide_number(*count);
            message
                .text(", but must be 0 or more: to go back, name the opposite direction")
                .panic();
        }
        total = total.saturating_add(*count);
        legs = rest;
    }
    if total > u16::MAX as i128 {
        message.text("that makes ").wide_number(total).text(" steps: the limit is 65,535").panic();
    }
    total as usize
}

#[must_use]
pub const fn route<const N: usize>(mut legs: &[(HexDirection, i128)]) -> [HexDirection; N] {
    let mut steps: [HexDirection; N] = [HexDirection::E; N];
    let mut index: usize = 0;
    while let [(direction, count), rest @ ..] = legs {
        let end: usize = index + *count as usize;
        while index < end {
            steps[index] = *direction;
            index += 1;
        }
        legs = rest;
    }
    steps
}

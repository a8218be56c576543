//! Which symbol stands for which value.

use super::reader::{is_line_end, is_space};
use super::{PictureError, PictureErrorKind};

pub(super) const SET_LEGEND: &[(char, bool)] = &[('#', true), ('.', false)];

pub(super) const fn value_of<T: Copy>(mut legend: &[(char, T)], symbol: char) -> Option<T> {
    while let [(listed, value), rest @ ..] = legend {
        if *listed == symbol {
            return Some(*value);
        }
        legend = rest;
    }
    None
}

/// The first value of a legend that has no fault.
pub(super) const fn check<T: Copy>(legend: &[(char, T)]) -> Result<T, PictureError> {
    let mut unchecked: &[(char, T)] = legend;
    while let [(symbol, _), rest @ ..] = unchecked {
        if is_space(*symbol) || is_line_end(*symbol) {
            return Err(PictureError::in_legend(PictureErrorKind::BlankSymbol(*symbol)));
        }
        if value_of(rest, *symbol).is_some() {
            return Err(PictureError::in_legend(PictureErrorKind::DuplicateSymbol(*symbol)));
        }
        unchecked = rest;
    }
    match legend {
        [(_, first), ..] => Ok(*first),
        [] => Err(PictureError::in_legend(PictureErrorKind::EmptyLegend)),
    }
}

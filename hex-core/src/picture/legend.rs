//! Which symbol stands for which value.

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

pub(super) const fn check<T: Copy>(mut legend: &[(char, T)]) -> Result<(), PictureError> {
    if legend.is_empty() {
        return Err(PictureError::in_legend(PictureErrorKind::EmptyLegend));
    }
    while let [(symbol, _), rest @ ..] = legend {
        if matches!(symbol, ' ' | '\t' | '\r' | '\n' | '\u{feff}') {
            return Err(PictureError::in_legend(PictureErrorKind::BlankSymbol(*symbol)));
        }
        if value_of(rest, *symbol).is_some() {
            return Err(PictureError::in_legend(PictureErrorKind::DuplicateSymbol(*symbol)));
        }
        legend = rest;
    }
    Ok(())
}

//! What searches answer with, where a set, a map or a number does not do.

pub(super) mod path;
pub(super) mod regions;

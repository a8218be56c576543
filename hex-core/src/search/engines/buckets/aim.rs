//! What a search with costs is for. That decides which offers it has to compare.

pub(in crate::search) trait Aim {
    /// Whether each tile's mark must hold the step that the rule for ties chooses.
    const MARKS_TIES: bool;
    /// Whether it spreads from the goals, against the steps that it prices.
    const IS_BACKWARD: bool;
}

/// Totals, and the path to one tile at most, whose ties are decided as it is traced.
pub(in crate::search) enum OnePath {}

impl Aim for OnePath {
    const MARKS_TIES: bool = false;
    const IS_BACKWARD: bool = false;
}

/// The path to every tile.
pub(in crate::search) enum EveryPath {}

impl Aim for EveryPath {
    const MARKS_TIES: bool = true;
    const IS_BACKWARD: bool = false;
}

/// The step from every tile toward the goals.
pub(in crate::search) enum Flow {}

impl Aim for Flow {
    const MARKS_TIES: bool = true;
    const IS_BACKWARD: bool = true;
}

/// The cost from every tile to the goals.
///
/// With prices by tile, a total includes the price of entering the tile itself, which no way from
/// it pays. Every offer to the tile then adds the same price, as it does going forward.
pub(in crate::search) enum CostsTo {}

impl Aim for CostsTo {
    const MARKS_TIES: bool = false;
    const IS_BACKWARD: bool = true;
}

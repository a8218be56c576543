//! Geometry straight from its definitions, in integers too wide to overflow.

use hex_core::{Hex, HexVector};

/// A position or an offset, as (q, r).
pub type Pair = (i64, i64);

/// One step in each direction.
pub const STEPS: [Pair; 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

/// The offset past each corner.
pub const DIAGONALS: [Pair; 6] = [(2, -1), (1, -2), (-1, -1), (-2, 1), (-1, 2), (1, 1)];

/// Widens a position.
#[must_use]
pub fn pair(hex: Hex) -> Pair {
    (hex.q.into(), hex.r.into())
}

/// The position, if it is representable.
#[must_use]
pub fn hex((q, r): Pair) -> Option<Hex> {
    Some(Hex { q: q.try_into().ok()?, r: r.try_into().ok()? })
}

/// The offset, if it is representable.
#[must_use]
pub fn vector(pair: Pair) -> Option<HexVector> {
    hex(pair).map(|Hex { q, r }| HexVector { q, r })
}

/// Every position, if all are representable.
pub fn hexes(pairs: impl IntoIterator<Item = Pair>) -> Option<Vec<Hex>> {
    pairs.into_iter().map(hex).collect()
}

/// `start + step * times`.
#[must_use]
pub fn moved(start: Pair, step: Pair, times: i64) -> Pair {
    (start.0 + step.0 * times, start.1 + step.1 * times)
}

/// The largest of the three cube differences.
#[must_use]
pub fn distance(a: Pair, b: Pair) -> i64 {
    let (q, r): Pair = moved(a, b, -1);
    q.abs().max(r.abs()).max((q + r).abs())
}

/// Rotates left one turn at a time.
#[must_use]
pub fn rotated(offset: Pair, turns: i64) -> Pair {
    (0..turns.rem_euclid(6)).fold(offset, |(q, r): Pair, _| (q + r, -q))
}

/// The reflections that keep q, r and s.
#[must_use]
pub fn reflections((q, r): Pair) -> [Pair; 3] {
    [(q, -q - r), (-q - r, r), (r, q)]
}

/// The images under the twelve symmetries: six turns, and then the same after swapping north and south.
#[must_use]
pub fn images((q, r): Pair) -> [Pair; 12] {
    std::array::from_fn(|index| rotated(if index < 6 { (q, r) } else { (q + r, -r) }, index as i64))
}

/// Every tile within `radius`, in reading order.
#[must_use]
pub fn range(center: Pair, radius: i64) -> Vec<Pair> {
    (-radius..=radius)
        .flat_map(|r: i64| (-radius..=radius).map(move |q: i64| moved(center, (q, r), 1)))
        .filter(|&tile: &Pair| distance(tile, center) <= radius)
        .collect()
}

/// Every tile at `radius`, sorted by its angle from due east.
#[must_use]
pub fn ring(center: Pair, radius: i64) -> Vec<Pair> {
    let angle = |tile: Pair| -> f64 {
        let (q, r): Pair = moved(tile, center, -1);
        let (x, y): (f64, f64) =
            (f64::from((2 * q + r) as i32), f64::from(-r as i32) * 3f64.sqrt());
        y.atan2(x).rem_euclid(std::f64::consts::TAU)
    };
    let mut tiles: Vec<Pair> = range(center, radius);
    tiles.retain(|&tile: &Pair| distance(tile, center) == radius);
    tiles.sort_by(|a: &Pair, b: &Pair| angle(*a).total_cmp(&angle(*b)));
    tiles
}

/// The tiles nearest to the point `(q, r) / scale`, sorted by q and then r.
#[must_use]
pub fn nearest_tiles((q, r): (i128, i128), scale: i128) -> Vec<Pair> {
    let (base_q, base_r): (i128, i128) = (q.div_euclid(scale), r.div_euclid(scale));
    let around =
        || (-1..=2).flat_map(|i: i128| (-1..=2).map(move |j: i128| (base_q + i, base_r + j)));
    let gap = |(tile_q, tile_r): (i128, i128)| -> i128 {
        let (dq, dr): (i128, i128) = (tile_q * scale - q, tile_r * scale - r);
        dq * dq + dq * dr + dr * dr
    };
    let least: Option<i128> = around().map(gap).min();
    around().filter(|&tile| Some(gap(tile)) == least).map(|(q, r)| (q as i64, r as i64)).collect()
}

/// The line, and the line that takes the other tile at every tie.
#[must_use]
pub fn lines(a: Pair, b: Pair) -> [Vec<Pair>; 2] {
    let steps: i64 = distance(a, b);
    let scale: i64 = steps.max(1);
    let (greater, lesser) = (0..=steps)
        .map(|step: i64| {
            let (q, r): Pair = moved((a.0 * scale, a.1 * scale), moved(b, a, -1), step);
            let nearest: Vec<Pair> = nearest_tiles((q.into(), r.into()), scale.into());
            (nearest[nearest.len() - 1], nearest[0])
        })
        .unzip();
    [greater, lesser]
}

//! Where a tile is against a polygon, in `i128`, by asking each side about each edge.

use hex_core::{Hex, Layout, Point};

/// Parts of a unit.
const FINE: i128 = 1 << 12;
/// The square root of 3, times 10^18.
const ROOT_3: i128 = 1_732_050_807_568_877_294;
/// How near the outline either answer passes. The promise is a whole unit.
const SLACK: i128 = FINE / 8;

type Spot = [i128; 2];

/// Whether the tile is touched, centered and whole, or `None` where that is too close to call.
pub fn verdicts(layout: &Layout, corners: &[Point], hex: Hex) -> [Option<bool>; 3] {
    let polygon: Vec<Spot> = corners.iter().map(|&corner| spot(corner)).collect();
    let center: Spot = tile_spot(layout, hex, [0, 0], 0);
    let outline_meets = |pitch: i128| {
        let tile = [[1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2], [1, -1]]
            .map(|corner| tile_spot(layout, hex, corner, pitch));
        sides(&polygon).any(|side| holds(&tile, side[0]) || sides(&tile).any(|e| meet(side, e)))
    };
    let pitch: i128 = i128::from(layout.pitch()) * FINE;
    let inside: bool = holds(&polygon, center);
    if !outline_meets(pitch + 2 * SLACK) {
        return [Some(inside); 3];
    }
    let centered = (!outline_meets(2 * SLACK)).then_some(inside);
    if outline_meets(pitch - 2 * SLACK) {
        [Some(true), centered, Some(false)]
    } else {
        [inside.then_some(true), centered, (!inside).then_some(false)]
    }
}

fn spot(point: Point) -> Spot {
    [point.x, point.y].map(|value| i128::from(value) * FINE)
}

/// A `corner` of a hexagon that has the center of `hex`, and is `width` across its flats.
fn tile_spot(layout: &Layout, hex: Hex, corner: [i128; 2], width: i128) -> Spot {
    let (q, r, pitch) = (i128::from(hex.q), i128::from(hex.r), i128::from(layout.pitch()) * FINE);
    let (first, second) = if layout.is_flat_top() { (r, q) } else { (q, r) };
    let along = first * pitch + second * pitch / 2 + corner[0] * width / 2;
    let across = (3 * second * pitch + corner[1] * width) * ROOT_3 / (6 * 10_i128.pow(18));
    let (right, down) = if layout.is_flat_top() { (across, along) } else { (along, across) };
    let [x, y] = spot(layout.origin());
    [x + right, if layout.is_y_up() { y - down } else { y + down }]
}

fn sides(polygon: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

fn hand([a, b]: [Spot; 2], p: Spot) -> i128 {
    ((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])).signum()
}

/// The even-odd rule, with a ray along y.
fn holds(polygon: &[Spot], p: Spot) -> bool {
    let cuts = |&[a, b]: &[Spot; 2]| {
        (a[0] < p[0]) != (b[0] < p[0]) && hand([a, b], p) == (b[0] - a[0]).signum()
    };
    sides(polygon).filter(cuts).count() % 2 == 1
}

fn meet(one: [Spot; 2], other: [Spot; 2]) -> bool {
    let straddles = |line: [Spot; 2], [a, b]: [Spot; 2]| hand(line, a) * hand(line, b) <= 0;
    let reaches = |[a, b]: [Spot; 2], [c, d]: [Spot; 2]| {
        (0..2).all(|axis| a[axis].max(b[axis]) >= c[axis].min(d[axis]))
    };
    reaches(one, other) && reaches(other, one) && straddles(one, other) && straddles(other, one)
}

//! The tiles of polygons.

mod model;

use fastrand::Rng;
use hex_core::{Board, Cover, Hex, HexSet, Layout, Point, Tile, board, hex};
use hex_tests::support::{
    Arena, Dot, Even, FlatOdd, Islands, Moat, Reef, Stride64, Three, Triangle, random_tile,
    scattered,
};

board!(TopLeft = from scattered::<30>(3, hex!(-32768, -32768), (6, 6), false));
board!(BottomRight = from scattered::<30>(4, hex!(32762, 32762), (6, 6), false));

const COVERS: [Cover; 3] = [Cover::Touched, Cover::Centered, Cover::Whole];

fn points<const N: usize>(corners: [(i32, i32); N]) -> [Point; N] {
    corners.map(|(x, y)| Point::new(x, y))
}

fn extreme(rng: &mut Rng) -> i32 {
    [i32::MIN, i32::MAX, rng.i32(..), rng.i32(..) >> rng.u8(..32)][rng.usize(..4)]
}

/// Any kind of layout. Most put board `B` where points can reach it.
fn random_layout<B: Board>(rng: &mut Rng) -> Layout {
    loop {
        let any: u32 = 1 + (rng.u32(..Layout::MAX_PITCH) >> rng.u8(..24));
        let mut layout = Layout::new([1, 2, 150, Layout::MAX_PITCH, any, any, any][rng.usize(..7)]);
        layout = if rng.bool() { layout.with_flat_top() } else { layout };
        layout = if rng.bool() { layout.with_y_up() } else { layout };
        layout = layout.with_origin(Point::new(extreme(rng), extreme(rng)));
        if layout.to_point(random_tile::<B>(rng).hex()).is_some() || rng.u8(..4) == 0 {
            return layout;
        }
    }
}

/// A center, a tile's corner, a point near the board, or one anywhere.
fn random_point<B: Board>(rng: &mut Rng, layout: &Layout) -> Point {
    let (hex, reach) = (random_tile::<B>(rng).hex(), 3 * layout.pitch() as i32);
    let mut nudged = |value: i32| value.saturating_add(rng.i32(-reach..=reach));
    let near = layout.to_point(hex).map(|center| Point::new(nudged(center.x), nudged(center.y)));
    let point = match rng.u8(..6) {
        0 => layout.to_point(hex),
        1 => layout.corners(hex).map(|corners| corners[rng.usize(..6)]),
        2 => None,
        _ => near,
    };
    point.unwrap_or_else(|| Point::new(extreme(rng), extreme(rng)))
}

/// A long side through `point`, with one end at a limit of `i32`.
fn long_side(rng: &mut Rng, point: Point) -> [Point; 2] {
    let [x, y] = [point.x, point.y].map(|middle| {
        let room: u32 = middle.abs_diff(i32::MIN).min(middle.abs_diff(i32::MAX));
        room as i32 >> [0, rng.u8(..8)][rng.usize(..2)]
    });
    let y: i32 = if rng.bool() { y } else { -y };
    points([(point.x - x, point.y - y), (point.x + x, point.y + y)])
}

/// Returns how often the model said no, and yes, to each kind of cover.
fn check<B: Board>(layout: &Layout, corners: &[Point]) -> [[u32; 2]; 3] {
    let sets: [HexSet<B>; 3] = COVERS.map(|cover| layout.cover(corners, cover));
    let [touched, centered, whole] = sets;
    assert!(whole.is_subset(centered) && centered.is_subset(touched));
    assert!(touched.is_subset(HexSet::ALL) && (corners.len() > 2 || centered.is_empty()));
    let mut counts = [[0; 2]; 3];
    for tile in Tile::<B>::all() {
        for (kind, verdict) in model::verdicts(layout, corners, tile.hex()).into_iter().enumerate()
        {
            let Some(expected) = verdict else { continue };
            let cover = COVERS[kind];
            assert_eq!(
                sets[kind].contains(tile),
                expected,
                "{cover:?} {tile} {layout:?} {corners:?}"
            );
            counts[kind][usize::from(expected)] += 1;
        }
    }
    counts
}

fn matches_model<B: Board>() {
    let (mut rng, mut seen) = (Rng::with_seed(B::LEN as u64), [[false; 2]; 3]);
    for _ in 0..(5000 / B::LEN).clamp(16, 300) {
        let layout = random_layout::<B>(&mut rng);
        let mut corners: Vec<Point> =
            (0..rng.u8(..7)).map(|_| random_point::<B>(&mut rng, &layout)).collect();
        if rng.u8(..3) == 0 {
            let through = random_point::<B>(&mut rng, &layout);
            corners.extend(long_side(&mut rng, through));
        }
        let counts = check::<B>(&layout, &corners);
        for (seen, count) in seen.as_flattened_mut().iter_mut().zip(counts.as_flattened()) {
            *seen |= *count > 0;
        }
    }
    assert_eq!(seen, [[true; 2]; 3], "the model was never sure of some answer");
}

#[test]
fn covers_match_the_model_on_solid_boards() {
    matches_model::<Dot>();
    matches_model::<Three>();
    matches_model::<Triangle>();
    matches_model::<Even>();
    matches_model::<FlatOdd>();
    matches_model::<Stride64>();
}

#[test]
fn covers_match_the_model_on_boards_with_holes_and_far_out() {
    matches_model::<Moat>();
    matches_model::<Islands>();
    matches_model::<Reef>();
    matches_model::<TopLeft>();
    matches_model::<BottomRight>();
}

#[test]
fn the_largest_square_holds_everything_and_twice_round_it_holds_nothing() {
    let (low, high) = (i32::MIN, i32::MAX);
    let square = points([(low, low), (high, low), (high, high), (low, high)]);
    for layout in [Layout::new(1), Layout::new(Layout::MAX_PITCH).with_flat_top()] {
        for cover in COVERS {
            assert_eq!(layout.cover::<Arena>(&square, cover), HexSet::ALL);
            assert_eq!(layout.cover::<Arena>(&square.repeat(2), cover), HexSet::EMPTY);
            assert_eq!(layout.cover::<Arena>(&[], cover), HexSet::EMPTY);
        }
    }
}

#[test]
fn a_point_touches_the_tile_that_holds_it() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let layout = random_layout::<Three>(&mut rng);
        let point = random_point::<Three>(&mut rng, &layout);
        let tile: HexSet<Three> = layout.to_hex(point).and_then(Tile::new).into_iter().collect();
        assert_eq!(layout.cover(&[point], Cover::Touched), tile, "{layout:?} {point:?}");
    }
}

/// Cuts a polygon along a side through tile (0, 0)'s center. One part has a corner at that center.
#[test]
fn polygons_that_share_a_side_share_out_its_centers() {
    let mut rng = Rng::with_seed(2);
    let home = Tile::<Three>::new(Hex::ORIGIN).unwrap();
    for _ in 0..1000 {
        let middle = Point::new(rng.i32(-999..999), rng.i32(-999..999));
        let layout = random_layout::<Three>(&mut rng).with_origin(middle);
        let (x, y, scale) = (rng.i32(-3..=3), rng.i32(-3..=3), 1 << rng.u8(..30));
        let [a, left, b, right] = [(x, y), (-y, x), (-x, -y), (y, -x)]
            .map(|(x, y)| Point::new(middle.x + x * scale, middle.y + y * scale));
        let centers = |corners: &[Point]| layout.cover::<Three>(corners, Cover::Centered);
        let (one, other) = (centers(&[a, left, b]), centers(&[a, right, b, middle]));
        assert!(one.is_disjoint(other), "{layout:?} {a:?}");
        assert_eq!(one | other, centers(&[a, left, b, right]), "{layout:?} {a:?}");
        assert_eq!((one | other).contains(home), a != b, "{layout:?} {a:?}");
    }
}

#[test]
fn a_rectangle_has_the_known_counts() {
    board!(Floor = hexagon(12));
    let rug = points([(10, 10), (1010, 10), (1010, 810), (10, 810)]);
    let layout = Layout::new(150);
    assert_eq!(COVERS.map(|cover| layout.cover::<Floor>(&rug, cover).len()), [53, 39, 27]);
    assert_eq!(check::<Floor>(&layout, &rug).map(|[_, yes]| yes), [53, 39, 27]);
}

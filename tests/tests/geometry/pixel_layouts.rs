use hex_core::{Hex, HexDirection, Layout, Offset, PixelLayout, Point, hex};

/// A map as Tiled lays it out, with the odd rows or columns shifted.
#[derive(Clone, Copy, Debug)]
struct Model {
    size: [i64; 2],
    side: i64,
    flat: bool,
    origin: [i64; 2],
}

impl Model {
    fn layout(self) -> PixelLayout {
        let make = if self.flat { PixelLayout::flat } else { PixelLayout::pointy };
        make(self.size[0] as u32, self.size[1] as u32, self.side as u32)
            .with_origin(Point::new(self.origin[0] as i32, self.origin[1] as i32))
    }

    fn turn(self, [a, b]: [i64; 2]) -> [i64; 2] {
        if self.flat { [b, a] } else { [a, b] }
    }

    /// The center, then the corners clockwise from the top, all turned to be pointy.
    fn tile(self, [q, r]: [i64; 2]) -> ([i64; 2], [[i64; 2]; 6]) {
        let ([width, height], [q, r]) = (self.turn(self.size), self.turn([q, r]));
        let (half, slant, side) = (width / 2, (height - self.side) / 2, self.side);
        let [x, y] = self.turn(self.origin);
        let (x, y) = (x + 2 * half * q + half * r, y + (slant + side) * r);
        let top = y - height / 2;
        let (upper, lower) = (top + slant, top + slant + side);
        let (left, right) = (x - half, x + half);
        let bottom = lower + slant;
        (
            [x, y],
            [[x, top], [right, upper], [right, lower], [x, bottom], [left, lower], [left, upper]],
        )
    }

    /// Counts the edges that cross a ray to the right.
    fn holds(self, tile: [i64; 2], point: [i64; 2]) -> bool {
        let ([x, y], (_, corners)) = (self.turn(point), self.tile(tile));
        let crosses = |i: &usize| {
            let (a, b) = (corners[*i], corners[(i + 1) % 6]);
            let (a, b) = if a[1] < b[1] { (a, b) } else { (b, a) };
            (a[1]..b[1]).contains(&y) && (x - a[0]) * (b[1] - a[1]) < (y - a[1]) * (b[0] - a[0])
        };
        (0..6).filter(crosses).count() == 1
    }

    fn point(self, turned: [i64; 2]) -> Option<Point> {
        let [x, y] = self.turn(turned);
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    fn check_pixel(self, near: [i64; 2], turned: [i64; 2]) {
        let Some(point) = self.point(turned) else { return };
        let owners: Vec<_> = (0..25)
            .map(|i| [near[0] + i % 5 - 2, near[1] + i / 5 - 2])
            .filter(|tile| self.holds(*tile, self.turn(turned)))
            .collect();
        let [[q, r]] = owners[..] else { panic!("{self:?}: {point:?} is in {owners:?}") };
        let expected = q.try_into().ok().zip(r.try_into().ok()).map(|(q, r)| Hex::new(q, r));
        assert_eq!(self.layout().to_hex(point), expected, "{self:?} {point:?}");
    }

    fn check_tile(self, q: i16, r: i16) {
        let (layout, hex) = (self.layout(), Hex::new(q, r));
        let (center, corners) = self.tile([q.into(), r.into()]);
        assert_eq!(layout.to_point(hex), self.point(center), "{self:?}");
        // A tile 2 high with a side of 1 has its center on its lower outline.
        if let Some(center) = self.point(center).filter(|_| center[1] < corners[3][1]) {
            assert_eq!(layout.to_hex(center), Some(hex), "{self:?}");
        }
        let order = if self.flat { [3, 4, 5, 0, 1, 2] } else { [1, 0, 5, 4, 3, 2] };
        let corners: Option<Vec<_>> = order.iter().map(|i| self.point(corners[*i])).collect();
        assert_eq!(layout.corners(hex).map(Vec::from), corners, "{self:?}");
    }
}

#[test]
fn every_pixel_of_every_small_tile() {
    for (width, height) in (2..=12).flat_map(|width| (2..=12).map(move |height| (width, height))) {
        for flat in [false, true] {
            for side in 0..=if flat { width } else { height } {
                let model = Model { size: [width, height], side, flat, origin: [3, -5] };
                model.check_tile(-1, 2);
                let (_, corners) = model.tile([-1, 2]);
                for y in corners[0][1]..=corners[3][1] {
                    (corners[5][0]..=corners[1][0])
                        .for_each(|x| model.check_pixel([-1, 2], [x, y]));
                }
            }
        }
    }
}

#[test]
fn a_tile_of_one_row_lies_above_its_center() {
    let pointy = PixelLayout::pointy(3, 2, 1).with_origin(Point::new(-9, -6));
    assert_eq!(pointy.to_hex(Point::new(-1, -2)), Some(hex!(2, 5)));
    let flat = PixelLayout::flat(2, 3, 1).with_origin(Point::new(-6, -9));
    assert_eq!(flat.to_hex(Point::new(-2, -1)), Some(hex!(5, 2)));
}

#[test]
fn large_tiles_far_away() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let size = [(); 2].map(|()| [16384, 16383, 2, rng.i64(2..16384)][rng.usize(..4)]);
        let flat = rng.bool();
        let origin = [(); 2].map(|()| [0, i32::MIN, i32::MAX, rng.i32(..)][rng.usize(..4)].into());
        let model = Model { size, side: rng.i64(0..=size[usize::from(!flat)]), flat, origin };
        let [q, r] = [(); 2].map(|()| [i16::MIN, i16::MAX, rng.i16(..)][rng.usize(..3)]);
        model.check_tile(q, r);
        let tile = [q.into(), r.into()];
        let (_, corners) = model.tile(tile);
        let anywhere =
            [rng.i64(corners[5][0]..=corners[1][0]), rng.i64(corners[0][1]..=corners[3][1])];
        corners.into_iter().chain([anywhere]).for_each(|point| model.check_pixel(tile, point));
        let point = Point::new(rng.i32(..), rng.i32(..));
        if let Some(hex) = model.layout().to_hex(point) {
            assert!(model.holds([hex.q.into(), hex.r.into()], [point.x.into(), point.y.into()]));
        }
    }
}

#[test]
fn centers_are_where_tiled_puts_them() {
    const ART: PixelLayout = PixelLayout::pointy(14, 12, 6).with_origin(Point::new(7, 6));
    for (column, row) in (0..400).map(|i| (i % 20, i / 20)) {
        let center = Point::new(14 * column + 7 + 7 * (row % 2), 9 * row + 6);
        let (column, row) = (column as i16, row as i16);
        let hex = Hex::from_offset(Offset::OddR, column.into(), row.into()).unwrap();
        assert_eq!((ART.to_point(hex), ART.to_hex(center)), (Some(center), Some(hex)));
    }
}

#[test]
fn a_regular_tile_matches_layout() {
    let regular = Layout::new(52);
    for (art, layout) in [
        (PixelLayout::pointy(52, 60, 30), regular),
        (PixelLayout::flat(60, 52, 30), regular.with_flat_top()),
    ] {
        for hex in HexDirection::ALL.map(|direction| hex!(0, 0) + direction.vector()) {
            assert_eq!(art.corners(hex), layout.corners(hex));
        }
    }
}

#[test]
fn sizes_that_make_no_tile() {
    for (result, message) in [
        (PixelLayout::try_pointy(1, 12, 6), "the tile's width is 1, but must be from 2 to 16384"),
        (
            PixelLayout::try_flat(9, 16385, 6),
            "the tile's height is 16385, but must be from 2 to 16384",
        ),
        (
            PixelLayout::try_flat(12, 14, 13),
            "the side is 13, but must be at most the tile's width, 12",
        ),
        (
            PixelLayout::try_pointy(2, 16384, u32::MAX),
            "the side is 4294967295, but must be at most the tile's height, 16384",
        ),
    ] {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}

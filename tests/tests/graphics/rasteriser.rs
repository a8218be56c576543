//! Drawn tiles, against `to_hex` at every pixel.

use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel, Size};
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use hex_core::{Hex, Layout, PixelLayout, Point, TileStyle};

const SIDE: i32 = 24;

/// Refuses a pixel that is off it, or is drawn twice.
#[derive(Debug, PartialEq)]
struct Screen {
    corner: Point,
    pixels: [[Option<BinaryColor>; SIDE as usize]; SIDE as usize],
}

impl Screen {
    fn around(rng: &mut Rng, point: Point) -> Self {
        let [x, y] = [point.x, point.y].map(|at| at.saturating_sub(rng.i32(-1..=SIDE)));
        Self { corner: Point::new(x, y), pixels: Default::default() }
    }

    fn model(&self, style: TileStyle<BinaryColor>, inside: impl Fn(Point) -> bool) -> Self {
        let mut pixels = self.pixels;
        for (row, column) in (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column))) {
            let (x, y) = (self.corner.x.saturating_add(column), self.corner.y.saturating_add(row));
            let has = |x: i32, y: i32| x < i32::MAX && inside(Point::new(x, y));
            if y < i32::MAX && has(x, y) {
                let inner = x > i32::MIN
                    && [(x - 1, y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)]
                        .iter()
                        .all(|&(x, y)| has(x, y));
                pixels[row as usize][column as usize] =
                    if inner { style.fill } else { style.outline.or(style.fill) };
            }
        }
        Self { pixels, ..*self }
    }
}

impl Dimensions for Screen {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(self.corner.into(), Size::new_equal(SIDE as u32))
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, all: I) -> Result<(), ()> {
        for Pixel(at, color) in all {
            let (column, row) = (at.x - self.corner.x, at.y - self.corner.y);
            assert_eq!(self.pixels[row as usize][column as usize].replace(color), None);
        }
        Ok(())
    }
}

fn style(rng: &mut Rng) -> TileStyle<BinaryColor> {
    let fill = TileStyle::filled(Off);
    [fill, TileStyle::CLEAR.with_outline(On), fill.with_outline(On)][rng.usize(..3)]
}

/// Of any magnitude, and often at a limit.
fn number(rng: &mut Rng) -> i32 {
    let any = rng.i32(..) >> rng.u32(..32);
    [any, any, any, i32::MIN + rng.i32(0..30), i32::MAX - rng.i32(0..30)][rng.usize(..5)]
}

/// Draws the tile at `$point`, on screens that hold that point, a corner, and a piece of an edge.
macro_rules! check {
    ($rng:ident, $layout:expr, $point:expr) => {
        let (layout, point) = ($layout, $point);
        let hex = layout.to_hex(point).unwrap_or(Hex::new(i16::MAX, i16::MIN));
        let [a, b] = layout.corners(hex).map_or([point; 2], |corners| {
            let first = $rng.usize(..6);
            [corners[first], corners[(first + 1) % 6]]
        });
        for focus in [point, a, Point::new(a.x / 2 + b.x / 2, a.y / 2 + b.y / 2)] {
            let (mut screen, style) = (Screen::around(&mut $rng, focus), style(&mut $rng));
            let placed = layout.to_point(hex).is_some();
            let expected = screen.model(style, |at| placed && layout.to_hex(at) == Some(hex));
            layout.draw_hex(hex, style, &mut screen).unwrap();
            assert_eq!(screen, expected, "{layout:?} {hex}");
        }
    };
}

fn oriented(rng: &mut Rng, pitch: u32) -> Layout {
    let layout = if rng.bool() { Layout::new(pitch) } else { Layout::new(pitch).with_flat_top() };
    if rng.bool() { layout } else { layout.with_y_up() }
}

/// A point up to 32,768 tiles from `origin`.
fn near(rng: &mut Rng, origin: Point, size: u32) -> Point {
    let reach = (i64::from(size) << 15) >> rng.u32(..18);
    let [x, y] = [origin.x, origin.y].map(|at| {
        (i64::from(at) + rng.i64(-reach..=reach)).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    });
    Point::new(x, y)
}

#[test]
fn layouts_of_every_size() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let any = 1 + (rng.u32(..Layout::MAX_PITCH) >> rng.u32(..24));
        let pitch = [1 + round % 32, any, 1 << rng.u32(..=24)][rng.usize(..3)];
        let origin = Point::new(number(&mut rng), number(&mut rng));
        check!(rng, oriented(&mut rng, pitch).with_origin(origin), near(&mut rng, origin, pitch));
    }
}

/// `to_hex` adds its fraction every 65,536 units, which decides pixels that are right on an edge.
#[test]
fn tiles_across_a_multiple_of_65536() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let pitch = 2 * rng.u32(3..12);
        let [x, y] = [(); 2].map(|()| rng.i32(-2..=2) << 16);
        check!(rng, oriented(&mut rng, pitch), Point::new(x, y));
    }
}

#[test]
fn pixel_layouts_of_every_size() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let [width, height] = [(); 2]
            .map(|()| [rng.u32(2..6), rng.u32(2..20), rng.u32(2..16384), 16384][rng.usize(..4)]);
        let layout = if rng.bool() {
            PixelLayout::pointy(width, height, rng.u32(..=height))
        } else {
            PixelLayout::flat(width, height, rng.u32(..=width))
        };
        let origin = Point::new(number(&mut rng), number(&mut rng));
        check!(rng, layout.with_origin(origin), near(&mut rng, origin, width.min(height)));
    }
}

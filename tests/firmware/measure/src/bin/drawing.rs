//! Prints the instructions to draw an outlined board, beside embedded-graphics' own primitives.
#![no_std]
#![no_main]

use core::convert::Infallible;
use core::hint::black_box;

use baselines::Radius8;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle, Triangle};
use hex_core::{HexSet, Layout, PixelLayout, TileStyle};
use measure::meter::{self, Meter};
use semihosting::{println, process};

const LIMIT: u64 = 1_000_000;
const MIDDLE: hex_core::Point = hex_core::Point::new(120, 120);
const POINTY: Layout = Layout::new(14).with_origin(MIDDLE);
const ART: PixelLayout = PixelLayout::pointy(14, 16, 8).with_origin(MIDDLE);
const BOARD: HexSet<Radius8> = HexSet::ALL;
const OUTLINE: TileStyle<Rgb565> = TileStyle::CLEAR.with_outline(Rgb565::WHITE);
const BOTH: TileStyle<Rgb565> = TileStyle::filled(Rgb565::BLUE).with_outline(Rgb565::WHITE);

/// A screen that only counts pixels. Like a display driver, it takes a rectangle at once.
struct Counter(u32);

impl OriginDimensions for Counter {
    fn size(&self) -> Size {
        black_box(Size::new(240, 240))
    }
}

impl DrawTarget for Counter {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        all: I,
    ) -> Result<(), Infallible> {
        for pixel in all {
            black_box(pixel);
            self.0 += 1;
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Infallible> {
        black_box((area.top_left, color));
        self.0 += area.size.width * area.size.height;
        Ok(())
    }
}

/// A tile as two triangles and the rectangle between them, and six lines. Every tile has the
/// corners of the first, moved, so that only drawing is paid for.
fn primitives(style: TileStyle<Rgb565>, screen: &mut Counter) -> Result<(), Infallible> {
    let first = black_box(ART.corners(hex_core::Hex::ORIGIN).unwrap()).map(Point::from);
    for tile in BOARD {
        let (q, r) = (i32::from(tile.hex().q), i32::from(tile.hex().r));
        let corners = first.map(|corner| corner + Point::new(14 * q + 7 * r, 12 * r));
        if let Some(color) = style.fill {
            let [a, b, c, d, e, f] = corners;
            let fill = PrimitiveStyle::with_fill(color);
            Triangle::new(a, b, c).into_styled(fill).draw(screen)?;
            Rectangle::with_corners(c, f).into_styled(fill).draw(screen)?;
            Triangle::new(d, e, f).into_styled(fill).draw(screen)?;
        }
        if let Some(color) = style.outline {
            let mut from = corners[5];
            for to in corners {
                // Thin lines' own points are quicker than a styled line.
                screen.draw_iter(Line::new(from, to).points().map(|at| Pixel(at, color)))?;
                from = to;
            }
        }
    }
    Ok(())
}

fn row(style: &str, code: &str, draw: impl Fn(&mut Counter) -> Result<(), Infallible>) -> u64 {
    let mut meter = Meter::default();
    let pixels = meter.run(|| {
        let mut screen = Counter(0);
        let Ok(()) = draw(&mut screen);
        screen.0
    });
    println!("| {style} | {code} | {} | {pixels} | {} |", meter.instructions(), meter.stack);
    meter.instructions()
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    println!("### Drawing\n\n| style | code | instructions | pixels | stack, B |");
    println!("| --- | --- | ---: | ---: | ---: |");
    let mut most = 0;
    for (name, style) in [("filled and outlined", BOTH), ("outlined", OUTLINE)] {
        let style = black_box(style);
        for (code, layout) in [("`Layout`", POINTY), ("`Layout`, flat-top", POINTY.with_flat_top())]
        {
            most = most.max(row(name, code, |on| black_box(layout).draw_set(BOARD, style, on)));
        }
        most = most.max(row(name, "`PixelLayout`", |on| black_box(ART).draw_set(BOARD, style, on)));
        row(name, "embedded-graphics", |on| primitives(style, on));
    }
    assert!(most <= LIMIT, "drawing takes {most} instructions, and the limit is {LIMIT}");
    process::exit(0)
}

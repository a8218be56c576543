//! Tiles drawn with embedded-graphics.

mod rasteriser;

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::{Dimensions, Drawable, Point as Pixel};
use embedded_graphics::prelude::{PointsIter, RgbColor};
use hex_core::{Hex, HexMap, Layout, PixelLayout, Point, StyledTiles, Tile, TileStyle};
use hex_core::{board, hex, hex_set};

use hex_tests::support::Arena;

board!(Lane = rhombus(3, 1));

const SMALL: Layout = Layout::new(7).with_origin(Point::new(3, 4));

#[test]
fn a_tile_with_an_outline() {
    let mut display = MockDisplay::new();
    let style = TileStyle::filled(BinaryColor::Off).with_outline(BinaryColor::On);
    SMALL.draw_hex(hex!(0, 0), style, &mut display).unwrap();
    display.assert_pattern(&[
        "   #   ", //
        "  #.#  ", //
        "##...##", //
        "#.....#", //
        "#.....#", //
        "#.....#", //
        "##...##", //
        "  #.#  ", //
        "   #   ", //
    ]);
}

#[test]
fn a_set_clipped_by_the_screen() {
    let mut display = MockDisplay::new();
    let layout = SMALL.with_origin(Point::new(0, 0));
    let style = TileStyle::CLEAR.with_outline(BinaryColor::On);
    layout.draw_set(hex_set!(Lane, "# . #"), style, &mut display).unwrap();
    display.assert_pattern(&[
        "   #       #     #", //
        "   #       #     #", //
        "  ##       ##   ##", //
        " #           # #  ", //
        "#             #   ", //
    ]);
}

/// The mock display refuses a pixel that is drawn twice or off the screen.
#[test]
fn a_map_covers_each_pixel_once() {
    let colors = [Rgb565::RED, Rgb565::GREEN, Rgb565::BLUE];
    let map = HexMap::<Arena, _>::from_fn(|tile| colors[Tile::index(tile) % 3]);
    for pitch in [2, 5, 8, 13, 200, Layout::MAX_PITCH] {
        let layout = Layout::new(pitch).with_origin(Point::new(30, 21));
        for layout in [layout, layout.with_flat_top(), layout.with_y_up()] {
            let mut display = MockDisplay::new();
            layout
                .draw_map(
                    &map,
                    |color| TileStyle::filled(*color).with_outline(*color),
                    &mut display,
                )
                .unwrap();
            layout
                .draw_hex(Hex::new(i16::MAX, 0), TileStyle::filled(Rgb565::WHITE), &mut display)
                .unwrap();
            for pixel in display.bounding_box().points() {
                let hex = layout.to_hex(Point::new(pixel.x, pixel.y)).unwrap();
                assert_eq!(display.get_pixel(pixel), map.get(hex).copied());
            }
        }
    }
}

#[test]
fn pixel_art_as_a_drawable() {
    const TILE: StyledTiles<PixelLayout, Hex, TileStyle<BinaryColor>> = StyledTiles::hex(
        PixelLayout::pointy(8, 7, 3).with_origin(Point::new(4, 3)),
        hex!(0, 0),
        TileStyle::filled(BinaryColor::Off).with_outline(BinaryColor::On),
    );
    let mut display = MockDisplay::new();
    TILE.draw(&mut display).unwrap();
    display.assert_pattern(&[
        "        ", //
        "  ####  ", //
        "##....##", //
        "#......#", //
        "#......#", //
        "##....##", //
        "  ####  ", //
    ]);
}

#[test]
fn drawables_draw_as_the_methods_do() {
    let set = hex_set!(Lane, "# . #");
    let map = HexMap::<Lane, _>::from_fn(|tile| set.contains(tile));
    let style = TileStyle::filled(BinaryColor::Off).with_outline(BinaryColor::On);
    let [mut expected, mut of_set, mut of_map] = [(); 3].map(|()| MockDisplay::new());
    SMALL.draw_set(set, style, &mut expected).unwrap();
    StyledTiles::set(SMALL, set, style).draw(&mut of_set).unwrap();
    StyledTiles::map(SMALL, &map, |&on| if on { style } else { TileStyle::CLEAR })
        .draw(&mut of_map)
        .unwrap();
    of_set.assert_eq(&expected);
    of_map.assert_eq(&expected);
}

#[test]
fn points_convert_both_ways() {
    assert_eq!(Pixel::from(Point::new(3, -4)), Pixel::new(3, -4));
    assert_eq!(Point::from(Pixel::new(3, -4)), Point::new(3, -4));
}

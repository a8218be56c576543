//! The cell under an object, against the outlines that the editor draws.

use hex_core::{Offset, PixelLayout, Point};
use hex_tmx::Map;

use crate::editor::{STAGGERS, layer, point};

/// A tile's width, height and side.
const SIZES: [[i32; 3]; 6] =
    [[14, 12, 6], [21, 18, 7], [15, 17, 4], [8, 8, 0], [6, 6, 6], [16_384, 16_384, 9000]];

fn cells(
    stagger: (&str, &str),
    size: [i32; 3],
    corner: (f64, f64),
    points: &[(f64, f64)],
) -> Vec<(i32, i32)> {
    let ([width, height, side], (axis, index), (left, top)) = (size, stagger, corner);
    let (ground, points) = (layer("Ground", "csv", "1"), points.iter().map(|&at| point("", at)));
    let text = format!(
        "<map orientation='hexagonal' width='1' height='1' tilewidth='{width}' tileheight='{height}' \
         hexsidelength='{side}' staggeraxis='{axis}' staggerindex='{index}'>\
         <group offsetx='{left}' offsety='{top}'>{ground}</group><objectgroup>{}</objectgroup></map>",
        points.collect::<String>()
    );
    Map::parse(&text).unwrap().object_layers[0].cells.clone().unwrap()
}

/// Whether the outline of a cell holds a point. Rows are shifted, and `[width, height]` lie along and across them.
fn holds(
    [width, height, side]: [i32; 3],
    index: &str,
    (column, row): (i32, i32),
    (x, y): (f64, f64),
) -> bool {
    let (half, slant) = (width / 2, (height - side) / 2);
    let left = column * 2 * half + if (row % 2 == 0) == (index == "even") { half } else { 0 };
    let top = row * (slant + side);
    let corners = [
        (half, 0),
        (2 * half, slant),
        (2 * half, slant + side),
        (half, 2 * slant + side),
        (0, slant + side),
        (0, slant),
    ]
    .map(|(right, down)| (f64::from(left + right), f64::from(top + down)));
    (0..6).all(|corner| {
        let (from, to) = (corners[corner], corners[(corner + 1) % 6]);
        (to.0 - from.0) * (y - from.1) >= (to.1 - from.1) * (x - from.0)
    })
}

#[test]
fn fractions_of_a_pixel_count() {
    assert_eq!(cells(("y", "odd"), SIZES[0], (0.0, 0.0), &[(10.9, 10.9)]), [(0, 1)]);
    let random = &mut fastrand::Rng::with_seed(1);
    for (axis, index, _) in STAGGERS {
        for size @ [width, height, side] in SIZES {
            let mut near = |length: i32| (random.f64() - 0.5) * 6.0 * f64::from(length);
            let corner = (near(5), near(5));
            let points: Vec<_> = (0..300).map(|_| (near(width), near(height))).collect();
            for (cell, (x, y)) in
                cells((axis, index), size, corner, &points).into_iter().zip(points)
            {
                let (x, y) = (x - corner.0, y - corner.1);
                let is_inside = match axis {
                    "y" => holds(size, index, cell, (x, y)),
                    _ => holds([height, width, side], index, (cell.1, cell.0), (y, x)),
                };
                assert!(is_inside, "{axis} {index} {size:?}: ({x}, {y}) is not in {cell:?}");
            }
        }
    }
}

#[test]
fn a_point_on_an_outline_goes_where_the_layout_puts_it() {
    let pixels: Vec<(i32, i32)> = (-22..22).flat_map(|x| (-19..19).map(move |y| (x, y))).collect();
    let points: Vec<(f64, f64)> = pixels.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let offsets = [Offset::OddR, Offset::EvenR, Offset::OddQ, Offset::EvenQ];
    for ((axis, index, _), offset) in STAGGERS.into_iter().zip(offsets) {
        for size @ [width, height, side] in SIZES {
            let origin = Point::new(
                width / 2 * (1 + i32::from(offset == Offset::EvenR)),
                height / 2 * (1 + i32::from(offset == Offset::EvenQ)),
            );
            let layout = if axis == "y" { PixelLayout::pointy } else { PixelLayout::flat };
            let layout = layout(width as u32, height as u32, side as u32).with_origin(origin);
            for (cell, &(x, y)) in
                cells((axis, index), size, (0.0, 0.0), &points).into_iter().zip(&pixels)
            {
                let expected = layout.to_hex(Point::new(x, y)).unwrap().to_offset(offset);
                assert_eq!(cell, expected, "{offset:?} {size:?} ({x}, {y})");
            }
        }
    }
}

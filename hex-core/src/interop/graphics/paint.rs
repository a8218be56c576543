//! One tile, as rectangles of fill and outline.

use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry::{Point as Pixel, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::TileStyle;
use crate::layout::raster::Shape;

/// Paints the part of `shape` that is on the target. A pixel is outline if one of the four beside
/// it is not the tile's.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn tile<D: DrawTarget>(
    shape: &Shape,
    style: TileStyle<D::Color>,
    target: &mut D,
) -> Result<(), D::Error> {
    let Some(outermost) = style.outline.or(style.fill) else { return Ok(()) };
    let Rectangle { top_left: Pixel { x, y }, size } = target.bounding_box();
    let (columns, rows) = shape
        .clip(x..x.saturating_add_unsigned(size.width), y..y.saturating_add_unsigned(size.height));
    if columns.is_empty() || rows.is_empty() {
        return Ok(());
    }
    // A pixel more each way, so that the screen's edge is not taken for the tile's.
    let wider = columns.start.saturating_sub(1)..columns.end.saturating_add(1);
    let mut scan = shape.scan(wider, rows.start.saturating_sub(1)..=rows.end);
    let mut above = scan.run();
    if rows.start > i32::MIN {
        scan.descend();
    }
    let mut here = scan.run();
    for y in rows {
        scan.descend();
        let below = scan.run();
        let (start, end) = (here.start.max(columns.start), here.end.min(columns.end));
        if start < end {
            let mut paint = |start: i32, end: i32, color: D::Color| {
                let size = Size::new(end.wrapping_sub(start) as u32, 1);
                target.fill_solid(&Rectangle::new(Pixel::new(start, y), size), color)
            };
            // A pixel in from `wider`, this needs no clipping.
            let inside = (here.start + 1).max(above.start).max(below.start)
                ..(here.end - 1).min(above.end).min(below.end);
            match style.outline {
                Some(outline) if !inside.is_empty() => {
                    if start < inside.start {
                        paint(start, inside.start, outline)?;
                    }
                    if inside.end < end {
                        paint(inside.end, end, outline)?;
                    }
                    if let Some(fill) = style.fill {
                        paint(inside.start, inside.end, fill)?;
                    }
                }
                _ => paint(start, end, outermost)?,
            }
        }
        (above, here) = (here, below);
    }
    Ok(())
}

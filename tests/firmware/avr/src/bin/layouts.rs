//! Points, pixels and beams.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::hint::black_box;

use avr::print_line;
use avr::trial::{Trial, trials};
use hex_core::{Layout, PixelLayout, Point, hex};

avr::program!(layouts());

#[inline(never)]
fn layout(t: &mut Trial) -> Layout {
    let pitch = 1 + (t.below(Layout::MAX_PITCH) >> t.below(24));
    let layout = Layout::new(pitch).with_origin(Point::new(t.number(), t.number()));
    let layout = if t.below(2) == 0 { layout.with_flat_top() } else { layout };
    if t.below(2) == 0 { layout.with_y_up() } else { layout }
}

fn pixel_layout(t: &mut Trial) -> PixelLayout {
    let [width, height] = [(); 2].map(|()| 2 + (t.below(PixelLayout::MAX_SIZE - 1) >> t.below(14)));
    let layout = if t.below(2) == 0 {
        PixelLayout::pointy(width, height, t.below(height + 1))
    } else {
        PixelLayout::flat(width, height, t.below(width + 1))
    };
    layout.with_origin(Point::new(t.number(), t.number()))
}

fn layouts() {
    let floor = Layout::new(black_box(300));
    let center = floor.to_point(black_box(hex!(0, 1))).unwrap();
    let found = floor.to_hex(black_box(Point::new(300, -260))).unwrap();
    print_line("at a pitch of 300", &[center.x, center.y, found.q.into(), found.r.into()]);
    assert!(center == Point::new(150, 260) && found == hex!(1, -1));

    trials("to_point and corners", 200, &|t| {
        let (layout, hex) = (layout(t), t.hex());
        t.note(&(layout.to_point(hex), layout.corners(hex)));
    });
    trials("to_hex", 400, &|t| {
        let (layout, point) = (layout(t), Point::new(t.number(), t.number()));
        t.note(&layout.to_hex(point));
    });
    trials("PixelLayout", 200, &|t| {
        let (layout, hex) = (pixel_layout(t), t.hex());
        let corners = layout.corners(hex);
        t.note(&(layout.to_point(hex), corners));
        let anywhere = Point::new(t.number(), t.number());
        t.note_each(corners.into_iter().flatten().chain([anywhere]).map(|at| layout.to_hex(at)));
    });
    trials("headings", 200, &|t| {
        let (layout, way, degrees) = (layout(t), t.direction(), t.number());
        t.note(&(layout.to_degrees(way), layout.to_direction(degrees)));
    });
    trials("ahead", 200, &|t| {
        let (layout, from) = (layout(t), Point::new(t.number(), t.number()));
        let (degrees, distance) = (t.number(), t.number().unsigned_abs());
        t.note(&layout.ahead(from, degrees, distance));
    });
    trials("course", 200, &|t| {
        let (layout, [from, to]) =
            (layout(t), [(); 2].map(|()| Point::new(t.number(), t.number())));
        t.note(&layout.course(from, to));
    });
    trials("beams", 100, &|t| {
        let layout = layout(t);
        let Some(from) = layout.to_point(t.hex()) else { return };
        let near = layout.ahead(from, t.number(), t.below(20 * layout.pitch()));
        t.note(&near.and_then(|near| layout.beam(near, from)).map(|beam| beam.len()));
        let far = layout.to_point(t.hex());
        let beam = near.zip(far).and_then(|(near, far)| layout.beam(near, far));
        t.note_each(beam.into_iter().flatten().take(40));
    });
    trials("to_point_f32 and corners_f32", 40, &|t| {
        let (layout, hex) = (layout(t), t.hex());
        t.note(&layout.to_point_f32(hex).map(f32::to_bits));
        t.note_each(layout.corners_f32(hex).as_flattened().iter().map(|part| part.to_bits()));
    });
    trials("to_hex_f32", 100, &|t| {
        let (layout, point) = (layout(t), [t.number() as f32, t.number() as f32]);
        t.note(&layout.to_hex_f32(point));
    });
}

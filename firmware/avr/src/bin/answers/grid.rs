//! What needs no board.

use core::hint::black_box;

use avr::print_line;
use hex_core::{
    Corner, Doubled, Edge, Hex, HexVector, Layout, Offset, PixelLayout, Point, Pose, hex,
};

use crate::trial::{Trial, trials};

pub fn geometry() {
    trials("distances", 200, |t| {
        let (a, b) = (t.hex(), t.hex());
        t.note(&(a.distance(b), a.euclidean_distance_squared(b)));
        t.note(&(a.direction_to(b), a.heading_to(b), a.compare(b)));
    });
    trials("symmetries", 200, |t| {
        let (a, b, turns) = (t.hex(), t.hex(), t.number());
        t.note(&(a.checked_rotate_left_about(b, turns), a.checked_reflect_s_about(b)));
        let step = HexVector::new(b.q, b.r);
        t.note(&(a.checked_add(step), step.checked_mul(turns as _)));
    });
    trials("poses, edges and corners", 200, |t| {
        let (a, b, way) = (t.hex(), t.hex(), t.direction());
        t.note(&Pose::new(a, way).checked_to_local(b));
        t.note(&Edge::checked_new(a, way).and_then(Edge::checked_corners));
        t.note(&Corner::checked_new(b, way).map(Corner::hexes));
    });
    trials("conversions", 200, |t| {
        let (a, column, row) = (t.hex(), t.number(), t.number());
        t.note(&(a.to_offset(Offset::OddR), a.to_doubled(Doubled::Height)));
        t.note(&Hex::from_offset(Offset::EvenQ, column, row));
        t.note(&Hex::from_doubled(Doubled::Width, column, row));
    });
    trials("round", 200, |t| {
        let (q, r) = (t.number() as f32 / 64.0, t.number() as f32 / 64.0);
        t.note(&Hex::round(q, r));
    });
    trials("lines", 60, |t| {
        let line = t.hex().checked_line_to(t.hex());
        t.note(&line.as_ref().map(|line| line.len()));
        t.note_each(line.into_iter().flatten().take(40));
    });
    trials("walks", 40, |t| {
        let (center, way, radius) = (t.hex(), t.direction(), t.hex().q.unsigned_abs().into());
        t.note(&center.checked_range(radius).map(|range| range.len()));
        t.note_each(center.checked_range(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_ring(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_spiral(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_ray(way, radius).into_iter().flatten().take(40));
        t.note_each(center.checked_wedge(way, radius).into_iter().flatten().take(40));
    });
    trials("text", 1, |t| {
        for text in ["Hex(q=-32768, r=300)", "2 -1 -1", "70000,1", "99999999999,1", "3;"] {
            t.note(&Hex::parse(black_box(text)));
        }
    });
}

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

pub fn layouts() {
    let floor = Layout::new(black_box(300));
    let center = floor.to_point(black_box(hex!(0, 1))).unwrap();
    let found = floor.to_hex(black_box(Point::new(300, -260))).unwrap();
    print_line("at a pitch of 300", &[center.x, center.y, found.q.into(), found.r.into()]);
    assert!(center == Point::new(150, 260) && found == hex!(1, -1));

    trials("to_point and corners", 200, |t| {
        let (layout, hex) = (layout(t), t.hex());
        t.note(&(layout.to_point(hex), layout.corners(hex)));
    });
    trials("to_hex", 400, |t| {
        let (layout, point) = (layout(t), Point::new(t.number(), t.number()));
        t.note(&layout.to_hex(point));
    });
    trials("PixelLayout", 200, |t| {
        let (layout, hex) = (pixel_layout(t), t.hex());
        let corners = layout.corners(hex);
        t.note(&(layout.to_point(hex), corners));
        let anywhere = Point::new(t.number(), t.number());
        t.note_each(corners.into_iter().flatten().chain([anywhere]).map(|at| layout.to_hex(at)));
    });
    trials("headings", 200, |t| {
        let (layout, way, degrees) = (layout(t), t.direction(), t.number());
        t.note(&(layout.to_degrees(way), layout.to_direction(degrees)));
    });
    trials("ahead", 200, |t| {
        let (layout, from) = (layout(t), Point::new(t.number(), t.number()));
        let (degrees, distance) = (t.number(), t.number().unsigned_abs());
        t.note(&layout.ahead(from, degrees, distance));
    });
    trials("beams", 100, |t| {
        let layout = layout(t);
        let Some(from) = layout.to_point(t.hex()) else { return };
        let near = layout.ahead(from, t.number(), t.below(20 * layout.pitch()));
        t.note(&near.and_then(|near| layout.beam(near, from)).map(|beam| beam.len()));
        let far = layout.to_point(t.hex());
        let beam = near.zip(far).and_then(|(near, far)| layout.beam(near, far));
        t.note_each(beam.into_iter().flatten().take(40));
    });
    trials("to_point_f32 and corners_f32", 40, |t| {
        let (layout, hex) = (layout(t), t.hex());
        t.note(&layout.to_point_f32(hex).map(f32::to_bits));
        t.note_each(layout.corners_f32(hex).as_flattened().iter().map(|part| part.to_bits()));
    });
    trials("to_hex_f32", 100, |t| {
        let (layout, point) = (layout(t), [t.number() as f32, t.number() as f32]);
        t.note(&layout.to_hex_f32(point));
    });
}

//! Coordinates, walks, and what a board's words must not change.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::hint::black_box;

use avr::trial::trials;
use hex_core::{
    Board, Corner, Doubled, Edge, Hex, HexVector, Offset, Pose, Terrain, WallSet, board,
};

avr::program!(geometry());

fn geometry() {
    trials("distances", 200, &|t| {
        let (a, b) = (t.hex(), t.hex());
        t.note(&(a.distance(b), a.euclidean_distance_squared(b)));
        t.note(&(a.direction_to(b), a.heading_to(b), a.compare(b)));
    });
    trials("symmetries", 200, &|t| {
        let (a, b, turns) = (t.hex(), t.hex(), t.number());
        t.note(&(a.checked_rotate_left_about(b, turns), a.checked_reflect_s_about(b)));
        let step = HexVector::new(b.q, b.r);
        t.note(&(a.checked_add(step), step.checked_mul(turns as _)));
    });
    trials("poses, edges and corners", 200, &|t| {
        let (a, b, way) = (t.hex(), t.hex(), t.direction());
        t.note(&Pose::new(a, way).checked_to_local(b));
        t.note(&Edge::checked_new(a, way).and_then(Edge::checked_corners));
        t.note(&Corner::checked_new(b, way).map(Corner::hexes));
    });
    trials("conversions", 200, &|t| {
        let (a, column, row) = (t.hex(), t.number(), t.number());
        t.note(&(a.to_offset(Offset::OddR), a.to_doubled(Doubled::Height)));
        t.note(&Hex::from_offset(Offset::EvenQ, column, row));
        t.note(&Hex::from_doubled(Doubled::Width, column, row));
    });
    trials("round", 200, &|t| {
        let (q, r) = (t.number() as f32 / 64.0, t.number() as f32 / 64.0);
        t.note(&Hex::round(q, r));
    });
    trials("lines", 60, &|t| {
        let line = t.hex().checked_line_to(t.hex());
        t.note(&line.as_ref().map(|line| line.len()));
        t.note_each(line.into_iter().flatten().take(40));
    });
    trials("walks", 40, &|t| {
        let (center, way, radius) = (t.hex(), t.direction(), t.hex().q.unsigned_abs().into());
        t.note(&center.checked_range(radius).map(|range| range.len()));
        t.note_each(center.checked_range(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_ring(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_spiral(radius).into_iter().flatten().take(40));
        t.note_each(center.checked_ray(way, radius).into_iter().flatten().take(40));
        t.note_each(center.checked_wedge(way, radius).into_iter().flatten().take(40));
    });
    trials("spiral indices", 100, &|t| {
        let (hex, index) = (t.hex(), u64::from(t.number().unsigned_abs()) << t.below(5));
        t.note(&(hex.spiral_index(), Hex::from_spiral_index(index)));
        let mut spiral = Hex::ORIGIN.spiral(hex.q.unsigned_abs().min(32_767).into());
        for _ in 0..3 {
            t.note_each(spiral.nth(usize::from(hex.r as u16)).into_iter());
        }
    });
    // Its rows are shorter than an AVR's word, and a `Game`'s are not.
    board!(Narrow = rhombus(9, 9));
    board!(Game = rhombus(16, 5));
    sets::<Narrow>();
    sets::<Game>();
    trials("text", 1, &|t| {
        for text in ["Hex(q=-32768, r=300)", "2 -1 -1", "70000,1", "99999999999,1", "3;"] {
            t.note(&Hex::parse(black_box(text)));
        }
    });
}

fn sets<B: Board>() {
    trials("connects", 40, &|t| {
        let (open, from, to) = (t.set::<B>() & t.set(), t.tile::<B>(), t.tile::<B>());
        t.note(&(Terrain::new(&open).connects(from.into(), to.into()), from.distance(to)));
    });
    trials("wall bytes", 4, &|t| {
        let walls = t.walls::<B>();
        let bytes = walls.to_bytes();
        t.note_each(bytes.as_ref().iter());
        t.note(&(WallSet::from_bytes(bytes.as_ref()) == Ok(walls), B::FINGERPRINT));
    });
}

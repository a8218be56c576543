//! Counts the cycles of a product, and of each search on a board of radius 8.
#![no_std]
#![no_main]

use core::hint::black_box;

use avr::Arena;
use hex_core::{HexMap, HexSet, MotionCosts, Pose, Tile, dir, tile};

fn report<T>(name: &str, job: impl Fn() -> T) {
    let cycles = avr::chip::cycles_for(&|| {
        black_box(job());
    });
    avr::print_line(name, &[cycles as i32]);
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let open = &HexSet::<Arena>::from_fn(|tile| black_box(tile.index()) % 7 != 3);
    let (from, to) = black_box((tile!(Arena, 0, -8), tile!(Arena, 0, 8)));
    let middle = black_box(tile!(Arena, 1, 0));
    let costs = &black_box(HexMap::filled(2));
    let motion = black_box(MotionCosts { step: 2, turn: 3 });
    report("u8 * u8", || black_box(201_u8).wrapping_mul(black_box(203)));
    report("u16 * u16", || black_box(50_001_u16).wrapping_mul(black_box(50_003)));
    report("u32 * u32", || black_box(50_001_u32).wrapping_mul(black_box(50_003)));
    report("Tile::new", || Tile::<Arena>::new(black_box(hex_core::hex!(1, 2))));
    report("Tile::hex", || black_box(middle).hex());
    report("Tile::neighbor", || black_box(middle).neighbor(black_box(dir!(SE))));
    report("contains", || open.contains(black_box(middle)));
    report("flood", || open.flood(from));
    report("steps", || open.steps(from, to));
    report("path", || open.path(from, to));
    report("distances", || open.distances(HexSet::EMPTY.with(to)));
    report("field_of_view", || open.field_of_view(middle, black_box(99)));
    report("cheapest_path", || open.cheapest_path(from, to, costs));
    report("plan", || open.plan(Pose::new(from.hex(), dir!(W)), to, None, motion));
    avr::chip::halt()
}

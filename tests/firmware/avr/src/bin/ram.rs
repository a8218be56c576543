//! Measures the RAM of the one search and board that `SEARCH` and `RADIUS` name at build time.
#![no_std]
#![no_main]

use core::hint::black_box;

use hex_core::{HexMap, HexSet, MotionCosts, Pose, Terrain, Tile, WallSet, board, dir};

const SEARCH: Option<&str> = option_env!("SEARCH");
const RADIUS: u8 = match option_env!("RADIUS") {
    Some(text) => match u8::from_str_radix(text, 10) {
        Ok(radius) => radius,
        Err(_) => panic!("RADIUS is no number"),
    },
    None => 1,
};

board!(Arena = hexagon(RADIUS));

/// The arguments and the result count as stack. The pillars force turns, and cut nothing off.
fn search() {
    let open = &HexSet::<Arena>::from_fn(|tile| black_box(tile.index()) % 7 != 3);
    let (Some(from), Some(to)) = black_box((open.first(), open.nth(open.len() - 1))) else {
        panic!()
    };
    // Any bot turns tiles into positions and back.
    let (open, pose) = black_box((open, Pose::new(from.hex(), dir!(W))));
    keep(&Tile::<Arena>::new(pose.position));
    let costs = black_box(MotionCosts { step: 2, turn: 3 });
    let alone = |tile: Tile<Arena>| HexSet::EMPTY.with(tile);
    match SEARCH {
        Some("flood") => keep(&open.flood(from)),
        Some("steps") => keep(&open.steps(from, to)),
        Some("path") => keep(&open.path(from, to)),
        Some("WallSet::path") => keep(&WallSet::around(open.complement()).path(from, to)),
        Some("nearest") => keep(&open.nearest(from, alone(to))),
        Some("distances") => keep(&open.distances(alone(to))),
        Some("flow") => keep(&open.flow(alone(to))),
        Some("field_of_view") => keep(&open.field_of_view(from, black_box(99))),
        Some("neighbor_counts") => {
            keep(&Terrain::new(open).wrapping().neighbor_counts(*open).exactly(2))
        }
        Some("territories") => keep(&Terrain::new(open).territories(alone(from), alone(to))),
        Some("chokepoints") => keep(&Terrain::new(open).chokepoints()),
        Some("cheapest_path") => keep(&open.cheapest_path(from, to, black_box(&HexMap::filled(2)))),
        Some("plan") => keep(&open.plan(pose, to, None, costs)),
        _ => panic!(),
    }
}

fn keep<T>(result: &T) {
    black_box(result);
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    avr::print_line("ram", &avr::chip::ram_for(search).map(|bytes| bytes as i32));
    avr::chip::halt()
}

//! Runs errands between the desks of an office, by routes that the compiler has baked. It prints the
//! same on the host and on a Cortex-M0.
#![cfg_attr(target_os = "none", no_std, no_main)]

use hex_core::{HexSet, PackedRoutes, Terrain, Tile, board, hex_set, packed_routes, tile};
use oorandom::Rand32;
#[cfg(target_os = "none")]
use semihosting::println;

board!(Office = rectangle(32, 32));

const OPEN: HexSet<Office> = hex_set!(Office, include_str!("floor.hex")).complement();
const FLOOR: Terrain<Office> = Terrain::new(&OPEN);
const DOCK: Tile<Office> = tile!(Office, 0, 0);
const _: () = assert!(FLOOR.flood(DOCK).equals(OPEN), "a part of the office is shut off");

static ROUTES: PackedRoutes<Office> = packed_routes!(Office, FLOOR);

fn run_errands() {
    println!("the routes take {} bytes", ROUTES.bytes());
    let (mut here, mut dice) = (DOCK, Rand32::new(1));
    for _ in 0..20 {
        let desk = OPEN.nth(dice.rand_range(0..OPEN.len() as u32) as usize).unwrap();
        let (mut steps, mut digest) = (0, 0u32);
        while let Some(way) = ROUTES.step(here, desk) {
            here = FLOOR.neighbor(here, way).unwrap();
            (steps, digest) = (steps + 1, digest.wrapping_mul(7).wrapping_add(way.index() as u32));
        }
        assert_eq!(here, desk);
        println!("at {here} after {steps} steps, whose digest is {digest:08x}");
    }
}

#[cfg(target_os = "none")]
#[runtime::entry]
fn main() -> ! {
    run_errands();
    semihosting::process::exit(0)
}

#[cfg(not(target_os = "none"))]
fn main() {
    run_errands();
}

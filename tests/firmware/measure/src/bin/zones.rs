//! Prints the instructions and stack of a quadrilateral over a quarter of a 32 by 32 floor.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::Floor32;
use hex_core::{Cover, Layout, Point, Tile};
use measure::jobs;
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::process;

const ZONES: u32 = 100;
const COVERS: [Cover; 3] = [Cover::Touched, Cover::Centered, Cover::Whole];

/// A quadrilateral that holds 240 to 272 of the floor's 1,024 centers. Its corners are anywhere on the
/// floor, so it may be square, long and thin, concave or crossed.
fn quarter(layout: &Layout, dice: &mut Rand32) -> [Point; 4] {
    loop {
        let corners = [(); 4].map(|()| {
            let [column, row] = [(); 2].map(|()| dice.rand_range(0..32) as u16);
            let center = layout.to_point(Tile::<Floor32>::from_cell(column, row).unwrap().hex());
            layout
                .ahead(center.unwrap(), dice.rand_range(0..360) as i32, dice.rand_range(0..75))
                .unwrap()
        });
        if (240..=272).contains(&layout.cover::<Floor32>(&corners, Cover::Centered).len()) {
            return corners;
        }
    }
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Zones");
    let pointy = Layout::new(150).with_y_up();
    for (job, layout) in [("`cover`", pointy), ("`cover`, flat tops", pointy.with_flat_top())] {
        let (mut dice, mut meters) = (Rand32::new(1), [(); 3].map(|()| Meter::default()));
        for _ in 0..ZONES {
            let corners = quarter(&layout, &mut dice);
            for (meter, cover) in meters.iter_mut().zip(COVERS) {
                meter
                    .run(|| jobs::cover(black_box(&layout), black_box(&corners), black_box(cover)));
            }
        }
        meter::print_rows(job, &["`Touched`", "`Centered`", "`Whole`"], &meters);
    }
    process::exit(0)
}

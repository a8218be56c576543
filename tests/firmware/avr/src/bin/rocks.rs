//! Plans round rocks, all in one function. Its stack frame is large, so with the `mul` instruction
//! allowed it finds no plan at all.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::hint::black_box;

use avr::{Small, print_line};
use hex_core::{HexSet, MotionCosts, Pose, Tile, WallSet, dir};

avr::program!(rocks());

fn rocks() {
    let mut state = black_box(12345_u32);
    let mut below = |limit: u32| {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        state % limit
    };
    let (mut paths, mut plans) = (0, 0);
    for _ in 0..20 {
        let walls = WallSet::around(HexSet::<Small>::from_fn(|_| below(5) == 0));
        let mut tile = || Tile::from_index(below(Small::LEN as u32) as usize).unwrap();
        let (from, to) = (tile(), tile());
        let (pose, costs) = (Pose::new(from.hex(), dir!(E)), MotionCosts { step: 2, turn: 3 });
        if let Some(plan) = walls.plan(pose, to, Some(dir!(W)), costs) {
            black_box(plan.actions().len());
            plans += 1;
        }
        paths += i32::from(walls.steps(from, to).is_some());
    }
    print_line("paths and plans", &[paths, plans]);
    assert!(paths == plans);
}

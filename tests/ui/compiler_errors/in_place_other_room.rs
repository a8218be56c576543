// error: lifetime may not live long enough
#![allow(dead_code, unused)]

#[path = "../../../hex-core/src/support"]
mod support {
    pub mod in_place;
}

use support::in_place::{Filled, in_place};

fn unwritten(proof: Filled<'static, u8>) -> u8 {
    in_place!(|room| proof)
}

fn main() {}

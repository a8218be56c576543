//! Shared by the host's and the firmware's benchmarks.
#![no_std]

pub mod bare_floor;
pub mod bare_words;
pub mod buckets;
pub mod d_star_lite;
pub mod fleet;
pub mod levels;
pub mod near;
pub mod priced_a_star;
pub mod steps_and_turns;
pub mod table_a_star;
pub mod table_bfs;
pub mod win_test;

hex_core::board!(pub Radius8 = hexagon(8));
hex_core::board!(pub Floor32 = rectangle(32, 32));

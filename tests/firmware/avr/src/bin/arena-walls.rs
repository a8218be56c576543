//! Searches on a large hexagon with walls.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Arena;
use avr::searches::{Level, searches, sight};

avr::program!(searches(Level::<Arena>::walled), sight(Level::<Arena>::walled));

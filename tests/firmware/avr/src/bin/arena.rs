//! Sets and searches on a large hexagon.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Arena;
use avr::searches::{Level, searches, sight};
use avr::sets::sets;

avr::program!(sets::<Arena>(), searches(Level::<Arena>::open), sight(Level::<Arena>::open));

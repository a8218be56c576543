//! Searches on a rectangle with walls that wraps from east to west.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::searches::{Level, searches};

avr::program!(searches(|level: &Level<Strip>| level.walled().wrapping_east_west()));

//! The searches with prices, on the terrain of `strip-walls-seams`.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::searches::{Level, priced};

avr::program!(priced(|level: &Level<Strip>| level.walled().wrapping_east_west()));

//! The searches with prices, on the terrain of `small-seams`.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Small;
use avr::searches::{Level, priced};

avr::program!(priced(|level: &Level<Small>| level.open().wrapping()));

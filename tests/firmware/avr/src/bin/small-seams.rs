//! Searches on a hexagon that wraps all round.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Small;
use avr::searches::{Level, searches};

avr::program!(searches(|level: &Level<Small>| level.open().wrapping()));

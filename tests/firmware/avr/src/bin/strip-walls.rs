//! Searches on a long rectangle with walls.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::searches::{Level, searches, sight};

avr::program!(searches(Level::<Strip>::walled), sight(Level::<Strip>::walled));

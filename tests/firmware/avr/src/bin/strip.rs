//! Searches on a long rectangle.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::searches::{Level, searches, sight};

avr::program!(searches(Level::<Strip>::open), sight(Level::<Strip>::open));

//! Searches on a small hexagon with walls.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Small;
use avr::searches::{Level, searches, sight};

avr::program!(searches(Level::<Small>::walled), sight(Level::<Small>::walled));

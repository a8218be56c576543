//! Searches on a triangle with walls.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Wedge;
use avr::searches::{Level, searches, sight};

avr::program!(searches(Level::<Wedge>::walled), sight(Level::<Wedge>::walled));

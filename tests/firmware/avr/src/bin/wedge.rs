//! Sets and searches on a triangle.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Wedge;
use avr::searches::{Level, searches, sight};
use avr::sets::sets;

avr::program!(sets::<Wedge>(), searches(Level::<Wedge>::open), sight(Level::<Wedge>::open));

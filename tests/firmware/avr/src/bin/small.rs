//! Sets and searches on a small hexagon.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Small;
use avr::searches::{Level, searches, sight};
use avr::sets::sets;

avr::program!(sets::<Small>(), searches(Level::<Small>::open), sight(Level::<Small>::open));

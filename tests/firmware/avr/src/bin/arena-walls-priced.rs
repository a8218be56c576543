//! The searches with prices, on the terrain of `arena-walls`.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Arena;
use avr::searches::{Level, priced};

avr::program!(priced(Level::<Arena>::walled));

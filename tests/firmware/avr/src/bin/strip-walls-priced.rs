//! The searches with prices, on the terrain of `strip-walls`.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::searches::{Level, priced};

avr::program!(priced(Level::<Strip>::walled));

//! The searches with prices, on the terrain of `wedge-walls`.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Wedge;
use avr::searches::{Level, priced};

avr::program!(priced(Level::<Wedge>::walled));

//! Sets on a long rectangle. They would not fit in flash beside its searches.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Strip;
use avr::sets::sets;

avr::program!(sets::<Strip>());

//! Links the logging of what `VALUE` names at build time, so that its flash can be told from the rest.
#![no_std]
#![no_main]

use core::hint::black_box;

use hex_core::{
    BytesError, ParseDirectionError, ParseHexError, PictureError, PitchError, RouteError,
};
use {cortex_m as _, defmt_semihosting as _};

const VALUE: Option<&str> = option_env!("VALUE");

fn link<T: defmt::Format>() {
    black_box((|value| defmt::println!("{}", value)) as fn(&T));
}

#[runtime::entry]
fn main() -> ! {
    link::<u32>();
    if let Some("picture_error" | "errors") = VALUE {
        link::<PictureError>();
    }
    if let Some("errors") = VALUE {
        link::<BytesError>();
        link::<ParseDirectionError>();
        link::<ParseHexError>();
        link::<PitchError>();
        link::<RouteError>();
    }
    semihosting::process::exit(0)
}

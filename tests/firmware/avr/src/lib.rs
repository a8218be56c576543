//! What the AVR programs share: seeded trials, and a console, which on the host is standard output.
//!
//! Every program in `bin` but `ram`, `cycles` and `progmem` prints the library's answers, and an AVR must print
//! what the host does. They are many because one would not fit the chip's flash.
#![cfg_attr(target_arch = "avr", no_std, feature(asm_experimental_arch))]

#[cfg(target_arch = "avr")]
pub mod chip;
#[cfg(target_arch = "avr")]
mod limits;
pub mod searches;
pub mod sets;
pub mod trial;

// Few words and many, rows shorter and longer than a word, and each shape.
hex_core::board!(pub Small = hexagon(4));
hex_core::board!(pub Arena = hexagon(8));
hex_core::board!(pub Strip = rectangle(35, 4));
hex_core::board!(pub Wedge = triangle(11));

/// Declares a `main` that makes these calls, for the chip and for the host.
#[macro_export]
macro_rules! program {
    ($($call:expr),+ $(,)?) => {
        #[cfg_attr(target_arch = "avr", unsafe(no_mangle))]
        fn main() {
            $($call;)+
            $crate::print_line("finished", &[]);
            #[cfg(target_arch = "avr")]
            $crate::chip::halt()
        }
    };
}

#[cfg(target_arch = "avr")]
use chip::send;

#[cfg(not(target_arch = "avr"))]
fn send(byte: u8) {
    print!("{}", byte as char);
}

/// Runs `job`. On the chip it panics if the statics take more than `bytes`, or the stack meets them.
pub fn with_statics_of(bytes: usize, job: fn()) {
    #[cfg(target_arch = "avr")]
    assert!(chip::ram_for(job)[0] <= bytes);
    #[cfg(not(target_arch = "avr"))]
    {
        _ = bytes;
        job();
    }
}

/// Prints a line without `core::fmt`, which would take flash and RAM from what is under test.
#[inline(never)]
pub fn print_line(label: &str, numbers: &[i32]) {
    label.bytes().for_each(send);
    for number in numbers {
        send(b' ');
        if *number < 0 {
            send(b'-');
        }
        send_digits(number.unsigned_abs());
    }
    send(b'\n');
}

fn send_digits(number: u32) {
    if number >= 10 {
        send_digits(number / 10);
    }
    send(b'0' + (number % 10) as u8);
}

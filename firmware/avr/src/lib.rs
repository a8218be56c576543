//! What the AVR programs share: a console, which on the host is standard output.
#![cfg_attr(target_arch = "avr", no_std, feature(asm_experimental_arch))]

#[cfg(target_arch = "avr")]
pub mod chip;
#[cfg(target_arch = "avr")]
mod limits;

#[cfg(target_arch = "avr")]
use chip::send;

#[cfg(not(target_arch = "avr"))]
fn send(byte: u8) {
    print!("{}", byte as char);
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

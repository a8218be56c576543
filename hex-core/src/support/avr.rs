//! Keeps the `mul` instruction out of AVR programs, since LLVM's AVR backend can lose its result.
//!
//! `mul` leaves its low byte in r0, where the backend may keep it until it is used. To reach more
//! than 63 bytes into a stack frame, the backend later adds code that saves the status register in
//! r0. Indexing an array multiplies, and inlining decides the frame, so no way of writing the
//! library is safe.
#![allow(unsafe_code, reason = "the compiler calls these functions by their symbols")]

#[cfg(target_feature = "mul")]
compile_error!(
    "on an AVR, the compiler can lose the result of a `mul` instruction, and searches then give \
     wrong answers: add \"-Ctarget-feature=-mul\" to `rustflags` in .cargo/config.toml"
);

// Every AVR has one of these, so a compiler that shows neither would not show `mul`.
#[cfg(not(any(target_feature = "lpm", target_feature = "tinyencoding")))]
compile_error!(
    "on an AVR, the compiler can lose the result of a `mul` instruction, and this one does not \
     tell whether that is turned off: use a nightly Rust of 1.95 or later"
);

// SAFETY: this is libgcc's signature, on every AVR, and it takes any numbers.
unsafe extern "C" {
    safe fn __mulsi3(a: u32, b: u32) -> u32;
}

/// Without `mul` the compiler calls this and the next, which libgcc lacks for chips that have it.
/// Neither can use `*`, which would compile to a call of itself.
#[unsafe(no_mangle)]
extern "C" fn __mulhi3(a: u16, b: u16) -> u16 {
    __mulsi3(a as u32, b as u32) as u16
}

#[unsafe(no_mangle)]
extern "C" fn __mulqi3(a: u8, b: u8) -> u8 {
    __mulsi3(a as u32, b as u32) as u8
}

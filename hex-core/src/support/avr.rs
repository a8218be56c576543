//! Keeps the `mul` instruction out of AVR programs, since LLVM's AVR backend can lose its result.
//!
//! `mul` leaves its low byte in r0, where the backend may keep it until it is used. To reach more
//! than 63 bytes into a stack frame, the backend later adds code that saves the status register in
//! r0. Indexing an array multiplies, and inlining decides the frame, so no way of writing the
//! library is safe.
//!
//! ```text
//! muls r24, r25    ; the product is in r0
//! in   r0, SREG    ; and now it is lost
//! adiw r28, 38
//! std  Y+62, r0
//! ```

#[cfg(target_feature = "mul")]
compile_error!(
    "on an AVR, the compiler can lose the result of a `mul` instruction, and searches then give \
     wrong answers: add \"-Ctarget-feature=-mul\" to `rustflags` in .cargo/config.toml"
);

// Every AVR has one of these, so a compiler that shows neither would not show `mul`.
#[cfg(not(any(target_feature = "lpm", target_feature = "tinyencoding")))]
compile_error!(
    "on an AVR, the compiler can lose the result of a `mul` instruction, and a Rust before 1.95 \
     does not tell whether that is turned off: set `channel = \"nightly-2026-05-20\"` or later in \
     rust-toolchain.toml, and add \"-Ctarget-feature=-mul\" to `rustflags` in .cargo/config.toml"
);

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
//!
//! Without `mul` the compiler calls the two functions below, which libgcc has only for chips that
//! lack the instruction. They are weak, so that a program may hold others of the same names. They
//! are in assembly because C code for those chips expects them to change only r0 and r21 to r25.
#![allow(unsafe_code, reason = "the compiler calls these functions by their symbols")]

use core::arch::asm;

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

/// One turn of the loop for each bit of `b`, which is where the compiler puts a constant.
#[unsafe(no_mangle)]
#[linkage = "weak"]
extern "C" fn __mulhi3(a: u16, b: u16) -> u16 {
    let product: u16;
    // SAFETY: it changes only the flags, the registers that it names, and r0, as any `asm!` may.
    unsafe {
        asm!(
            "mov r0, r24",
            "mov r21, r25",
            "clr r24",
            "clr r25",
            "2: lsr r23",
            "ror r22",
            "brcc 3f",
            "add r24, r0",
            "adc r25, r21",
            "3: lsl r0",
            "rol r21",
            "subi r22, 0",
            "sbci r23, 0",
            "brne 2b",
            inout("r25r24") a => product,
            inout("r23r22") b => _,
            out("r21") _,
            options(pure, nomem, nostack),
        );
    }
    product
}

#[unsafe(no_mangle)]
#[linkage = "weak"]
extern "C" fn __mulqi3(a: u8, b: u8) -> u8 {
    let product: u8;
    // SAFETY: as above.
    unsafe {
        asm!(
            "mov r0, r24",
            "clr r24",
            "2: sbrc r22, 0",
            "add r24, r0",
            "lsl r0",
            "lsr r22",
            "brne 2b",
            inout("r24") a => product,
            inout("r22") b => _,
            options(pure, nomem, nostack),
        );
    }
    product
}

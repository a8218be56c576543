//! The two functions that the compiler calls to multiply, on an AVR that may not use `mul`.
//!
//! libgcc has them only for chips that lack the instruction. They are weak, so that a program may hold
//! others of the same names. They are in assembly because C code for those chips expects them to
//! change only r0 and r21 to r25.
// The reduced core has no r0 and no `mul`, so there libgcc's functions serve.
#![cfg(not(target_feature = "tinyencoding"))]
#![allow(unsafe_code, reason = "the compiler calls these functions by their symbols")]

use core::arch::asm;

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

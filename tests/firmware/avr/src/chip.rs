//! The registers and memory of an ATmega under simavr.

use core::arch::asm;
use core::hint::black_box;

const UART_STATUS: *mut u8 = 0xc0 as *mut u8;
const UART_CONTROL: *mut u8 = 0xc1 as *mut u8;
const UART_DATA: *mut u8 = 0xc6 as *mut u8;
const READY: u8 = 1 << 5;
const TRANSMIT: u8 = 1 << 3;
const TIMER_CONTROL: *mut u8 = 0x81 as *mut u8;
const TIMER_COUNT: *const u8 = 0x84 as *const u8;
const EVERY_CYCLE: u8 = 1;
const EVERY_1024_CYCLES: u8 = 5;
const STACK_POINTER: *const u16 = 0x5d as *const u16;
const RAM_START: usize = 0x100;
const PAINT: u8 = 0xc5;

unsafe extern "C" {
    /// The end of the statics.
    static mut __heap_start: u8;
    /// The last byte of RAM.
    static __stack: u8;
}

pub(crate) fn send(byte: u8) {
    // SAFETY: these are the registers of UART 0, which nothing else uses.
    unsafe {
        UART_CONTROL.write_volatile(TRANSMIT);
        while UART_STATUS.read_volatile() & READY == 0 {}
        UART_DATA.write_volatile(byte);
    }
}

/// simavr exits on a sleep that nothing can end.
pub fn halt() -> ! {
    loop {
        // SAFETY: neither instruction touches memory.
        unsafe { asm!("cli", "sleep") }
    }
}

/// Runs `job`, and gives the bytes of the program's statics and of its stack at the deepest.
#[inline(never)]
pub fn ram_for(job: fn()) -> [usize; 2] {
    let bottom = &raw mut __heap_start;
    let mut byte = bottom;
    // SAFETY: nothing lives between the statics and the stack pointer, and no interrupt is on.
    unsafe {
        while (byte as usize) < STACK_POINTER.read_volatile() as usize {
            byte.write_volatile(PAINT);
            byte = byte.add(1);
        }
        black_box(job)();
        byte = bottom;
        while byte.read_volatile() == PAINT {
            byte = byte.add(1);
        }
    }
    assert!(byte > bottom);
    [bottom as usize - RAM_START, &raw const __stack as usize + 1 - byte as usize]
}

/// The cycles that `job` takes, less those of an empty one. It runs twice, since the timer has 16
/// bits: once to count whole laps, and once to count the rest.
pub fn cycles_for(job: &dyn Fn()) -> u32 {
    let rough = u32::from(ticks(EVERY_1024_CYCLES, job)) * 1024;
    let rest = ticks(EVERY_CYCLE, job).wrapping_sub(ticks(EVERY_CYCLE, &|| ()));
    rough.wrapping_add_signed((rest.wrapping_sub(rough as u16) as i16).into())
}

#[inline(never)]
fn ticks(clock: u8, job: &dyn Fn()) -> u16 {
    // SAFETY: these are the registers of timer 1, which nothing else uses. Reading the low byte
    // holds the high one.
    unsafe {
        let now = || u16::from_le_bytes([0, 1].map(|byte| TIMER_COUNT.add(byte).read_volatile()));
        TIMER_CONTROL.write_volatile(clock);
        let start = now();
        black_box(job)();
        now().wrapping_sub(start)
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    crate::print_line("panicked", &[]);
    halt()
}

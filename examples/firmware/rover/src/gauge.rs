//! Measures running firmware: instructions by SysTick, and stack by painting.

use core::hint::black_box;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cortex_m::peripheral::SYST;
use cortex_m::{interrupt, register::msp};

use crate::PERIOD;

const PAINT: u32 = 0x5afe_57ac;
const RAM_START: usize = 0x2000_0000;
const RAM_END: usize = RAM_START + 16 * 1024;
/// Painting all free RAM for each call would be slow. A call that uses this much fails its limit.
const WINDOW: usize = crate::MOST_TICK_STACK + 64;

/// The lowest address that the stack had reached when it was painted over.
static LOWEST: AtomicUsize = AtomicUsize::new(RAM_END);

/// The most instructions and stack of some calls.
#[derive(Clone, Copy)]
pub struct Worst {
    pub instructions: u32,
    pub stack: usize,
}

impl Worst {
    pub const NONE: Self = Self { instructions: 0, stack: 0 };

    /// Runs `job`, which must take less than a period, and returns its instructions. They include
    /// the few that call it and read the timer.
    #[inline(never)]
    pub fn measure(&mut self, job: &mut dyn FnMut()) -> u32 {
        interrupt::free(|_| {
            let top = msp::read() as usize;
            LOWEST.store(LOWEST.load(Relaxed).min(lowest_used(top - WINDOW)), Relaxed);
            paint(top - WINDOW);
            let before = SYST::get_current();
            black_box(job)();
            let ticks = (before + PERIOD - SYST::get_current()) % PERIOD;
            // Under QEMU's `-icount shift=6`, an instruction is 1.024 ticks.
            let instructions = ticks * 1000 / 1024;
            self.instructions = self.instructions.max(instructions);
            self.stack = self.stack.max(top - lowest_used(top - WINDOW));
            instructions
        })
    }
}

/// Call this first, so that [`ram`] can tell how deep the stack has been.
pub fn paint_free_ram() {
    interrupt::free(|_| paint(cortex_m_rt::heap_start() as usize));
}

/// The bytes of statics, and the most of stack since [`paint_free_ram`].
pub fn ram() -> (usize, usize) {
    let statics_end = cortex_m_rt::heap_start() as usize;
    let lowest = lowest_used(statics_end).min(LOWEST.load(Relaxed));
    assert!(lowest > statics_end, "the stack overflowed");
    (statics_end - RAM_START, RAM_END - lowest)
}

/// Paints from `bottom` up to the stack pointer. Interrupts must be off.
#[inline(always)]
fn paint(bottom: usize) {
    let (mut word, top) = (bottom as *mut u32, msp::read() as *mut u32);
    while word < top {
        // SAFETY: nothing lives between the statics and the stack pointer.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }
}

/// The first address from `bottom` up that is no longer painted.
#[inline(always)]
fn lowest_used(bottom: usize) -> usize {
    let mut address = bottom;
    // SAFETY: it is RAM, and no other code is running.
    while address < RAM_END && unsafe { (address as *const u32).read_volatile() } == PAINT {
        address += 4;
    }
    address
}

//! Counts a call's instructions with SysTick, and its stack by painting.

use core::hint::black_box;

use cortex_m::peripheral::{SYST, syst::SystClkSource};

const PAINT: u32 = 0xc0ff_ee00;
const TICKS: u32 = 1 << 24;

unsafe extern "C" {
    /// The end of the statics, below which the stack must not grow.
    static mut __sheap: u32;
}

pub fn start() {
    // SAFETY: nothing else uses the timer.
    let mut timer: SYST = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(TICKS - 1);
    timer.clear_current();
    timer.enable_counter();
}

/// The mean instructions and the most stack of some calls.
#[derive(Default)]
pub struct Meter {
    ticks: u64,
    calls: u64,
    pub stack: usize,
}

impl Meter {
    /// Measures `job`, whose result counts as stack, and runs it again to return that result.
    pub fn run<T>(&mut self, job: impl Fn() -> T) -> T {
        let (idle, _) = measure(&|| ());
        let (ticks, stack) = measure(&|| _ = black_box(&job()));
        self.ticks += u64::from(ticks - idle);
        self.calls += 1;
        self.stack = self.stack.max(stack);
        job()
    }

    pub fn instructions(&self) -> u64 {
        self.ticks * 1000 / 1024 / self.calls
    }
}

#[inline(never)]
fn measure(job: &dyn Fn()) -> (u32, usize) {
    let (bottom, top): (*mut u32, *mut u32) =
        (&raw mut __sheap, cortex_m::register::msp::read() as *mut u32);
    let mut word: *mut u32 = bottom;
    // SAFETY: nothing lives between the statics and the stack pointer, and no interrupt is on.
    unsafe {
        while word < top {
            word.write_volatile(PAINT);
            word = word.add(1);
        }
    }
    let before: u32 = SYST::get_current();
    black_box(job)();
    let ticks: u32 = before.wrapping_sub(SYST::get_current()) % TICKS;
    word = bottom;
    // SAFETY: as above.
    unsafe {
        while word < top && word.read_volatile() == PAINT {
            word = word.add(1);
        }
    }
    assert!(word > bottom, "the stack overflowed");
    (ticks, top as usize - word as usize)
}

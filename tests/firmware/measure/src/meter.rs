//! Counts a call's instructions with SysTick, and its stack by painting.

use core::hint::black_box;

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use oorandom::Rand32;
use semihosting::println;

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

/// The mean and the most instructions of some calls, and the most stack.
#[derive(Default)]
pub struct Meter {
    ticks: u64,
    most_ticks: u64,
    calls: u64,
    pub stack: usize,
}

impl Meter {
    /// Measures `job`, whose result counts as stack, and runs it again to return that result.
    pub fn run<T>(&mut self, job: impl Fn() -> T) -> T {
        self.record(&mut || _ = black_box(&job()));
        job()
    }

    /// Measures a `job` that cannot be repeated.
    pub fn once<T>(&mut self, mut job: impl FnMut() -> T) -> T {
        let mut result = None;
        self.record(&mut || result = Some(job()));
        result.unwrap()
    }

    /// `once`, without the stack, which takes far longer to measure than a short call to run.
    pub fn count<T>(&mut self, mut job: impl FnMut() -> T) -> T {
        let mut result = None;
        let idle = count_ticks(&mut || ());
        let ticks = u64::from(count_ticks(&mut || result = Some(job())) - idle);
        self.add_calls(&Self { ticks, most_ticks: ticks, calls: 1, stack: 0 });
        result.unwrap()
    }

    fn record(&mut self, job: &mut dyn FnMut()) {
        let idle = count_ticks(&mut || ());
        let (ticks, stack) = measure(job);
        let ticks = u64::from(ticks - idle);
        self.add_calls(&Self { ticks, most_ticks: ticks, calls: 1, stack });
    }

    pub fn add_calls(&mut self, other: &Self) {
        self.ticks += other.ticks;
        self.most_ticks = self.most_ticks.max(other.most_ticks);
        self.calls += other.calls;
        self.stack = self.stack.max(other.stack);
    }

    pub fn add_as_one_call(&mut self, other: &Self) {
        self.add_calls(&Self { most_ticks: other.ticks, calls: 1, ..*other });
    }

    pub fn instructions(&self) -> u64 {
        self.ticks * 1000 / 1024 / self.calls
    }

    pub fn worst(&self) -> u64 {
        self.most_ticks * 1000 / 1024
    }
}

/// Begins the table that has this heading in docs/reference/performance.md.
pub fn print_heading(heading: &str) {
    println!("\n### {heading}\n\n| job | code | mean | worst | stack, B |");
    println!("| --- | --- | ---: | ---: | ---: |");
}

/// Rows of a table: the job, the code, its mean and worst instructions, and its stack.
pub fn print_rows(job: &str, names: &[&str], meters: &[Meter]) {
    for (name, meter) in names.iter().zip(meters) {
        println!(
            "| {job} | {name} | {} | {} | {} |",
            meter.instructions(),
            meter.worst(),
            meter.stack
        );
    }
}

/// Runs `case` on 32 seeded inputs, with a meter for each of `codes`.
#[inline(never)]
pub fn compare(job: &str, codes: &[&str], case: fn(&mut [Meter; 2], &mut Rand32)) {
    let (mut meters, mut dice) = (Default::default(), Rand32::new(1));
    (0..32).for_each(|_| case(&mut meters, &mut dice));
    print_rows(job, codes, &meters);
}

#[inline(always)]
fn count_ticks(job: &mut dyn FnMut()) -> u32 {
    let before: u32 = SYST::get_current();
    black_box(job)();
    before.wrapping_sub(SYST::get_current()) % TICKS
}

#[inline(never)]
fn measure(job: &mut dyn FnMut()) -> (u32, usize) {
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
    let ticks = count_ticks(job);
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

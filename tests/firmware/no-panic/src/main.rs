//! Calls everything that promises not to panic, on input that the optimizer cannot see. The panic
//! handler calls a symbol that does not exist, so this links only if no call can reach it.
#![no_std]
#![no_main]

/// Calls each function with opaque arguments, and keeps its result.
macro_rules! call {
    ($($function:expr => ($($argument:tt),*);)*) => {$({
        // A function of its own, so that no call is optimized with knowledge of another.
        let call: fn() = || crate::keep($function($(call!(@ $argument)),*));
        core::hint::black_box(call);
    })*};
    (@ _) => { crate::opaque() };
}

mod boards;
mod grid;
mod searches;
mod tables;

use core::hint::black_box;

use hex_core::board;

// The library chooses code by a board's constants. Each of these reaches some that the others do not.
board!(Arena = hexagon(8)); // rows shorter than a word
board!(Floor = rectangle(32, 4)); // staggered rows that fill their word
board!(Broad = hexagon(16)); // rows of two words, and wide gaps
board!(Wide = rectangle(70, 4, even)); // steps of more than two words
board!(Long = rhombus(300, 2)); // rows too long to flood by
board!(Slanted = rhombus(5, 9));
board!(Wedge = flat triangle(14));
board!(Field = flat rectangle(7, 5, even));
board!(Moat = from hex_core::Hex::ORIGIN.ring(3)); // holes, and few enough words to grow whole

/// Any value at all. The program is linked and never run.
fn opaque<T>() -> T {
    // SAFETY: never executed.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

fn keep<T>(value: T) {
    black_box(&value);
}

fn link_all() {
    grid::link();
    boards::link::<Arena>();
    boards::link::<Broad>();
    boards::link::<Wide>();
    boards::link::<Wedge>();
    boards::link::<Moat>();
    tables::link::<Arena>();
    tables::link::<Wide>();
    tables::link::<Field>();
    tables::link::<Moat>();
    searches::link::<Arena, false, false>();
    searches::link::<Arena, true, true>();
    searches::link::<Floor, false, false>();
    searches::link::<Floor, true, false>();
    searches::link::<Floor, false, true>();
    searches::link::<Long, false, false>();
    searches::link::<Field, true, true>();
    searches::link_priced::<Arena, hex_core::OneWay, false, false>();
    searches::link_priced::<Field, hex_core::OneWay, true, true>();
    searches::link_states::<Arena, 600>();
    searches::link_states::<Long, 1>();
    searches::link_states::<Floor, 65_535>();
    searches::link_sight::<Arena>();
    searches::link_sight::<Wide>();
    boards::link_grids::<Wide>();
    boards::link_grids::<Field>();
    boards::link_wrapping::<Arena>();
    boards::link_wrapping::<Wide>();
    boards::link_wrapping::<Slanted>();
}

#[runtime::entry]
fn main() -> ! {
    if cfg!(feature = "control") {
        call! { hex_core::Hex::neighbor => (_, _); }
    } else {
        link_all();
    }
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn this_program_can_panic(info: *const ()) -> !;
    }
    // Using `info` keeps the place of each panic in the LLVM IR, for whoever has to find it.
    this_program_can_panic(core::ptr::from_ref(info).cast())
}

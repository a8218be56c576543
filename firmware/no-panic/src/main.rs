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

use core::hint::black_box;

use hex_core::board;

// Each reaches code that the others do not.
board!(Arena = hexagon(8)); // stepped whole
board!(Windowed = hexagon(14)); // narrow rows in a window
board!(Banded = hexagon(16)); // the band search, wide rows, and wide gaps
board!(Wide = rectangle(40, 22));
board!(Slanted = rhombus(5, 9));
board!(Wedge = flat triangle(14));
board!(Field = flat rectangle(7, 5, even));
board!(Moat = from hex_core::Hex::ORIGIN.ring(3));

/// Any value at all. The program is linked and never run.
fn opaque<T>() -> T {
    // SAFETY: never executed.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

fn keep<T>(value: T) {
    black_box(&value);
}

#[runtime::entry]
fn main() -> ! {
    grid::link();
    boards::link::<Arena>();
    boards::link::<Windowed>();
    boards::link::<Banded>();
    boards::link::<Wide>();
    boards::link::<Wedge>();
    boards::link::<Moat>();
    boards::link_grids::<Wide>();
    boards::link_grids::<Field>();
    boards::link_wrapping::<Arena>();
    boards::link_wrapping::<Wide>();
    boards::link_wrapping::<Slanted>();
    #[cfg(feature = "control")]
    call! { hex_core::Hex::neighbor => (_, _); }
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

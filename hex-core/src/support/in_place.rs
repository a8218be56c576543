//! A large answer that is built where its caller wants it.
//!
//! A local that has been borrowed is copied when it is returned, which for a board's worth of bytes
//! can cost more than the search. The compiler leaves the copy out only if one call writes it all.
//! So a search `x` with a large answer is `in_place!` around a function `x_in`, which does the work.
#![allow(unsafe_code, reason = "nothing may be stored in the room before that call")]

use core::marker::PhantomData;
use core::mem::MaybeUninit;

/// A lifetime that cannot be shortened or lengthened, and so names one room.
type Brand<'a> = PhantomData<fn(&'a ()) -> &'a ()>;

/// Room for a `T`.
pub(crate) struct Room<'a, T>(&'a mut MaybeUninit<T>, Brand<'a>);

/// Proof that the room with this lifetime has been filled.
pub(crate) struct Filled<'a, T>(pub(crate) &'a mut T, Brand<'a>);

impl<'a, T> Room<'a, T> {
    /// # Safety
    /// Only `in_place!` may call this. A room from elsewhere could have the lifetime of another.
    #[inline]
    pub(crate) const unsafe fn new(room: &'a mut MaybeUninit<T>) -> Self {
        Self(room, PhantomData)
    }

    #[inline]
    pub(crate) const fn fill(self, value: T) -> Filled<'a, T>
    where
        T: Copy,
    {
        let place: *mut T = self.0.as_mut_ptr();
        // SAFETY: the room is borrowed for `'a`, and nothing is dropped. Unoptimized, `MaybeUninit::write` would make copies.
        unsafe {
            *place = value;
            Filled(&mut *place, PhantomData)
        }
    }
}

/// Compiles only if `call` gives the proof of whichever room it is given, and so must fill it.
pub(crate) const fn require_proof<T>(
    _room: &MaybeUninit<T>,
    call: impl for<'a> FnOnce(Room<'a, T>) -> Filled<'a, T>,
) -> ! {
    core::mem::forget(call);
    panic!("this is only compiled")
}

/// The value that `$call` puts in its `$room`. It must not be inlined, and returns that `Filled`.
macro_rules! in_place {
    (|$room:ident| $call:expr) => {{
        let mut value = core::mem::MaybeUninit::uninit();
        // A const fn cannot call a closure, but its type is checked all the same.
        if const { false } {
            $crate::support::in_place::require_proof(&value, |$room| $call);
        }
        #[allow(unsafe_code, reason = "see the module")]
        // SAFETY: this is `in_place!`.
        let $room = unsafe { $crate::support::in_place::Room::new(&mut value) };
        _ = $call;
        #[allow(unsafe_code, reason = "see the module")]
        // SAFETY: the call has filled the room. Unoptimized, `assume_init` would copy it twice.
        unsafe {
            value.as_ptr().read()
        }
    }};
}

pub(crate) use in_place;

/// `.ci/check-unsafe` runs this under Miri. The proofs that must not compile are in `tests/ui`.
#[cfg(test)]
mod tests {
    use super::{Filled, Room};

    #[test]
    fn the_value_is_what_the_call_left() {
        fn count(room: Room<'_, [u32; 3]>) -> Filled<'_, [u32; 3]> {
            let filled = room.fill([1; 3]);
            filled.0[2] += 1;
            filled
        }
        assert_eq!(in_place!(|room| count(room)), [1, 1, 2]);
    }
}

//! A large answer that is built where its caller wants it.
//!
//! A local that has been borrowed is copied when it is returned, which for a board's worth of bytes
//! can cost more than the search. The compiler leaves the copy out only if one call writes it all.
//! So a search `x` with a large answer is `in_place!` round a function `x_in`, which does the work.
#![allow(unsafe_code, reason = "nothing may be stored in the room before that call")]

use core::mem::MaybeUninit;

/// Room for a `T`. Only `in_place!` makes one.
pub(crate) struct Room<'a, T>(&'a mut MaybeUninit<T>);

/// Proof that a room has been filled.
pub(crate) struct Filled<'a, T>(pub(crate) &'a mut T, ());

impl<'a, T> Room<'a, T> {
    #[inline]
    pub(crate) const fn new(room: &'a mut MaybeUninit<T>) -> Self {
        Self(room)
    }

    #[inline]
    pub(crate) const fn fill(self, value: T) -> Filled<'a, T> {
        Filled(self.0.write(value), ())
    }
}

/// The value that `$call` puts in its `$room`. It must not be inlined, and returns that `Filled`.
macro_rules! in_place {
    (|$room:ident| $call:expr) => {{
        let mut value = core::mem::MaybeUninit::uninit();
        let $room = $crate::support::in_place::Room::new(&mut value);
        let _: $crate::support::in_place::Filled<'_, _> = $call;
        #[allow(unsafe_code, reason = "see the module")]
        // SAFETY: the call was given one room, so its proof is of that one.
        unsafe {
            value.assume_init()
        }
    }};
}

pub(crate) use in_place;

/// `.ci/check-unsafe` runs this under Miri.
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

//! Tests that cannot fail, and are there only so that the compiler leaves out a bounds check and its
//! panic. Were one to fail, the answer would be silently wrong, so debug builds assert them.
//!
//! They are macros because const evaluation pays for calls.

/// A condition that always holds, for an `if`.
macro_rules! surely {
    ($holds:expr) => {{
        let holds: bool = $holds;
        debug_assert!(holds, "a bug in hex-core: an index is out of bounds");
        holds
    }};
}

/// An `$index` that is always below `$len`.
macro_rules! below {
    ($index:expr, $len:expr) => {{
        let index: usize = $index;
        if $crate::support::invariant::surely!(index < $len) { index } else { $len - 1 }
    }};
}

/// The element at an `$index` that is always inside the `$slice`. `$neutral` is never its value.
macro_rules! element {
    ($slice:expr, $index:expr, $neutral:expr) => {{
        let index: usize = $index;
        if $crate::support::invariant::surely!(index < $slice.len()) {
            $slice[index]
        } else {
            $neutral
        }
    }};
}

pub(crate) use {below, element, surely};

#[cfg(all(test, debug_assertions))]
mod tests {
    #[test]
    #[should_panic = "a bug in hex-core"]
    fn a_clamp_does_not_hide_a_wrong_index() {
        _ = below!(core::hint::black_box(3), 3);
    }
}

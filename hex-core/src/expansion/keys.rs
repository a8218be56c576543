//! What lets `table!(from list, ..)` take any list in a const, where traits cannot be called.

use crate::pattern::{Orientations, Pattern};

#[diagnostic::on_unimplemented(
    message = "expected an array, a slice or a pattern's orientations, found `{Self}`",
    label = "this must be a list, such as `HexDirection::ALL`",
    note = "`hexes!(walk)` makes an array of a walk"
)]
pub trait List {
    /// `Keys<Self>`, but unknown when the bound fails, so that the mistake gives one error.
    type Checked;
}

#[derive(Debug)]
pub struct Keys<L>(L);

pub const fn keys<L: List<Checked = Keys<L>>>(list: L) -> L::Checked {
    Keys(list)
}

macro_rules! lists {
    ($(impl[$($generics:tt)*] $list:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> List for $list {
            type Checked = Keys<Self>;
        }

        impl<$($generics)*> Keys<$list> {
            #[must_use]
            pub const fn array_len(self) -> usize {
                self.0.len()
            }
        }
    )*};
}

lists! {
    impl[K: Copy, const N: usize] [K; N];
    impl[K: Copy, const N: usize] &[K; N];
    impl[K: Copy] &[K];
    impl[const N: usize] Orientations<N>;
}

macro_rules! slices {
    ($(impl[$($generics:tt)*] $list:ty;)*) => {$(
        impl<$($generics)*> Keys<$list> {
            #[must_use]
            pub const fn into_array<const LEN: usize>(self) -> [K; LEN] {
                *self.0.first_chunk().expect("the length is the list's")
            }
        }
    )*};
}

slices! {
    impl[K: Copy, const N: usize] [K; N];
    impl[K: Copy, const N: usize] &[K; N];
    impl[K: Copy] &[K];
}

impl<const N: usize> Keys<Orientations<N>> {
    #[must_use]
    #[allow(clippy::missing_panics_doc, reason = "it runs at compile time")]
    pub const fn into_array<const LEN: usize>(mut self) -> [Pattern<N>; LEN] {
        let (mut images, mut index) = ([self.0.next().expect("the length is the list's"); LEN], 1);
        while let Some(image) = self.0.next() {
            images[index] = image;
            index += 1;
        }
        images
    }
}

/// # Panics
/// With the macro's compile error.
#[must_use]
#[track_caller]
pub const fn key_count(len: usize) -> usize {
    assert!(len > 0, "the list is empty: a table needs at least one entry");
    len
}

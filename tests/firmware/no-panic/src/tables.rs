//! Patterns, symmetries, and maps of edges and corners.

use hex_core::iter::{CornerMapIter, CornerMapIterMut, EdgeMapIter, EdgeMapIterMut, Orientations};
use hex_core::{Board, CornerMap, EdgeMap, HexDirection, HexSet, Pattern, Tile, hex_set, table};

use crate::opaque;

pub fn link<B: Board>() {
    macro_rules! maps {
        ($($map:ident $iter:ident $iter_mut:ident;)*) => {$(call! {
            $map::<B, u8>::filled => (_);
            $map::<B, u8>::at => (_, _, _);
            $map::<B, u8>::at_mut => (_, _, _);
            $map::<B, u8>::set => (_, _, _, _);
            $map::<B, u8>::get => (_, _);
            $map::<B, u8>::get_mut => (_, _);
            $map::<B, u8>::as_slice => (_);
            $map::<B, u8>::as_mut_slice => (_);
            $map::<B, u8>::iter => (_);
            $map::<B, u8>::iter_mut => (_);
            || $map::<B, u8>::from_fn(|_, _| opaque()) => ();
            $iter::<B, u8>::next => (_);
            $iter::<B, u8>::len => (_);
            $iter_mut::<B, u8>::next => (_);
            $iter_mut::<B, u8>::len => (_);
        })*};
    }
    maps! {
        EdgeMap EdgeMapIter EdgeMapIterMut;
        CornerMap CornerMapIter CornerMapIterMut;
    }
    call! {
        HexSet::<B>::transform => (_, _);
        HexSet::<B>::canonical => (_);
        Tile::<B>::transform => (_, _);
        Pattern::<4>::new => (_);
        Pattern::<4>::transform => (_, _);
        Pattern::<4>::at::<B> => (_, _);
        Pattern::<4>::orientations => (_);
        Orientations::<4>::next => (_);
        |tiles: [Tile<B>; 2]| hex_set!(B, from tiles) => (_);
        |tile: Tile<B>| table!(from HexDirection::ALL, |way| tile.neighbor(way)) => (_);
    }
}

//! Tiles, maps, sets, walls, pictures and searches.

use hex_core::iter::{
    MapIter, MapIterMut, Outline, Outlines, PathTiles, Ring, SetIter, TileNeighbors, TileRay,
    Tiles, WallIter,
};
use hex_core::{
    Board, DistanceField, HexMap, HexSet, Layout, Path, Plan, RectangleBoard, Terrain, Tile,
    WallSet, WrappingBoard, hex_set, table,
};

use crate::opaque;

pub fn link<B: Board>() {
    call! {
        Tile::<B>::new => (_);
        Tile::<B>::from_index => (_);
        Tile::<B>::index => (_);
        Tile::<B>::hex => (_);
        Tile::<B>::neighbor => (_, _);
        Tile::<B>::equals => (_, _);
        Tile::<B>::distance => (_, _);
        Tile::<B>::all => ();
        Tile::<B>::neighbors => (_);
        Tile::<B>::ray => (_, _);
        Layout::cover::<B> => (_, _, _);
        HexMap::<B, u8>::filled => (_);
        HexMap::<B, u8>::at => (_, _);
        HexMap::<B, u8>::at_mut => (_, _);
        HexMap::<B, u8>::set => (_, _, _);
        HexMap::<B, u8>::get => (_, _);
        HexMap::<B, u8>::get_mut => (_, _);
        HexMap::<B, u8>::as_slice => (_);
        HexMap::<B, u8>::as_mut_slice => (_);
        HexMap::<B, u8>::iter => (_);
        HexMap::<B, u8>::iter_mut => (_);
        HexMap::<B, u8>::translate => (_, _, _);
        |map: HexMap<B, u8>| map.map(|value| value ^ opaque::<u8>()) => (_);
        WallSet::<B>::translate => (_, _);
        HexSet::<B>::outlines => (_);
        Outlines::<B>::next => (_);
        Outline::<B>::next => (_);
        HexMap::<B, u8>::parse => (_, _);
        || HexMap::<B, u8>::from_fn(|_| opaque()) => ();
        || table!(B, |tile| tile.index() as u8 ^ opaque::<u8>()) => ();
        || HexSet::<B>::from_fn(|_| opaque()) => ();
        |walk: Ring| hex_set!(B, from walk) => (_);
        |walk: Ring| walk.collect::<HexSet<B>>() => (_);
        HexSet::<B>::contains => (_, _);
        HexSet::<B>::insert => (_, _);
        HexSet::<B>::remove => (_, _);
        HexSet::<B>::with => (_, _);
        HexSet::<B>::without => (_, _);
        HexSet::<B>::intersection => (_, _);
        HexSet::<B>::difference => (_, _);
        HexSet::<B>::symmetric_difference => (_, _);
        HexSet::<B>::complement => (_);
        HexSet::<B>::is_subset => (_, _);
        HexSet::<B>::is_disjoint => (_, _);
        HexSet::<B>::shift => (_, _);
        HexSet::<B>::grow => (_);
        HexSet::<B>::shrink => (_);
        HexSet::<B>::border => (_);
        HexSet::<B>::first => (_);
        HexSet::<B>::last => (_);
        HexSet::<B>::clear => (_);
        HexSet::<B>::compare => (_, _);
        HexSet::<B>::translate => (_, _);
        HexSet::<B>::grow_in_place => (_);
        SetIter::<B>::next_back => (_);
        WallSet::<B>::intersection => (_, _);
        WallSet::<B>::difference => (_, _);
        WallSet::<B>::symmetric_difference => (_, _);
        WallSet::<B>::complement => (_);
        WallSet::<B>::is_subset => (_, _);
        WallSet::<B>::is_disjoint => (_, _);
        HexSet::<B>::nth => (_, _);
        HexSet::<B>::from_map => (_);
        HexSet::<B>::to_bytes => (_);
        HexSet::<B>::from_bytes => (_);
        HexSet::<B>::territory => (_, _, _);
        HexSet::<B>::regions => (_);
        HexSet::<B>::cheapest_path::<u16> => (_, _, _, _);
        HexSet::<B>::within_cost::<u16> => (_, _, _, _);
        HexSet::<B>::ray => (_, _, _);
        HexSet::<B>::sees => (_, _, _);
        HexSet::<B>::field_of_view => (_, _, _);
        HexSet::<B>::flood => (_, _);
        HexSet::<B>::within => (_, _, _);
        HexSet::<B>::steps => (_, _, _);
        HexSet::<B>::path => (_, _, _);
        HexSet::<B>::nearest => (_, _, _);
        HexSet::<B>::distances => (_, _);
        HexSet::<B>::flow => (_, _);
        HexSet::<B>::try_follow => (_, _, _);
        HexSet::<B>::plan => (_, _, _, _, _);
        HexSet::<B>::parse => (_);
        HexSet::<B>::len => (_);
        HexSet::<B>::is_empty => (_);
        HexSet::<B>::iter => (_);
        HexSet::<B>::equals => (_, _);
        HexSet::<B>::union => (_, _);
        WallSet::<B>::to_bytes => (_);
        WallSet::<B>::from_bytes => (_);
        || B::FINGERPRINT => ();
        |from, to| Terrain::<B>::OPEN.connects(from, to) => (_, _);
        WallSet::<B>::around => (_);
        WallSet::<B>::contains => (_, _, _);
        WallSet::<B>::insert => (_, _, _);
        WallSet::<B>::remove => (_, _, _);
        WallSet::<B>::flood => (_, _);
        WallSet::<B>::within => (_, _, _);
        WallSet::<B>::steps => (_, _, _);
        WallSet::<B>::path => (_, _, _);
        WallSet::<B>::nearest => (_, _, _);
        WallSet::<B>::distances => (_, _);
        WallSet::<B>::flow => (_, _);
        WallSet::<B>::try_follow => (_, _, _);
        WallSet::<B>::plan => (_, _, _, _, _);
        WallSet::<B>::parse => (_);
        WallSet::<B>::len => (_);
        WallSet::<B>::is_empty => (_);
        WallSet::<B>::iter => (_);
        WallSet::<B>::equals => (_, _);
        WallSet::<B>::union => (_, _);
        DistanceField::<B>::at => (_, _);
        Path::<B>::start => (_);
        Path::<B>::len => (_);
        Path::<B>::is_empty => (_);
        Path::<B>::directions => (_);
        Path::<B>::tiles => (_);
        Plan::<B>::path => (_);
        Plan::<B>::actions => (_);
        Plan::<B>::cost => (_);
        Tiles::<B>::next => (_);
        Tiles::<B>::len => (_);
        TileNeighbors::<B>::next => (_);
        TileNeighbors::<B>::len => (_);
        TileRay::<B>::next => (_);
        TileRay::<B>::len => (_);
        SetIter::<B>::next => (_);
        SetIter::<B>::len => (_);
        WallIter::<B>::next => (_);
        WallIter::<B>::len => (_);
        PathTiles::<B>::next => (_);
        PathTiles::<B>::len => (_);
        MapIter::<B, u8>::next => (_);
        MapIter::<B, u8>::len => (_);
        MapIterMut::<B, u8>::next => (_);
        MapIterMut::<B, u8>::len => (_);
    }
}

pub fn link_grids<B: RectangleBoard>() {
    call! {
        Tile::<B>::cell => (_);
        Tile::<B>::from_cell => (_, _);
        HexMap::<B, u8>::parse_grid => (_);
        HexMap::<B, i64>::parse_grid => (_);
    }
}

pub fn link_wrapping<B: WrappingBoard>() {
    call! {
        Tile::<B>::wrapping_new => (_);
        Tile::<B>::wrapping_neighbor => (_, _);
    }
}

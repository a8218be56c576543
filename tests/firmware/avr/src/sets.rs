//! Tiles, sets and walls.

use hex_core::{Board, HexSet, Tile};

use crate::trial::{LEVELS, trials};

pub fn sets<B: Board>() {
    trials("tiles", 200, &|t| {
        let (tile, way, hex) = (t.tile::<B>(), t.direction(), t.hex());
        t.note(&(tile.hex(), tile.neighbor(way), Tile::<B>::new(hex)));
    });
    trials("sets", LEVELS, &|t| {
        let (a, b, way) = (t.set::<B>(), t.set(), t.direction());
        for set in [a.symmetric_difference(b), a.shift(way), a.complement().grow(), b.border()] {
            t.note_set(&set);
            t.note(&(
                set.len(),
                set.nth(9),
                HexSet::from_bytes(set.to_bytes().as_ref()) == Ok(set),
            ));
        }
    });
    trials("translate, outlines", LEVELS / 2, &|t| {
        let (vector, costs, walls) = (t.direction().vector(), t.costs::<B>(), t.walls::<B>());
        t.note(&costs.translate(vector, 7));
        t.note_each(walls.translate(vector).iter());
        let set = t.set::<B>();
        t.note_each(set.outlines().flatten());
    });
    trials("walls", LEVELS, &|t| {
        let walls = t.walls::<B>();
        t.note(&walls.len());
        t.note_each(walls.iter());
    });
}

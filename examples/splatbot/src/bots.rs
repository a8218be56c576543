//! Two brains: one that looks a tile ahead, and one that searches.

use hex_core::{Hex, HexDirection, HexMap, HexSet, Nearest, Tile, dir, table};
use oorandom::Rand32;

use crate::rules::{Action, Arena, Game, Side};

/// The way to the center from each tile, worked out at build time and stored in flash.
static INWARD: HexMap<Arena, HexDirection> = table!(Arena, |tile| {
    match tile.hex().heading_to(Hex::ORIGIN) {
        Some(direction) => direction,
        None => dir!(E),
    }
});

/// Walks straight, turns inward at the edge, and now and then does something at random.
pub fn wanderer(game: &Game, side: Side, dice: &mut Rand32) -> Action {
    let (me, _) = game.seen_by(side);
    let swerve: i32 = dice.rand_range(0..3) as i32 - 1;
    let Some(ahead) = me.tile.neighbor(me.facing) else {
        return Action::Face(INWARD[me.tile] + swerve);
    };
    match dice.rand_range(0..40) {
        0 if me.may(Action::Shoot) => Action::Shoot,
        1 | 2 if me.may(Action::Splat) => Action::Splat,
        3..8 if me.may(Action::Dash(3)) && me.paint.contains(ahead) => Action::Dash(3),
        8..12 if swerve != 0 => Action::Face(me.facing + swerve),
        _ => Action::Move,
    }
}

/// Paints the richest run of tiles, and when none is at hand, searches for the nearest.
pub fn hunter(game: &Game, side: Side, _dice: &mut Rand32) -> Action {
    let (me, rival) = game.seen_by(side);
    let unpainted: HexSet<Arena> = !me.paint;
    // Taking one of the rival's tiles moves the score by two.
    let worth =
        |tiles: HexSet<Arena>| -> usize { (tiles & unpainted).len() + (tiles & rival.paint).len() };
    let run =
        |direction: HexDirection| -> usize { worth(unpainted.ray(me.tile, direction).collect()) };

    if me.may(Action::Splat) && worth(me.tile.neighbors().collect()) >= 10 {
        return Action::Splat;
    }
    if run(me.facing) > 0 {
        return Action::Move;
    }
    if let Some(best) =
        HexDirection::ALL.into_iter().filter(|&way| run(way) > 0).max_by_key(|&way| run(way))
    {
        return Action::Face(best);
    }
    let open: HexSet<Arena> = HexSet::ALL.without(rival.tile);
    match open.nearest(me.tile, unpainted) {
        Some(Nearest { first_step: Some(way), .. }) if way != me.facing => Action::Face(way),
        Some(Nearest { tile, .. }) => dash_to(tile, game, side).unwrap_or(Action::Move),
        None => Action::Skip,
    }
}

fn dash_to(target: Tile<Arena>, game: &Game, side: Side) -> Option<Action> {
    let (me, _) = game.seen_by(side);
    let tiles: usize = me.tile.ray(me.facing).position(|tile: Tile<Arena>| tile == target)? + 1;
    Some(Action::Dash(tiles as u8)).filter(|&dash: &Action| me.may(dash))
}

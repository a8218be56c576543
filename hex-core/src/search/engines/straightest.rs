//! The shortest path that strays least from a line.
//!
//! A tile's *offset* is its cross product with the line, which grows with its distance from it. Its
//! *stray* is the largest offset on the best way from there to the goal. A wave from the start marks
//! the levels. Going down them from the goal meets only the tiles of shortest paths, and gives each
//! the least stray of those after it, or its own offset if that is more. The path then follows the
//! least strays.
//!
//! Across seams a tile has no one place, so there each keeps the offset that its best way gives it.

use super::levels::Mark;
use super::wave::{LevelWave, for_each_tile};
use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Wide};
use crate::map::HexMap;
use crate::search::step::for_each_exit;
use crate::search::{Path, Terrain};
use crate::set::words::locate;
use crate::support::control::some;

/// The stray of a tile that is on no shortest path.
const OFF_THE_WAY: u16 = u16::MAX;

/// Appends the steps to `to`, which is open and not the path's start, if there is a way.
#[inline(never)]
pub(in crate::search) const fn trace<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    to: Tile<B>,
    path: &mut Path<B>,
) -> Option<()> {
    if const { WRAPS } {
        trace_with(terrain, to, path, HexMap::<B, i32>::filled(0).as_mut_slice())
    } else {
        trace_with(terrain, to, path, &mut [])
    }
}

/// `offsets` has one for each tile, if the terrain wraps.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn trace_with<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    to: Tile<B>,
    path: &mut Path<B>,
    offsets: &mut [i32],
) -> Option<()> {
    let mut levels: LevelWave<B> = LevelWave::new();
    let from: Tile<B> = path.start();
    let last_mark = some!(mark_levels(terrain, from, to, &mut levels));
    let line = if WRAPS {
        span(terrain, &levels, from, to, last_mark)
    } else {
        to.hex().wide().sub(from.hex().wide())
    };
    let mut strays = HexMap::<B, u16>::filled(OFF_THE_WAY);
    macro_rules! offset {
        ($tile:expr) => {
            if WRAPS {
                offsets[$tile.index()]
            } else {
                line.cross($tile.hex().wide().sub(to.hex().wide()))
            }
        };
    }

    // What is left of the wave is now a queue of levels.
    let mut mark = last_mark;
    while levels.skip().is_some() {}
    enqueue(&mut levels, to.bit());
    *strays.at_mut(to) = 0;
    while levels.advance() {
        mark = mark.previous();
        while let Some((index, bits)) = levels.skip() {
            for_each_tile!(index, bits, |bit, later| {
                let later = Tile::numbered(later);
                for_each_exit!(terrain, bit as u32, |direction, next| {
                    if let Some(tile) = marked(&levels, next, mark) {
                        let offset = if WRAPS {
                            offset!(later).saturating_add(line.cross(direction.vector().wide()))
                        } else {
                            offset!(tile)
                        };
                        let (stray, known) = (stray(offset, *strays.at(later)), *strays.at(tile));
                        if stray < known || WRAPS && stray == known && offset < offset!(tile) {
                            *strays.at_mut(tile) = stray;
                            if WRAPS {
                                offsets[tile.index()] = offset;
                            }
                            enqueue(&mut levels, next);
                        }
                    }
                });
            });
        }
    }

    let (mut here, mut mark) = (from, Mark::NONE.next());
    while !here.equals(to) {
        mark = mark.next();
        let mut best: Option<(HexDirection, Tile<B>)> = None;
        let (mut least_stray, mut least_offset) = (OFF_THE_WAY, 0);
        for_each_exit!(terrain, here.bit(), |direction, next| {
            if let Some(tile) = marked(&levels, next, mark) {
                let (stray, offset) = (*strays.at(tile), offset!(tile).unsigned_abs());
                if stray < least_stray || stray == least_stray && offset < least_offset {
                    (best, least_stray, least_offset) = (Some((direction, tile)), stray, offset);
                }
            }
        });
        let (direction, tile) = some!(best);
        path.push(direction);
        here = tile;
    }
    Some(())
}

/// Marks the levels before that of `to`, and `to` itself, whose mark it returns.
#[inline(never)]
const fn mark_levels<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    from: Tile<B>,
    to: Tile<B>,
    wave: &mut LevelWave<B>,
) -> Option<Mark> {
    wave.start_toward(terrain.open(), from.bit(), to.bit());
    let (mark, (goal, goal_mask)) = (some!(wave.spread_to(terrain, to.bit())), locate(to.bit()));
    wave.mark(goal, goal_mask, mark);
    Some(mark)
}

/// The sum of the steps of one shortest path.
#[inline]
const fn span<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    levels: &LevelWave<B>,
    from: Tile<B>,
    to: Tile<B>,
    mut mark: Mark,
) -> Wide {
    let (mut bit, mut sum) = (to.bit(), Wide { q: 0, r: 0 });
    while bit != from.bit() {
        mark = mark.previous();
        let Some((back, next)) = levels.step_into(terrain, bit, mark) else { break };
        (bit, sum) = (next, sum.sub(back.vector().wide()));
    }
    sum
}

#[inline]
const fn marked<B: Board>(levels: &LevelWave<B>, bit: u32, mark: Mark) -> Option<Tile<B>> {
    if levels.mark_at(bit).0 == mark.0 { Tile::at_bit(bit) } else { None }
}

#[inline]
const fn enqueue<B: Board>(queue: &mut LevelWave<B>, bit: u32) {
    let (index, mask) = locate(bit);
    queue.add_sources(index, mask);
}

/// Offsets of 65,534 and more count as equal. One is twice the area of a triangle of tiles.
#[inline]
const fn stray(offset: i32, later: u16) -> u16 {
    match offset.unsigned_abs() {
        offset if offset >= OFF_THE_WAY as u32 => OFF_THE_WAY - 1,
        offset if offset as u16 > later => offset as u16,
        _ => later,
    }
}

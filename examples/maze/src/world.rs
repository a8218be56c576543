//! The floor, and the maze on it.

use hex_core::{HexDirection, HexSet, Pose, Tile, WallSet, board, dir, hex, tile};
use oorandom::Rand32;

board!(
    /// Where the robot drives.
    pub Floor = hexagon(5)
);

/// Where the robot is put down.
pub const START: Pose = Pose::new(hex!(-5, 0), dir!(E));

/// Where it has to go.
pub const GOAL: Tile<Floor> = tile!(Floor, 5, 0);

/// A maze in which every tile can be reached, most of them by several ways.
#[must_use]
pub fn generate(seed: u64) -> WallSet<Floor> {
    let mut dice: Rand32 = Rand32::new(seed);
    let mut walls: WallSet<Floor> = WallSet::ALL;
    let mut joined: HexSet<Floor> = GOAL.into();
    // A random walk opens a wall to each new tile, and sometimes to an old one.
    let mut tile: Tile<Floor> = GOAL;
    while joined != HexSet::ALL {
        let direction: HexDirection = dir!(E) + dice.rand_range(0..6) as i32;
        if let Some(next) = tile.neighbor(direction) {
            if joined.insert(next) || dice.rand_range(0..24) == 0 {
                walls.remove(tile, direction);
            }
            tile = next;
        }
    }
    walls
}

/// What a wall sensor reads. `sensor` is its direction on the robot, where east is ahead.
#[must_use]
pub fn is_wall(maze: &WallSet<Floor>, pose: Pose, sensor: HexDirection) -> bool {
    Tile::new(pose.position).is_none_or(|tile| maze.contains(tile, pose.direction_to_board(sensor)))
}

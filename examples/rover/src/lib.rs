//! A rover that crosses a floor of sand that it knows of and rocks that it does not, and keeps
//! out of a flower bed.
#![no_std]

pub mod brain;
pub mod world;

use core::fmt;

use brain::{Brain, Status};
use hex_core::{Cover, HexSet, Layout, Point, Tile, board, hex, hex_set, tile};
use world::World;

board!(
    /// Where the rover drives.
    pub Floor = rectangle(32, 32)
);

/// The floor in millimeters.
pub const LAYOUT: Layout = Layout::new(150).with_y_up();

/// Where the rover is put down, facing east.
pub const START: Tile<Floor> = tile!(Floor, 1, 1);

/// Where it has to go.
pub const GOAL: Tile<Floor> = tile!(Floor, 15, 30);

/// Where the ground is soft, as the site's plan shows.
pub const SAND: HexSet<Floor> =
    hex_set!(Floor, from hex!(5, 11).range(5)).union(hex_set!(Floor, from hex!(14, 22).range(4)));

/// How many times slower the rover drives on sand.
pub const SAND_DRAG: u16 = 4;

/// The corners of a flower bed on the site's plan, in millimeters. No sensor can tell it from the floor.
pub const FLOWER_BED: [Point; 4] = [
    Point::new(2000, -2050),
    Point::new(2900, -2150),
    Point::new(2950, -3100),
    Point::new(1800, -3300),
];

/// The tiles that hold any part of the flower bed, which the rover never enters.
pub const KEEP_OUT: HexSet<Floor> = LAYOUT.cover(&FLOWER_BED, Cover::Touched);

/// How far the range sensor sees, in millimeters.
pub const SENSOR_RANGE: u32 = 750;

/// What the rover's hardware reports at each tick.
#[derive(Clone, Copy, Debug)]
pub struct Readings {
    /// Where odometry puts it.
    pub position: Point,
    /// Which way it faces, in degrees from 0 to 359.
    pub heading: i32,
    /// Which way the sensor points, in degrees to the left of the heading.
    pub bearing: i32,
    /// The millimeters to a point just inside a rock, if one is in range.
    pub range: Option<u32>,
}

/// What the brain asks of the hardware. The motors do only so much of it in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    /// Degrees to turn left.
    pub turn: i32,
    /// Millimeters to drive.
    pub drive: u32,
    /// Where to point the sensor.
    pub bearing: i32,
}

/// The tile under a point, if it is on the floor.
#[must_use]
pub fn tile_at(point: Point) -> Option<Tile<Floor>> {
    Tile::new(LAYOUT.to_hex(point)?)
}

/// The state of a run, in a line.
#[derive(Debug)]
pub struct Summary<'a>(pub &'a World, pub &'a Brain);

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(world, brain) = self;
        let Point { x, y } = world.position;
        write!(f, "tick {}: at ({x}, {y}), {} mm driven, ", world.ticks, world.odometer)?;
        write!(f, "{} on sand, {} tiles seen, ", world.on_sand, brain.seen.len())?;
        write!(f, "{} repairs, {} waits, {} legs, ", brain.repairs, brain.waits, brain.legs)?;
        write!(f, "{} bumps", world.bumps)?;
        f.write_str(match brain.status {
            Status::Busy => "",
            Status::Arrived => "; goal reached",
            Status::NoWay => "; no way to the goal",
        })
    }
}

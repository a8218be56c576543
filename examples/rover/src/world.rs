//! The simulated floor and hardware. The brain learns of them only through [`Readings`].

use hex_core::{HexDirection, HexSet, Point, Terrain, Tile};
use oorandom::Rand32;

use crate::{
    Command, Floor, GOAL, KEEP_OUT, LAYOUT, Readings, SAND, SAND_DRAG, SENSOR_RANGE, START, tile_at,
};

const START_POINT: Point = LAYOUT.to_point(START.hex()).unwrap();
/// The most that the motors do in a tick, in millimeters and degrees.
const SPEED: u32 = 8;
const TURN_RATE: i32 = 10;
/// From the rover's center to its bumper, in millimeters.
const NOSE: u32 = 60;
/// The range sensor's resolution, in millimeters.
const RESOLUTION: usize = 25;

/// The rocks, and where the rover really is.
#[derive(Debug)]
pub struct World {
    /// The tiles that the rover must not enter.
    pub rocks: HexSet<Floor>,
    /// The rover's center.
    pub position: Point,
    /// Which way it faces, in degrees from 0 to 359.
    pub heading: i32,
    /// The millimeters that it has driven.
    pub odometer: u32,
    /// Those of them that it has driven on sand.
    pub on_sand: u32,
    /// The ticks so far.
    pub ticks: u32,
    /// The ticks in which its bumper was in a rock, or off the floor.
    pub bumps: u32,
    /// The position and the odometer at its last turn. Measuring from there adds up no rounding.
    last_turn: (Point, u32),
    dice: Rand32,
}

impl World {
    /// Boulders and fences that leave a way to the goal. A seed gives the same on every target.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        let mut dice = Rand32::new(seed);
        let rocks = loop {
            let rocks = scatter(&mut dice).without(START).without(GOAL) - KEEP_OUT;
            if Terrain::new(&!(rocks | KEEP_OUT)).steps(START, GOAL).is_some() {
                break rocks;
            }
        };
        let (position, last_turn) = (START_POINT, (START_POINT, 0));
        Self {
            rocks,
            position,
            heading: 0,
            odometer: 0,
            on_sand: 0,
            ticks: 0,
            bumps: 0,
            last_turn,
            dice,
        }
    }

    /// Runs the motors for a tick, and then reads the sensors.
    pub fn tick(&mut self, command: Command) -> Readings {
        self.ticks += 1;
        if command.turn != 0 {
            let turn = command.turn.clamp(-TURN_RATE, TURN_RATE);
            self.heading = (self.heading + turn).rem_euclid(360);
            self.last_turn = (self.position, self.odometer);
        }
        if command.drive > 0 {
            // The motors are uneven, so the brain has to watch where it is.
            let is_soft = tile_at(self.position).is_some_and(|tile| SAND.contains(tile));
            let drag = if is_soft { SAND_DRAG.into() } else { 1 };
            let driven = command.drive.min(self.dice.rand_range(SPEED / 2..SPEED + 1) / drag);
            self.odometer += driven;
            self.on_sand += if is_soft { driven } else { 0 };
        }
        let (from, odometer_then) = self.last_turn;
        self.position =
            LAYOUT.ahead(from, self.heading, self.odometer - odometer_then).unwrap_or(from);
        self.bumps += u32::from(self.is_solid(0, NOSE));

        // This feels its way point by point, so that it shares no mistake with `Layout::beam`.
        let mut distances = (0..=SENSOR_RANGE).step_by(RESOLUTION);
        let range = distances.find(|&distance| self.is_solid(command.bearing, distance));
        Readings { position: self.position, heading: self.heading, bearing: command.bearing, range }
    }

    fn is_solid(&self, bearing: i32, distance: u32) -> bool {
        let point = LAYOUT.ahead(self.position, self.heading + bearing, distance);
        point.and_then(tile_at).is_none_or(|tile| self.rocks.contains(tile))
    }
}

fn scatter(dice: &mut Rand32) -> HexSet<Floor> {
    let mut rocks = HexSet::EMPTY;
    for tile in Tile::<Floor>::all() {
        let roll = dice.rand_range(0..100);
        if roll < 10 {
            rocks.insert(tile);
        }
        if roll < 2 {
            let way = HexDirection::E + dice.rand_range(0..6) as i32;
            rocks.extend(tile.hex().ray(way, dice.rand_range(4..12)).filter_map(Tile::new));
        }
    }
    rocks
}

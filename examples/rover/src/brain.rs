//! The brain: it takes a tile to be open until it senses a rock there, and then searches again.
//!
//! A tick is [`sense`](Brain::sense), [`think`](Brain::think) and [`steer`](Brain::steer). None
//! costs more on a larger floor.

use core::task::Poll;

use hex_core::{HexSet, Search, Terrain, Tile};

use crate::{Command, Floor, GOAL, LAYOUT, Readings, SENSOR_RANGE, START};

/// The sensor sweeps this many degrees to each side, in steps of `SWEEP_STEP`.
const SWEEP: i32 = 90;
const SWEEP_STEP: i32 = 15;

/// Whether the rover has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is searching or driving.
    Busy,
    /// It stands on the goal.
    Arrived,
    /// The rocks that it has found cut it off from the goal.
    NoWay,
}

/// All that the rover knows. It borrows nothing, so it can live in a static.
#[derive(Debug)]
pub struct Brain {
    /// The tiles that are not known to be rocks.
    pub open: HexSet<Floor>,
    /// The tiles that the sensor has looked through or at.
    pub seen: HexSet<Floor>,
    /// How many searches it has started.
    pub searches: u32,
    /// Whether it has finished.
    pub status: Status,
    search: Search<Floor>,
    /// The tile that it stands on or is driving to, and what the odometer reads at its center.
    waypoint: Tile<Floor>,
    odometer_there: u32,
    sweep: i32,
}

impl Brain {
    /// A rover on [`START`] that knows of no rock.
    pub const NEW: Self = {
        let mut search = Search::new();
        search.start(START, GOAL);
        Self {
            open: HexSet::ALL,
            seen: HexSet::EMPTY,
            searches: 1,
            status: Status::Busy,
            search,
            waypoint: START,
            odometer_there: 0,
            sweep: 0,
        }
    };

    /// One turn of the control loop.
    pub fn tick(&mut self, readings: &Readings) -> Command {
        self.sense(readings);
        self.think();
        self.steer(readings)
    }

    /// Puts a reading on the map, and starts the search again if it found a new rock.
    pub fn sense(&mut self, readings: &Readings) {
        let &Readings { position, heading, bearing, range, .. } = readings;
        let end = LAYOUT.ahead(position, heading + bearing, range.unwrap_or(SENSOR_RANGE));
        let Some(beam) = end.and_then(|end| LAYOUT.beam(position, end)) else { return };
        let mut last = None;
        for hex in beam {
            last = Tile::new(hex);
            if let Some(tile) = last {
                self.seen.insert(tile);
            }
        }
        if range.is_some() && last.is_some_and(|rock| self.open.remove(rock)) {
            self.search.start(self.waypoint, GOAL);
            self.searches += 1;
        }
    }

    /// Does one unit of the search, if it is not over.
    pub fn think(&mut self) {
        if self.search.poll(Terrain::new(&self.open), 1) == Poll::Ready(None) {
            self.status = Status::NoWay;
        }
    }

    /// Drives to the waypoint's center. There it waits for a path, turns to it, and looks.
    pub fn steer(&mut self, readings: &Readings) -> Command {
        let drive = self.odometer_there.saturating_sub(readings.odometer);
        if drive > 0 {
            self.sweep = if self.sweep < SWEEP { self.sweep + SWEEP_STEP } else { -SWEEP };
            return Command { turn: 0, drive, bearing: self.sweep };
        }
        if self.waypoint == GOAL {
            self.status = Status::Arrived;
        }
        let Some(way) = self.search.step_from(Terrain::new(&self.open), self.waypoint) else {
            // A still sensor finds nothing new, so this search will finish.
            return Command { bearing: readings.bearing, ..Command::default() };
        };
        let turn = match LAYOUT.to_degrees(way) - readings.heading {
            left @ 181.. => left - 360,
            left @ ..-180 => left + 360,
            left => left,
        };
        // A sweep can graze a rock unnoticed, so only a look straight ahead lets the rover go.
        let looked = turn == 0 && readings.bearing == 0;
        if let Some(next) = self.waypoint.neighbor(way).filter(|_| looked) {
            self.waypoint = next;
            self.odometer_there += LAYOUT.pitch();
        }
        Command { turn, drive: 0, bearing: 0 }
    }
}

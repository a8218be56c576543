//! The brain: it takes a tile to be open until it senses a rock there, and then repairs its way.
//!
//! A tick is [`sense`](Brain::sense), [`think`](Brain::think) and [`steer`](Brain::steer). It drives
//! in straight legs, and only the ticks that pick the next leg cost more on a larger floor.

use core::task::Poll;

use hex_core::{CostSearch, HexMap, HexSet, Path, Point, Terrain, Tile, table};

use crate::{
    Command, Floor, GOAL, KEEP_OUT, LAYOUT, Readings, SAND, SAND_DRAG, SENSOR_RANGE, START, tile_at,
};

/// The sensor sweeps this many degrees to each side, in steps of `SWEEP_STEP`.
const SWEEP: i32 = 90;
const SWEEP_STEP: i32 = 15;
/// How near a waypoint counts as on it, in millimeters.
const TOLERANCE: u32 = 3;

/// The time that it takes to cross each tile.
static PRICES: HexMap<Floor, u16> =
    table!(Floor, |tile| if SAND.contains(tile) { SAND_DRAG } else { 1 });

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
    /// The tiles that are not known to be rocks, and are not in [`KEEP_OUT`].
    pub open: HexSet<Floor>,
    /// Those of them that are known to have no rock.
    pub seen: HexSet<Floor>,
    /// How many rocks it has told the search of.
    pub repairs: u32,
    /// The ticks in which it has stood waiting for the search.
    pub waits: u32,
    /// How many legs it has set out on.
    pub legs: u32,
    /// Whether it has finished.
    pub status: Status,
    search: CostSearch<Floor>,
    /// The last path that it has looked at. It is here to keep a kilobyte off the stack.
    path: Path<Floor>,
    /// The tile that it stands on or is driving to.
    waypoint: Tile<Floor>,
    sweep: i32,
}

impl Brain {
    /// A rover on [`START`] that knows of no rock.
    pub const NEW: Self = {
        let mut search = CostSearch::new();
        search.start(START, GOAL);
        Self {
            open: KEEP_OUT.complement(),
            seen: HexSet::EMPTY.with(START),
            repairs: 0,
            waits: 0,
            legs: 0,
            status: Status::Busy,
            path: Path::empty(START),
            search,
            waypoint: START,
            sweep: 0,
        }
    };

    /// One turn of the control loop.
    pub fn tick(&mut self, readings: &Readings) -> Command {
        self.sense(readings);
        self.think();
        self.steer(readings)
    }

    /// Puts a reading on the map, and tells the search of any new rock.
    pub fn sense(&mut self, readings: &Readings) {
        let &Readings { position, heading, bearing, range, .. } = readings;
        let tile = |distance| tile_at(LAYOUT.ahead(position, heading + bearing, distance)?);
        // A beam can graze a rock unnoticed, so only the tiles under these points are sure.
        let probes = (0..range.unwrap_or(SENSOR_RANGE)).step_by(LAYOUT.pitch() as usize).skip(1);
        self.seen.extend(probes.filter_map(tile).filter(|&tile| self.open.contains(tile)));
        if let Some(rock) = range.and_then(tile).filter(|&rock| self.open.remove(rock)) {
            self.search.changed(rock);
            self.repairs += 1;
        }
    }

    /// Does one unit of the search, if it is not over.
    pub fn think(&mut self) {
        if self.search.poll(Terrain::new(&self.open), &PRICES, 1) == Poll::Ready(None) {
            self.status = Status::NoWay;
        }
    }

    /// Drives to the waypoint. There it waits for a path, and picks the next.
    pub fn steer(&mut self, readings: &Readings) -> Command {
        self.sweep = if self.sweep < SWEEP { self.sweep + SWEEP_STEP } else { -SWEEP };
        let (turn, distance) = course(readings, self.waypoint);
        if distance > TOLERANCE {
            let drive = if turn == 0 { distance } else { 0 };
            return Command { turn, drive, bearing: self.sweep };
        }
        if self.waypoint == GOAL {
            self.status = Status::Arrived;
            return Command::default();
        }
        let step = self.search.step_from(Terrain::new(&self.open), self.waypoint);
        let mut bearing = self.sweep;
        match step.and_then(|direction| self.waypoint.neighbor(direction)) {
            Some(next) if self.seen.contains(next) => self.choose_leg(),
            Some(unseen) => bearing = course(readings, unseen).0,
            None => self.waits += 1,
        }
        Command { bearing, ..Command::default() }
    }

    /// Sets out on a leg, which keeps to ground that the rover has seen and is never softer than the path.
    /// Writing the path and picking its waypoint each take a tick.
    fn choose_leg(&mut self) {
        let seen = Terrain::new(&self.seen);
        if self.path.start() != self.waypoint || self.path.is_empty() {
            // A path that ends short of the goal ends where the seen ground does.
            _ = self.search.write_path(seen, self.waypoint, &mut self.path);
            return;
        }
        if let Ok(Some(waypoint)) =
            seen.waypoints_over(&self.path, &PRICES).map(|mut legs| legs.next())
        {
            (self.waypoint, self.legs) = (waypoint, self.legs + 1);
            // Rocks that it finds on the leg are then repaired while it drives.
            self.search.move_to(waypoint);
        }
    }
}

/// The degrees to the left, and the millimeters, from the rover to the center of `tile`.
fn course(readings: &Readings, tile: Tile<Floor>) -> (i32, u32) {
    let center: Point = LAYOUT.to_point(tile.hex()).unwrap_or(readings.position);
    let (heading, distance) = LAYOUT.course(readings.position, center).unwrap_or_default();
    let turn = match heading - readings.heading {
        left @ 181.. => left - 360,
        left @ ..-180 => left + 360,
        left => left,
    };
    (turn, distance)
}

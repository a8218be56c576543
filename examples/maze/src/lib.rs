//! A robot that finds its way through a maze it has never seen, with no heap.
#![no_std]

pub mod robot;
pub mod world;

use core::fmt;

use hex_core::{Action, Pose, WallSet};
use robot::{COSTS, Robot};
use world::{Floor, GOAL, START};

/// A robot in a maze.
#[derive(Debug)]
pub struct Run {
    /// The real walls, which the robot can only sense.
    pub maze: WallSet<Floor>,
    /// The robot, and what it knows.
    pub robot: Robot,
    /// What its moves have cost so far.
    pub spent: u32,
}

impl Run {
    /// The same seed gives the same run on every target.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { maze: world::generate(seed), robot: Robot::new(START), spent: 0 }
    }

    /// Senses and makes one move, or returns `false` if there is none to make.
    pub fn advance(&mut self) -> bool {
        let pose: Pose = self.robot.pose;
        self.robot.sense(|sensor| world::is_wall(&self.maze, pose, sensor));
        let Some(action) = self.robot.act(GOAL) else { return false };
        self.spent += u32::from(if action == Action::Step { COSTS.step } else { COSTS.turn });
        true
    }
}

/// The state of the run, in a line.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Robot { pose, known, plans, .. } = &self.robot;
        write!(f, "{pose}: cost {}, {} walls found, {plans} plans", self.spent, known.len())?;
        f.write_str(if pose.position == GOAL.hex() { "; goal reached" } else { "" })
    }
}

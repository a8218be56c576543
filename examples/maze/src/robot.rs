//! The robot: it assumes that there is no wall until it senses one, and then plans again.

use hex_core::{Action, HexDirection, MotionCosts, Plan, Pose, Tile, WallSet, dir};

use crate::world::Floor;

/// Turning is slower than driving.
pub const COSTS: MotionCosts = MotionCosts { step: 2, turn: 3 };

/// Ahead, ahead on the left, and ahead on the right.
const SENSORS: [HexDirection; 3] = [dir!(E), dir!(NE), dir!(SE)];

/// A robot, and what it knows.
#[derive(Debug)]
pub struct Robot {
    /// Where it is.
    pub pose: Pose,
    /// The walls that it has sensed.
    pub known: WallSet<Floor>,
    /// How many plans it has made.
    pub plans: u32,
    plan: Option<Plan<Floor>>,
    actions_done: usize,
}

impl Robot {
    /// A robot that knows of no wall.
    #[must_use]
    pub const fn new(pose: Pose) -> Self {
        Self { pose, known: WallSet::EMPTY, plans: 0, plan: None, actions_done: 0 }
    }

    /// Reads each sensor, and drops the plan if a wall is now in its way.
    pub fn sense(&mut self, is_wall: impl Fn(HexDirection) -> bool) {
        let Some(tile) = Tile::new(self.pose.position) else { return };
        for sensor in SENSORS.into_iter().filter(|&sensor| is_wall(sensor)) {
            let direction: HexDirection = self.pose.direction_to_board(sensor);
            // The rim needs no wall, since this floor does not wrap.
            if tile.neighbor(direction).is_some() {
                self.known.insert(tile, direction);
            }
        }
        self.plan.take_if(|plan: &mut Plan<Floor>| {
            self.known.try_follow(plan.path().start(), plan.path().directions()).is_err()
        });
    }

    /// Makes the next move toward `goal`; `None` once it is there, or if there is no way.
    pub fn act(&mut self, goal: Tile<Floor>) -> Option<Action> {
        if self.plan.is_none() {
            self.plan = self.known.plan(self.pose, goal, None, COSTS);
            self.actions_done = 0;
            self.plans += 1;
        }
        let action: Action = self.plan.as_ref()?.actions().nth(self.actions_done)?;
        self.actions_done += 1;
        self.pose = self.pose.checked_after(action)?;
        Some(action)
    }
}

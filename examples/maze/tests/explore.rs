//! The robot, and the command line.

use std::process::Command;

use hex_core::{Tile, WallSet};
use maze::Run;
use maze::world::GOAL;

#[test]
fn the_robot_reaches_the_goal_without_crossing_a_wall() {
    for seed in 0..50 {
        let mut run = Run::new(seed);
        let mut last = Tile::new(run.robot.pose.position).unwrap();
        while run.advance() {
            let here = Tile::new(run.robot.pose.position).unwrap();
            assert!(run.maze.steps(last, here).is_some_and(|steps| steps <= 1), "seed {seed}");
            last = here;
        }
        assert_eq!((last, run.robot.known | run.maze), (GOAL, run.maze), "seed {seed}");
        assert!(run.robot.plans > 1);
    }
}

#[test]
fn a_walled_in_robot_gives_up() {
    let mut run = Run { maze: WallSet::ALL, ..Run::new(0) };
    assert!((0..10).any(|_| !run.advance()));
    assert!(!run.to_string().contains("goal reached"));
}

#[test]
fn piped_output_is_the_last_frame() {
    let output = Command::new(env!("CARGO_BIN_EXE_maze")).output().unwrap();
    let frame = String::from_utf8(output.stdout).unwrap();
    assert!(
        frame.lines().count() == 22 && frame.ends_with("goal reached\n") && !frame.contains('\x1b')
    );
}

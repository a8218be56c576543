//! Draws the robot's run in the terminal.

use std::process::ExitCode;

use hex_core::{HexSet, Tile};
use maze::Run;
use maze::world::{Floor, GOAL, START};
use terminal::{Ink, Show};

const ARROWS: [char; 6] = ['→', '↗', '↖', '←', '↙', '↘'];

struct Screen {
    run: Run,
    visited: HexSet<Floor>,
}

impl Show for Screen {
    const NAME: &str = "maze";
    const ABOUT: &str = "A robot (the arrow) looks for the goal (G) in a maze on a hexagonal grid.\n\
                         The picture shows the walls that it has found, and its trail (*).";

    fn new(seed: u64) -> Self {
        Self { run: Run::new(seed), visited: HexSet::from_iter([START.position]) }
    }

    fn advance(&mut self) -> bool {
        let moved: bool = self.run.advance();
        self.visited.extend([self.run.robot.pose.position]);
        moved
    }

    fn draw(&self, ink: Ink) -> String {
        // A picture of walls has an `o` for each tile, in reading order.
        let mut tiles = Tile::<Floor>::all();
        let picture: String = self.run.robot.known.to_string();
        let drawn = picture.chars().map(|symbol: char| match symbol {
            'o' => tiles.next().map_or(String::new(), |tile| self.draw_tile(tile, ink)),
            '|' | '/' | '\\' => ink.paint("1;33", symbol),
            '.' => " ".to_string(),
            _ => symbol.to_string(),
        });
        format!("{}\n{}\n", drawn.collect::<String>(), self.run)
    }
}

impl Screen {
    fn draw_tile(&self, tile: Tile<Floor>, ink: Ink) -> String {
        match tile {
            _ if tile.hex() == self.run.robot.pose.position => {
                ink.paint("1;97;42", ARROWS[self.run.robot.pose.facing])
            }
            GOAL => ink.paint("1;31", 'G'),
            _ if self.visited.contains(tile) => ink.paint("32", '*'),
            _ => ink.paint("2", '.'),
        }
    }
}

fn main() -> ExitCode {
    terminal::run::<Screen>()
}

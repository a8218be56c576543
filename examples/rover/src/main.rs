//! Draws the rover's run in the terminal.

use std::process::ExitCode;

use hex_core::{HexSet, Tile};
use rover::brain::{Brain, Status};
use rover::world::World;
use rover::{Command, Floor, GOAL, KEEP_OUT, LAYOUT, SAND, Summary, tile_at};
use terminal::{Ink, Show};

const TICKS_A_FRAME: u32 = 10;

struct Screen {
    world: World,
    brain: Brain,
    command: Command,
    trail: HexSet<Floor>,
}

impl Show for Screen {
    const NAME: &str = "rover";
    const ABOUT: &str = "A rover (the arrow) drives to the goal (G) over a floor that it maps with a range sensor.\n\
                         The picture shows the rocks that it has found (#) and those that it has not (o),\n\
                         the sand (~), a keep-out zone (x), the tiles that it has seen (.), and its trail (*).";

    fn new(seed: u64) -> Self {
        let world = World::new(seed);
        Self { world, brain: Brain::NEW, command: Command::default(), trail: HexSet::EMPTY }
    }

    fn advance(&mut self) -> bool {
        let was_busy = self.brain.status == Status::Busy;
        for _ in 0..TICKS_A_FRAME {
            if self.brain.status == Status::Busy {
                self.command = self.brain.tick(&self.world.tick(self.command));
                self.trail.extend(tile_at(self.world.position));
            }
        }
        was_busy
    }

    fn draw(&self, ink: Ink) -> String {
        // The picture of a full set has a `#` for each tile, in reading order.
        let picture = HexSet::<Floor>::ALL.to_string();
        let symbols = Tile::all().map(|tile| self.symbol(tile, ink));
        let parts = picture.split('#').zip(symbols).flat_map(|(gap, tile)| [gap.to_string(), tile]);
        format!("{}\n{}\n", parts.collect::<String>(), Summary(&self.world, &self.brain))
    }
}

impl Screen {
    fn symbol(&self, tile: Tile<Floor>, ink: Ink) -> String {
        let (style, symbol) = if tile_at(self.world.position) == Some(tile) {
            ("1;97;42", ['→', '↗', '↖', '←', '↙', '↘'][LAYOUT.to_direction(self.world.heading)])
        } else if tile == GOAL {
            ("1;31", 'G')
        } else if KEEP_OUT.contains(tile) {
            ("35", 'x')
        } else if !self.brain.open.contains(tile) {
            ("1;33", '#')
        } else if self.world.rocks.contains(tile) {
            ("2", 'o')
        } else if self.trail.contains(tile) {
            ("32", '*')
        } else if SAND.contains(tile) {
            ("33", '~')
        } else {
            ("2", if self.brain.seen.contains(tile) { '.' } else { ' ' })
        };
        ink.paint(style, symbol)
    }
}

fn main() -> ExitCode {
    terminal::run::<Screen>()
}

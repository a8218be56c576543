//! A match of Splatbot, with no heap and no operating system.
#![no_std]

pub mod bots;
pub mod rules;
mod view;

use oorandom::Rand32;
use rules::{Action, Game, Side};

/// A bot's brain: what its side does this turn.
pub type Brain = fn(&Game, Side, &mut Rand32) -> Action;

/// A game, and the two brains that play it.
#[derive(Debug)]
pub struct Match {
    /// The state of play.
    pub game: Game,
    brains: [Brain; 2],
    dice: Rand32,
}

impl Match {
    /// The same seed gives the same match on every target.
    #[must_use]
    pub fn new(brains: [Brain; 2], seed: u64) -> Self {
        Self { game: Game::START, brains, dice: Rand32::new(seed) }
    }

    /// The hunter against the wanderer.
    #[must_use]
    pub fn standard(seed: u64) -> Self {
        Self::new([bots::hunter, bots::wanderer], seed)
    }

    /// Plays one turn, or returns `false` if the match is over.
    pub fn advance(&mut self) -> bool {
        let playing: bool = !self.game.is_over();
        if playing {
            let [red, blue] = self.brains;
            let actions: [Action; 2] = [
                red(&self.game, Side::Red, &mut self.dice),
                blue(&self.game, Side::Blue, &mut self.dice),
            ];
            self.game.play(actions);
        }
        playing
    }
}

//! Draws a match in the terminal.

use std::process::ExitCode;

use splatbot::Match;
use terminal::{Ink, Show};

struct Screen(Match);

impl Show for Screen {
    const NAME: &str = "splatbot";
    const ABOUT: &str = "Two bots paint a hexagonal grid for 500 turns; most tiles wins.\n\
                         Red (R, paint x) searches, and blue (B, paint o) wanders.";

    fn new(seed: u64) -> Self {
        Self(Match::standard(seed))
    }

    fn advance(&mut self) -> bool {
        self.0.advance()
    }

    fn draw(&self, ink: Ink) -> String {
        let text: String = self.0.game.to_string();
        let (picture, score) = text.rsplit_once('\n').unwrap_or_default();
        let colored = picture.chars().map(|symbol: char| match symbol {
            'x' => ink.paint("31", symbol),
            'o' => ink.paint("34", symbol),
            'R' => ink.paint("1;97;41", symbol),
            'B' => ink.paint("1;97;44", symbol),
            _ => symbol.to_string(),
        });
        format!("{}\n{score}\n", colored.collect::<String>())
    }
}

fn main() -> ExitCode {
    terminal::run::<Screen>()
}

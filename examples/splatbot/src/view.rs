//! A game as text.

use core::cmp::Ordering;
use core::fmt;

use hex_core::{HexMap, Tile};

use crate::rules::{Arena, Bot, Game};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Blank,
    RedPaint,
    BluePaint,
    RedBot,
    BlueBot,
    BothBots,
}

const LEGEND: [(char, Look); 6] = [
    ('.', Look::Blank),
    ('x', Look::RedPaint),
    ('o', Look::BluePaint),
    ('R', Look::RedBot),
    ('B', Look::BlueBot),
    ('*', Look::BothBots),
];

fn look(Game { bots: [red, blue], .. }: &Game, tile: Tile<Arena>) -> Look {
    match (red.tile == tile, blue.tile == tile) {
        (true, true) => Look::BothBots,
        (true, false) => Look::RedBot,
        (false, true) => Look::BlueBot,
        _ if red.paint.contains(tile) => Look::RedPaint,
        _ if blue.paint.contains(tile) => Look::BluePaint,
        _ => Look::Blank,
    }
}

/// The board, and the score on the last line.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let looks: HexMap<Arena, Look> = HexMap::from_fn(|tile| look(self, tile));
        let [red, blue]: [usize; 2] = self.bots.map(|bot: Bot| bot.paint.len());
        writeln!(f, "{}", looks.picture(&LEGEND).map_err(|_| fmt::Error)?)?;
        write!(f, "turn {}: red {red}, blue {blue}", self.turn)?;
        f.write_str(match red.cmp(&blue) {
            _ if !self.is_over() => "",
            Ordering::Greater => "; red wins",
            Ordering::Less => "; blue wins",
            Ordering::Equal => "; a draw",
        })
    }
}

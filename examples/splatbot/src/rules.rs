//! The rules, after Splatbot's defaults.

use hex_core::{HexDirection, HexSet, Tile, board, dir, tile};

board!(
    /// Where the match is played.
    pub Arena = hexagon(8)
);

/// The length of a match.
pub const TURNS: u16 = 500;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Starts in the west.
    Red,
    /// Starts in the east.
    Blue,
}

/// What a bot does in a turn. One that [`Bot::may`] refuses is a skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move a tile forward, and paint it. At the rim it does nothing.
    Move,
    /// Face any direction.
    Face(HexDirection),
    /// Do nothing.
    Skip,
    /// Paint the six neighbors. Stuns for 3 turns; cooldown 10.
    Splat,
    /// Move 2 to 6 tiles, stopping at the edge, and paint only the landing. Cooldown 7.
    Dash(u8),
    /// Paint ahead, up to the edge or the other bot. Stuns for 7 turns; cooldown 20.
    Shoot,
}

/// One player's bot and paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    /// Where it stands.
    pub tile: Tile<Arena>,
    /// Which way it looks.
    pub facing: HexDirection,
    /// The tiles in its color.
    pub paint: HexSet<Arena>,
    // Each of these counts the turns left to wait.
    stun: u8,
    splat_cooldown: u8,
    dash_cooldown: u8,
    shoot_cooldown: u8,
}

impl Bot {
    const fn new(tile: Tile<Arena>, facing: HexDirection) -> Self {
        let paint: HexSet<Arena> = HexSet::EMPTY.with(tile);
        Self {
            tile,
            facing,
            paint,
            stun: 0,
            splat_cooldown: 0,
            dash_cooldown: 0,
            shoot_cooldown: 0,
        }
    }

    /// Whether the rules allow `action` this turn.
    #[must_use]
    pub const fn may(&self, action: Action) -> bool {
        match action {
            Action::Skip => true,
            _ if self.stun > 0 => false,
            Action::Move | Action::Face(_) => true,
            Action::Splat => self.splat_cooldown == 0,
            Action::Dash(tiles) => self.dash_cooldown == 0 && matches!(tiles, 2..=6),
            Action::Shoot => self.shoot_cooldown == 0,
        }
    }

    /// Moves, turns and sets the timers, and returns the action that counted.
    fn act(&mut self, wish: Action) -> Action {
        let action: Action = if self.may(wish) { wish } else { Action::Skip };
        match action {
            Action::Move => self.advance(1),
            Action::Face(direction) => self.facing = direction,
            Action::Skip => {}
            Action::Splat => (self.stun, self.splat_cooldown) = (3, 10),
            Action::Dash(tiles) => {
                self.advance(tiles);
                self.dash_cooldown = 7;
            }
            Action::Shoot => (self.stun, self.shoot_cooldown) = (7, 20),
        }
        // The turn that sets a timer counts towards it.
        for timer in [
            &mut self.stun,
            &mut self.splat_cooldown,
            &mut self.dash_cooldown,
            &mut self.shoot_cooldown,
        ] {
            *timer = timer.saturating_sub(1);
        }
        action
    }

    fn advance(&mut self, tiles: u8) {
        self.tile = self.tile.ray(self.facing).take(tiles.into()).last().unwrap_or(self.tile);
    }

    /// What `action` paints, once both bots have moved.
    fn splash(&self, action: Action, moved: bool, other: Tile<Arena>) -> HexSet<Arena> {
        match action {
            Action::Move | Action::Dash(_) if moved => self.tile.into(),
            Action::Splat => self.tile.neighbors().collect(),
            Action::Shoot => HexSet::ALL.without(other).ray(self.tile, self.facing).collect(),
            Action::Move | Action::Dash(_) | Action::Face(_) | Action::Skip => HexSet::EMPTY,
        }
    }
}

/// The state of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// Red, then blue.
    pub bots: [Bot; 2],
    /// How many turns have been played.
    pub turn: u16,
}

impl Game {
    /// Before the first turn.
    pub const START: Self = Self {
        bots: [Bot::new(tile!(Arena, -7, 0), dir!(E)), Bot::new(tile!(Arena, 7, 0), dir!(W))],
        turn: 0,
    };

    /// The bot of `side`, then its opponent.
    #[must_use]
    pub const fn seen_by(&self, side: Side) -> (&Bot, &Bot) {
        let [red, blue] = &self.bots;
        match side {
            Side::Red => (red, blue),
            Side::Blue => (blue, red),
        }
    }

    /// Plays red's and blue's actions at the same moment.
    pub fn play(&mut self, [red_wish, blue_wish]: [Action; 2]) {
        let [red, blue] = &mut self.bots;
        let (red_start, blue_start) = (red.tile, blue.tile);
        let (red_action, blue_action) = (red.act(red_wish), blue.act(blue_wish));
        let (red_moved, blue_moved) = (red.tile != red_start, blue.tile != blue_start);
        let red_splash = red.splash(red_action, red_moved, blue.tile);
        let blue_splash = blue.splash(blue_action, blue_moved, red.tile);
        // A tile that both paint ends up blank. One that a bot moves onto alone is its own, even
        // if the other stands there.
        red.paint = (red.paint | red_splash) - blue_splash;
        blue.paint = (blue.paint | blue_splash) - red_splash;
        if red.tile != blue.tile {
            let painted = red.paint | blue.paint;
            for (bot, moved) in [(red, red_moved), (blue, blue_moved)] {
                if !moved && !painted.contains(bot.tile) {
                    bot.paint.insert(bot.tile);
                }
            }
        } else if !red_moved && !blue_moved {
            red.paint.remove(red.tile);
            blue.paint.remove(blue.tile);
        }
        self.turn += 1;
    }

    /// Whether every turn has been played.
    #[must_use]
    pub const fn is_over(&self) -> bool {
        self.turn >= TURNS
    }
}

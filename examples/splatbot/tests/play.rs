//! The rules, the bots and the command line.

use std::process::Command;

use hex_core::{dir, hex, hex_set, tile};
use splatbot::rules::Action::{Dash, Face, Move, Shoot, Skip, Splat};
use splatbot::rules::{Action, Arena, Game};
use splatbot::{Match, bots};

fn after(turns: &[[Action; 2]]) -> Game {
    let mut game = Game::START;
    for actions in turns {
        game.play(*actions);
    }
    game
}

#[test]
fn moves_and_dashes_paint_only_the_landing() {
    let [red, blue] = after(&[[Dash(6), Face(dir!(E))], [Move, Dash(4)], [Dash(2), Move]]).bots;
    assert_eq!(red.paint, [hex!(-7, 0), hex!(-1, 0), hex!(0, 0)].into_iter().collect());
    assert_eq!((blue.tile, blue.paint.len()), (tile!(Arena, 8, 0), 2));
    assert_eq!(after(&[[Dash(1), Dash(7)]]).bots, Game::START.bots);
}

#[test]
fn splats_and_shots() {
    let [red, blue] = after(&[[Shoot, Skip]]).bots;
    assert_eq!(
        (red.paint, blue.paint.len()),
        (hex_set!(Arena, from hex!(-7, 0).line_to(hex!(6, 0))), 1)
    );
    assert_eq!(after(&[[Splat, Skip]]).bots[0].paint, hex_set!(Arena, from hex!(-7, 0).range(1)));
}

#[test]
fn timers_tick_in_the_turn_that_set_them() {
    for (action, moves_in, repeats_in) in [(Splat, 4, 11), (Dash(2), 2, 8), (Shoot, 8, 21)] {
        let mut game = after(&[[action, Skip]]);
        for turn in 2..25 {
            assert_eq!(
                [Move, action].map(|wish| game.bots[0].may(wish)),
                [turn >= moves_in, turn >= repeats_in]
            );
            game.play([Skip, Skip]);
        }
    }
}

#[test]
fn tiles_that_both_paint_become_blank() {
    assert!(after(&[[Shoot, Shoot]]).to_string().ends_with("turn 1: red 1, blue 1"));
}

/// Whether the center is red's, and whether it is blue's, after both dash next to it and play on.
fn center_after(turns: &[[Action; 2]]) -> [bool; 2] {
    let game = after(&[&[[Dash(6), Dash(6)]], turns].concat());
    game.bots.map(|bot| bot.paint.contains(tile!(Arena, 0, 0)))
}

#[test]
fn a_shared_tile_is_the_only_newcomers() {
    assert_eq!(center_after(&[[Move, Skip], [Skip, Move]]), [false, true]);
    assert_eq!(center_after(&[[Skip, Move], [Move, Skip]]), [true, false]);
    assert_eq!(center_after(&[[Move, Move]]), [false, false]);
    assert_eq!(center_after(&[[Move, Skip], [Skip, Move], [Skip, Skip]]), [false, false]);
}

#[test]
fn a_bot_that_stays_paints_a_blank_tile() {
    assert_eq!(center_after(&[[Move, Move], [Skip, Move]]), [true, false]);
    assert_eq!(center_after(&[[Move, Move], [Move, Face(dir!(NE))]]), [false, true]);
    assert_eq!(center_after(&[[Move, Splat]]), [false, false]);
    assert_eq!(center_after(&[[Move, Splat], [Skip, Skip]]), [true, false]);
    assert_eq!(center_after(&[[Move, Skip], [Skip, Splat], [Skip, Skip]]), [false, true]);
}

#[test]
fn a_move_that_the_rim_stops_paints_nothing() {
    let rim = tile!(Arena, 8, 0);
    for stopped in [Move, Dash(3)] {
        let mut game = after(&[[Skip, Face(dir!(E))], [Skip, Move]]);
        game.bots[0].tile = tile!(Arena, 7, 0);
        game.play([Splat, Skip]);
        game.play([Skip, stopped]);
        assert_eq!(game.bots[1].tile, rim);
        assert_eq!(game.bots.map(|bot| bot.paint.contains(rim)), [true, false]);
    }
}

#[test]
fn the_hunter_beats_the_wanderer_from_either_side() {
    for seed in 0..200 {
        let (side, mut brains) = (seed % 2, [bots::wanderer as splatbot::Brain; 2]);
        brains[side] = bots::hunter;
        let mut played = Match::new(brains, seed as u64);
        while played.advance() {}
        let scores = played.game.bots.map(|bot| bot.paint.len());
        assert!(scores[side] > scores[1 - side], "seed {seed}: {scores:?}");
    }
}

#[test]
fn the_command_line() {
    let run = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_splatbot")).args(arguments).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let (status, board) = run(&["--seed", "7"]);
    assert!(
        status == 0
            && board.lines().count() == 18
            && board.ends_with("red wins\n")
            && !board.contains('\x1b')
    );
    assert_eq!(run(&["--seed=7"]).1, board);
    assert_ne!(run(&[]).1, board);
    assert!(matches!(run(&["--help"]), (0, help) if help.contains("--seed")));
    assert!(
        matches!(run(&["--seed", "x"]), (2, error) if error.contains("--seed takes a whole number"))
    );
    assert!(matches!(run(&["--fast"]), (2, error) if error.contains("--fast")));
}

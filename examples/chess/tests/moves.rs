//! The generator against the known counts, and the rules that those are too shallow to reach.

use chess::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
use chess::Side::{Black, White};
use chess::{Cell, OPENING, Piece, Position, Setup, Side, name};

fn text(cell: Cell) -> String {
    let (file, rank) = name(cell);
    format!("{file}{rank}")
}

fn position(turn: Side, pieces: &[(&str, Side, Piece)]) -> Position {
    let setup = Setup::from_fn(|cell| {
        pieces.iter().find(|found| found.0 == text(cell)).map(|&(_, side, piece)| (side, piece))
    });
    Position::new(&setup, turn)
}

/// Each legal move from one cell: where it lands, as what, and the position after it.
fn moves(position: &Position, from: &str) -> Vec<(String, Piece, Position)> {
    let mut found = Vec::new();
    position.for_each_move(|play, next| {
        if text(play.from) == from {
            found.push((text(play.to), play.becomes, *next));
        }
    });
    found
}

fn targets(position: &Position, from: &str) -> Vec<String> {
    moves(position, from).into_iter().map(|found| found.0).collect()
}

fn after(position: &Position, from: &str, to: &str) -> Position {
    moves(position, from).into_iter().find(|found| found.0 == to).unwrap().2
}

#[test]
fn the_opening_has_the_known_counts() {
    let opening = Position::new(&OPENING, White);
    assert_eq!([0, 1, 2, 3].map(|depth| opening.perft(depth)), [1, 51, 2586, 137_858]);
}

#[test]
fn pieces_reach_their_number_of_cells_from_the_center() {
    for (piece, count) in [(Knight, 12), (Bishop, 12), (Rook, 30), (Queen, 42), (King, 12)] {
        assert_eq!(position(White, &[("f6", White, piece)]).perft(1), count, "{piece:?}");
    }
}

#[test]
fn a_pawn_is_promoted_at_the_end_of_its_file() {
    for (side, from, to) in [(White, "a5", "a6"), (White, "f10", "f11"), (Black, "k2", "k1")] {
        let found = moves(&position(side, &[(from, side, Pawn)]), from);
        let expected = [Queen, Rook, Bishop, Knight]
            .map(|piece| (to.to_string(), piece, position(side.other(), &[(to, side, piece)])));
        assert_eq!(found, expected);
    }
}

#[test]
fn a_double_step_can_be_taken_in_passing_for_one_move() {
    let start = position(Black, &[("c7", Black, Pawn), ("b5", White, Pawn), ("k7", Black, Pawn)]);
    let passed = after(&start, "c7", "c5");
    let taken = position(Black, &[("c6", White, Pawn), ("k7", Black, Pawn)]);
    assert_eq!(after(&passed, "b5", "c6"), taken);

    let waiting =
        [("c7", Black, Pawn), ("b5", White, Pawn), ("k7", Black, Pawn), ("f1", White, King)];
    let line = [("c7", "c5"), ("f1", "f2"), ("k7", "k6")];
    let later =
        line.iter().fold(position(Black, &waiting), |now, (from, to)| after(&now, from, to));
    assert_eq!(targets(&later, "b5"), ["b6"]);
}

#[test]
fn a_pinned_piece_stays_on_its_line() {
    let pinned = position(White, &[("f1", White, King), ("f3", White, Rook), ("f5", Black, Rook)]);
    assert_eq!(targets(&pinned, "f3"), ["f5", "f4", "f2"]);
    assert!(!pinned.is_in_check(White));
}

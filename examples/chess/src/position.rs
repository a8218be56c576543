//! Positions and their legal moves. The benchmark compiles this file on a bare `u128` too.

use super::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use super::tables::{BISHOP, KING, KNIGHT, PAWNS, ROOK, Slider};
use super::{Cell, Cells, Setup, Side};

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    sides: [Cells; 2],
    pieces: [Cells; 6],
    /// The cell that a pawn has just passed over, if any.
    passed: Cells,
    turn: Side,
}

/// A move of the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it lands on.
    pub to: Cell,
    /// What moves.
    pub piece: Piece,
    /// What lands: the same piece, unless a pawn is promoted.
    pub becomes: Piece,
}

impl Position {
    /// These pieces, with `turn` to move.
    #[must_use]
    pub fn new(setup: &Setup, turn: Side) -> Self {
        let (mut sides, mut pieces) = ([Cells::EMPTY; 2], [Cells::EMPTY; 6]);
        for cell in Cells::ALL {
            if let Some((side, piece)) = setup[cell] {
                sides[side as usize] |= cell.into();
                pieces[piece as usize] |= cell.into();
            }
        }
        Self { sides, pieces, passed: Cells::EMPTY, turn }
    }

    /// The number of sequences of `depth` legal moves.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        self.for_each_move(|_, next| count += if depth == 1 { 1 } else { next.perft(depth - 1) });
        count
    }

    /// Calls `visit` with each legal move, and the position after it.
    pub fn for_each_move(&self, mut visit: impl FnMut(Move, &Self)) {
        let (ours, pawns) = (self.sides[self.turn as usize], &PAWNS[self.turn as usize]);
        for piece in [Pawn, Knight, Bishop, Rook, Queen, King] {
            for from in self.pieces[piece as usize] & ours {
                for to in self.targets(piece, from) - ours {
                    let promotes = piece == Pawn && pawns.promotions.contains(to);
                    let choices =
                        if promotes { &[Queen, Rook, Bishop, Knight][..] } else { &[piece] };
                    for &becomes in choices {
                        let play = Move { from, to, piece, becomes };
                        let mut next = *self;
                        next.make(play);
                        if !next.is_in_check(self.turn) {
                            visit(play, &next);
                        }
                    }
                }
            }
        }
    }

    /// Whether the king of `side` is attacked.
    #[inline]
    #[must_use]
    pub fn is_in_check(&self, side: Side) -> bool {
        let (ours, theirs) = (self.sides[side as usize], self.sides[side.other() as usize]);
        let Some(king) = (self.pieces[King as usize] & ours).first() else { return false };
        let [pawns, knights, bishops, rooks, queens, kings] = self.pieces;
        // A piece attacks the king if the king, moving as that piece, would attack it.
        let leapers = PAWNS[side as usize].captures[king] & pawns
            | KNIGHT[king] & knights
            | KING[king] & kings;
        !leapers.is_disjoint(theirs)
            || meets(&ROOK, king, (rooks | queens) & theirs, ours | theirs)
            || meets(&BISHOP, king, (bishops | queens) & theirs, ours | theirs)
    }

    /// Where a piece could land, if its own side were not in the way and checks did not count.
    #[inline]
    fn targets(&self, piece: Piece, from: Cell) -> Cells {
        let occupied = self.sides[0] | self.sides[1];
        match piece {
            Pawn => {
                let pawns = &PAWNS[self.turn as usize];
                let mut steps = pawns.step[from] - occupied;
                if !steps.is_empty() {
                    steps |= pawns.double_step[from] - occupied;
                }
                steps | pawns.captures[from] & (occupied | self.passed)
            }
            Knight => KNIGHT[from],
            Bishop => attacks(&BISHOP, from, occupied),
            Rook => attacks(&ROOK, from, occupied),
            Queen => attacks(&BISHOP, from, occupied) | attacks(&ROOK, from, occupied),
            King => KING[from],
        }
    }

    #[inline]
    fn make(&mut self, Move { from, to, piece, becomes }: Move) {
        let (us, them) = (self.turn as usize, self.turn.other() as usize);
        let (start, end) = (Cells::from(from), Cells::from(to));
        let (mut taken, mut passed) = (end & self.sides[them], Cells::EMPTY);
        if piece == Pawn {
            if end == self.passed {
                taken = PAWNS[them].step[to];
            } else if end == PAWNS[us].double_step[from] {
                passed = PAWNS[us].step[from];
            }
        }
        if !taken.is_empty() {
            self.sides[them] -= taken;
            for cells in &mut self.pieces {
                *cells -= taken;
            }
        }
        self.sides[us] ^= start | end;
        self.pieces[piece as usize] ^= start;
        self.pieces[becomes as usize] |= end;
        (self.passed, self.turn) = (passed, self.turn.other());
    }
}

/// Whether a slider attacks any of `enemies`. Most are on none of its lines, which is quick to see.
#[inline]
fn meets(slider: &Slider, from: Cell, enemies: Cells, occupied: Cells) -> bool {
    !slider.star[from].is_disjoint(enemies) && !attacks(slider, from, occupied).is_disjoint(enemies)
}

/// What a slider attacks: each ray, less what lies behind the nearest piece on it.
#[inline]
fn attacks(slider: &Slider, from: Cell, occupied: Cells) -> Cells {
    let mut cells = slider.star[from];
    for (after, before) in slider.after.iter().zip(&slider.before) {
        if let Some(nearest) = (after[from] & occupied).first() {
            cells ^= after[nearest];
        }
        if let Some(nearest) = (before[from] & occupied).last() {
            cells ^= before[nearest];
        }
    }
    cells
}

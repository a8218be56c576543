//! Inputs that the optimizer cannot see, and a digest of the answers to them.

use core::hash::{Hash, Hasher};
use core::hint::black_box;

use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, MotionCosts, Pose, Tile, WallSet};

/// How many levels a costly trial runs on.
pub const LEVELS: u16 = 10;

pub struct Trial {
    random: u32,
    digest: u32,
}

/// Runs `case` on `count` inputs, and prints one line for them all.
#[inline(never)]
pub fn trials(name: &str, count: u16, case: &dyn Fn(&mut Trial)) {
    let mut trial = Trial { random: black_box(0x2545_f491), digest: 0 };
    for _ in 0..count {
        case(&mut trial);
    }
    crate::print_line(name, &[trial.digest as i32]);
}

impl Trial {
    #[inline(never)]
    pub fn bits(&mut self) -> u32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random
    }

    #[inline(never)]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.bits() % limit
    }

    /// Every magnitude is as likely as another.
    #[inline(never)]
    pub fn number(&mut self) -> i32 {
        self.bits() as i32 >> self.below(32)
    }

    #[inline(never)]
    pub fn hex(&mut self) -> Hex {
        let shift = self.below(16);
        Hex::new(self.bits() as i16 >> shift, self.bits() as i16 >> shift)
    }

    pub fn direction(&mut self) -> HexDirection {
        HexDirection::ALL[self.below(6) as usize]
    }

    #[inline(never)]
    pub fn tile<B: Board>(&mut self) -> Tile<B> {
        Tile::from_index(self.below(B::LEN as u32) as usize).unwrap()
    }

    /// From about half of the tiles to all of them.
    #[inline(never)]
    pub fn set<B: Board>(&mut self) -> HexSet<B> {
        let blocked = self.below(6);
        HexSet::from_fn(|_| self.below(10) >= blocked)
    }

    /// One tile or two.
    #[inline(never)]
    pub fn few<B: Board>(&mut self) -> HexSet<B> {
        HexSet::EMPTY.with(self.tile()).with(self.tile())
    }

    #[inline(never)]
    pub fn walls<B: Board>(&mut self) -> WallSet<B> {
        let mut walls = WallSet::EMPTY;
        for _ in 0..self.below(2 * B::LEN as u32) {
            walls.insert(self.tile(), self.direction());
        }
        walls
    }

    #[inline(never)]
    pub fn costs<B: Board>(&mut self) -> HexMap<B, u16> {
        HexMap::from_fn(|_| self.number() as u16)
    }

    #[inline(never)]
    pub fn pose<B: Board>(&mut self) -> Pose {
        Pose::new(self.tile::<B>().hex(), self.direction())
    }

    #[inline(never)]
    pub fn motion_costs(&mut self) -> MotionCosts {
        MotionCosts { step: self.number() as u16, turn: self.below(9) as u16 }
    }

    #[inline(never)]
    pub fn note(&mut self, answer: &impl Hash) {
        answer.hash(self);
    }

    #[inline(never)]
    pub fn note_each(&mut self, answers: impl Iterator<Item: Hash>) {
        answers.for_each(|answer| self.note(&answer));
    }

    /// A set's words differ between targets, and its bytes do not.
    #[inline(never)]
    pub fn note_set<B: Board>(&mut self, set: &HexSet<B>) {
        self.write(set.to_bytes().as_ref());
    }
}

impl Hasher for Trial {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.digest =
                (self.digest ^ u32::from(*byte)).wrapping_mul(0x0100_0193).wrapping_add(1);
        }
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u32(value as u32);
    }

    fn write_isize(&mut self, value: isize) {
        self.write_i32(value as i32);
    }

    fn finish(&self) -> u64 {
        self.digest.into()
    }
}

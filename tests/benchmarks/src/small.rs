//! Small jobs beside the same by hand, in instructions that Callgrind counts.

use std::hint::black_box;

use baselines::win_test::{self, EAST, NORTH, SOUTH, WEST};
use baselines::{Floor32, Radius8, bare_words, levels};
use hex_core::{
    Board, HexDirection, HexMap, HexSet, Symmetry, Terrain, Tile, WrappingBoard, board,
};
use oorandom::Rand32;

use crate::geometry::Call;
use crate::instructions::{CALLS, collect, counted_calls};
use crate::timing::{figure, job, race};

board!(Largest = hexagon(147));

const INPUTS: usize = 256;
const JOBS: [&str; 7] = [
    "six `wrapping_neighbor`, radius 8, against a table",
    "the same on 32 by 32",
    "a half turn of a set at radius 8, against reversing its bits",
    "`connects` north to south, half of 11 by 11, against a `u128`",
    "the same, west to east",
    "a `for` over half of radius 8, against bare words",
    "the same with `fold`",
];

fn repeated<I: 'static, T>(inputs: [I; INPUTS], job: impl Fn(&I) -> T + 'static) -> Call {
    Box::new(move |times| {
        (0..times as usize)
            .for_each(|round| _ = black_box(&job(&black_box(&inputs)[round % INPUTS])));
    })
}

fn neighbors<B: WrappingBoard>(dice: &mut Rand32) -> [Call; 2] {
    let around = |tile: &Tile<B>| HexDirection::ALL.map(|way| tile.wrapping_neighbor(way));
    let tiles = [(); INPUTS]
        .map(|()| Tile::from_index(dice.rand_range(0..B::LEN as u32) as usize).unwrap());
    let table: HexMap<B, [Tile<B>; 6]> = HexMap::from_fn(|tile| around(&tile));
    [repeated(tiles, around), repeated(tiles, move |tile| table[*tile])]
}

/// By hand, a tile is bit `18 * (r + 8) + q`, so a half turn swaps the bits 0 and 288.
fn half_turn(dice: &mut Rand32) -> [Call; 2] {
    let words = |set: HexSet<Radius8>| {
        let mut words: [u64; 5] = [0; 5];
        for bit in set.iter().map(|tile| (18 * (tile.hex().r + 8) + tile.hex().q) as usize) {
            words[bit / 64] |= 1 << (bit % 64);
        }
        words
    };
    let by_hand = |words: &[u64; 5]| -> [u64; 5] {
        std::array::from_fn(|index| {
            (words[4 - index] << 31
                | words.get(3usize.wrapping_sub(index)).map_or(0, |low| low >> 33))
            .reverse_bits()
        })
    };
    let ours = |set: &HexSet<Radius8>| set.transform(Symmetry::rotation_left(3));
    let sets = [(); INPUTS].map(|()| levels::scattered(dice));
    assert!(sets.iter().all(|set| ours(set).map(words) == Some(by_hand(&words(*set)))));
    [repeated(sets, ours), repeated(sets.map(words), by_hand)]
}

fn win<const FROM: u128, const TO: u128>(dice: &mut Rand32) -> [Call; 2] {
    let (from, to) = (win_test::set(FROM), win_test::set(TO));
    let ours = move |stones: &HexSet<_>| Terrain::new(stones).connects(from, to);
    let by_hand = |stones: &u128| win_test::connects(*stones, FROM, TO);
    let boards = [(); INPUTS].map(|()| HexSet::from_fn(|_| dice.rand_range(0..2) == 1));
    assert!(boards.iter().all(|stones| ours(stones) == by_hand(&win_test::bits(stones))));
    [repeated(boards, ours), repeated(boards.each_ref().map(win_test::bits), by_hand)]
}

/// Both add up the indices of a set's tiles.
fn sums(dice: &mut Rand32, ours: impl Fn(&HexSet<Radius8>) -> usize + 'static) -> [Call; 2] {
    let by_hand = |words: &bare_words::Words| {
        let mut sum: usize = 0;
        bare_words::for_each(words, |index| sum += index);
        sum
    };
    let sets = [(); INPUTS].map(|()| HexSet::from_fn(|_| dice.rand_range(0..2) == 1));
    assert!(sets.iter().all(|set| ours(set) == by_hand(&bare_words::words(set))));
    [repeated(sets, ours), repeated(sets.each_ref().map(bare_words::words), by_hand)]
}

/// Timed, since Callgrind counts each byte that is cleared as an instruction.
fn print_arena(dice: &mut Rand32) {
    fn on<B: Board>(level: &levels::Level<Radius8>) -> Box<levels::Level<B>> {
        let there = |tile: Tile<Radius8>| Tile::new(tile.hex()).unwrap();
        Box::new(levels::Level {
            open: level.open.iter().map(there).collect(),
            from: there(level.from),
            to: there(level.to),
        })
    }
    fn steps<B: Board>(level: &levels::Level<B>) -> Option<usize> {
        level.open.path(level.from, level.to).as_ref().map(|path| path.len())
    }
    let own = [(); INPUTS].map(|()| levels::across::<Radius8>(dice));
    let large = own.each_ref().map(on::<Largest>);
    assert!(own.iter().map(steps).eq(large.iter().map(|level| steps(level))));
    let [large, own] = race([job(&large, |level| steps(level)), job(&own, steps)]);
    println!(
        "\n| job | on the largest board, µs | on its own, µs | ratio |\n| --- | ---: | ---: | ---: |"
    );
    println!(
        "| `path` across an arena of radius 8 | {} | {} | {:.1} |",
        figure(large),
        figure(own),
        large / own
    );
}

pub fn run_counted(job: &str, code: &str) {
    let dice = &mut Rand32::new(1);
    let calls: [Call; 2] = match job {
        "0" => neighbors::<Radius8>(dice),
        "1" => neighbors::<Floor32>(dice),
        "2" => half_turn(dice),
        "3" => win::<NORTH, SOUTH>(dice),
        "4" => win::<WEST, EAST>(dice),
        "5" => sums(dice, |set| {
            let mut sum: usize = 0;
            for tile in set {
                sum += tile.index();
            }
            sum
        }),
        _ => sums(dice, |set| set.iter().fold(0, |sum, tile| sum + tile.index())),
    };
    counted_calls(&calls[usize::from(code == "peer")]);
}

pub fn print_table() {
    println!("| job | instructions | beside it | ratio |\n| --- | ---: | ---: | ---: |");
    for (number, job) in JOBS.iter().enumerate() {
        let [ours, peer] = ["ours", "peer"]
            .map(|code| collect(["small", &number.to_string(), code]) / f64::from(CALLS));
        println!("| {job} | {ours:.0} | {peer:.0} | {:.1} |", ours / peer);
    }
    print_arena(&mut Rand32::new(1));
}

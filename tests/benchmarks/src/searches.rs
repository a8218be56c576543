//! Searches on levels with 20% of the tiles blocked.

use std::collections::HashSet;

use baselines::levels::{self, Level};
use baselines::table_a_star::floor_32_steps;
use baselines::table_bfs::{floor_32, radius_8};
use baselines::{Floor32, Radius8};
use hex_core::{Board, Hex, HexSet, Tile, board};
use hexx::algorithms::{a_star, range_fov};
use oorandom::Rand32;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, bfs_reach};

use crate::timing::{figure, job, race};

board!(pub Radius64 = hexagon(64));

/// A level, and the same as a flat grid: the fastest form for a peer to look tiles up in.
struct Input<B: Board> {
    level: Level<B>,
    grid: Vec<bool>,
    radius: i32,
}

impl<B: Board> Input<B> {
    fn new(level: Level<B>) -> Self {
        let radius: i32 = levels::far_corners::<B>().1.hex().q.into();
        let span = || -radius - 1..=radius + 1;
        let hexes =
            span().flat_map(|r: i32| span().map(move |q: i32| Hex::new(q as i16, r as i16)));
        let grid =
            hexes.map(|hex: Hex| Tile::new(hex).is_some_and(|tile| level.open.contains(tile)));
        Self { level, grid: grid.collect(), radius }
    }

    fn is_open(&self, hex: hexx::Hex) -> bool {
        let (margin, side): (i32, i32) = (self.radius + 1, 2 * self.radius + 3);
        self.grid.get(((hex.y + margin) * side + hex.x + margin) as usize) == Some(&true)
    }

    fn exits(&self, hex: &hexx::Hex) -> impl Iterator<Item = hexx::Hex> + use<'_, B> {
        hex.all_neighbors().into_iter().filter(|&next: &hexx::Hex| self.is_open(next))
    }

    fn ends(&self) -> (hexx::Hex, hexx::Hex) {
        (theirs(self.level.from), theirs(self.level.to))
    }
}

pub fn theirs<B: Board>(tile: Tile<B>) -> hexx::Hex {
    <[i32; 2]>::from(tile.hex()).into()
}

fn inputs<B: Board>(count: usize) -> Vec<Input<B>> {
    let mut dice: Rand32 = Rand32::new(1);
    (0..count).map(|_| Input::new(levels::across(&mut dice))).collect()
}

pub fn print_row(title: &str, ours: f64, peer: &str, theirs: f64) {
    println!(
        "| {title} | {} | {peer} | {} | {} |",
        figure(ours),
        figure(theirs),
        figure(theirs / ours)
    );
}

pub fn print_table() {
    println!("| job | hex-core, µs | peer | peer, µs | peer / hex-core |");
    println!("| --- | ---: | --- | ---: | ---: |");
    let small: Vec<Input<Radius8>> = inputs(64);
    paths("path across radius 8", &small);
    paths("path across radius 64", &inputs::<Radius64>(16));
    crate::priced::print_rows();
    floor();
    floods(&small);
    views(&small);
}

fn paths<B: Board>(title: &str, inputs: &[Input<B>]) {
    type Peer<B> = fn(&Input<B>) -> Option<Vec<hexx::Hex>>;
    let peers: [(&str, Peer<B>); 4] = [
        ("hexx `a_star`", |input| {
            a_star(input.ends().0, input.ends().1, |_, to| input.is_open(to).then_some(1))
        }),
        ("pathfinding `astar`", |input| {
            let (from, to) = input.ends();
            let exits = |hex: &hexx::Hex| input.exits(hex).map(|next: hexx::Hex| (next, 1));
            astar(&from, exits, |hex| hex.unsigned_distance_to(to), |hex| *hex == to)
                .map(|found| found.0)
        }),
        ("pathfinding `bfs`", |input| {
            let (from, to) = input.ends();
            bfs(&from, |hex| input.exits(hex), |hex| *hex == to)
        }),
        ("pathfinding `bfs_bidirectional`", |input| {
            let (from, to) = input.ends();
            bfs_bidirectional(&from, &to, |hex| input.exits(hex), |hex| input.exits(hex))
        }),
    ];
    let ours = |Input { level, .. }: &Input<B>| level.open.path(level.from, level.to);
    for (name, peer) in peers {
        for input in inputs {
            assert_eq!(
                peer(input).unwrap().len(),
                ours(input).unwrap().tiles().len() + 1,
                "{name}"
            );
        }
    }
    let [hexx, astar, bfs, both_ends] = peers.map(|(_, peer)| job(inputs, peer));
    let [our_time, times @ ..] = race([job(inputs, ours), hexx, astar, bfs, both_ends]);
    let fastest = (1..peers.len()).min_by(|&a, &b| times[a].total_cmp(&times[b])).unwrap();
    for peer in [0, fastest] {
        print_row(title, our_time, peers[peer].0, times[peer]);
    }
}

/// The baselines only count steps, so this does too.
fn floor() {
    let mut dice = Rand32::new(1);
    let levels: Vec<Level<Floor32>> = (0..64).map(|_| levels::far_apart(24, &mut dice)).collect();
    let tables: Vec<_> =
        levels.iter().map(|level| (floor_32::open(&level.open), level.from, level.to)).collect();
    for (level, (open, from, to)) in levels.iter().zip(&tables) {
        let peers = [floor_32::steps::<true>, floor_32::steps::<false>, floor_32_steps];
        assert_eq!(peers.map(|peer| peer(open, *from, *to)), [level.open.steps(*from, *to); 3]);
    }
    let [ours, branchless, branching, a_star] = race([
        job(&levels, |level| level.open.steps(level.from, level.to)),
        job(&tables, |(open, from, to)| floor_32::steps::<true>(open, *from, *to)),
        job(&tables, |(open, from, to)| floor_32::steps::<false>(open, *from, *to)),
        job(&tables, |(open, from, to)| floor_32_steps(open, *from, *to)),
    ]);
    print_row("steps, 32 by 32", ours, "table BFS", branchless.min(branching));
    print_row("steps, 32 by 32", ours, "table A*", a_star);
}

/// Floods and views start at the center.
const CENTER: Tile<Radius8> = hex_core::tile!(Radius8, 0, 0);

fn as_hexx(set: HexSet<Radius8>) -> HashSet<hexx::Hex> {
    set.iter().map(theirs).collect()
}

fn floods(inputs: &[Input<Radius8>]) {
    let center: Tile<Radius8> = std::hint::black_box(CENTER);
    let ours = |input: &Input<Radius8>| input.level.open.flood(center);
    let peer = |input: &Input<Radius8>| -> Vec<hexx::Hex> {
        bfs_reach(theirs(center), |hex| input.exits(hex)).collect()
    };
    let tables: Vec<radius_8::Open> =
        inputs.iter().map(|input| radius_8::open(&input.level.open)).collect();
    for (input, table) in inputs.iter().zip(&tables) {
        let (open, reached) = (input.level.open, ours(input));
        assert_eq!(HashSet::from_iter(peer(input)), as_hexx(reached));
        let unreached =
            [radius_8::flood::<true>(table, center), radius_8::flood::<false>(table, center)];
        assert_eq!(unreached, [radius_8::open(&(open - reached)); 2]);
    }
    let [ours, peer, branchless, branching] = race([
        job(inputs, ours),
        job(inputs, peer),
        job(&tables, |open| radius_8::flood::<true>(open, center)),
        job(&tables, |open| radius_8::flood::<false>(open, center)),
    ]);
    print_row("flood, radius 8", ours, "pathfinding `bfs_reach`", peer);
    print_row("flood, radius 8", ours, "table BFS", branchless.min(branching));
}

fn views(inputs: &[Input<Radius8>]) {
    let (center, radius): (Tile<Radius8>, u32) = std::hint::black_box((CENTER, 8));
    let ours = |input: &Input<Radius8>| input.level.open.field_of_view(center, radius);
    let hexx = |input: &Input<Radius8>| {
        range_fov(hexx::Hex::ZERO, radius, |hex| hex != hexx::Hex::ZERO && !input.is_open(hex))
    };
    // hexx casts lines to the rim only, and sees no walls, so only an empty board has one answer.
    let empty: Input<Radius8> = Input::new(Level { open: HexSet::ALL, ..inputs[0].level });
    assert_eq!(hexx(&empty), as_hexx(ours(&empty)));
    for input in inputs {
        assert_eq!(ours(input), HexSet::from_fn(|tile| input.level.open.sees(center, tile)));
    }
    let [ours, hexx] = race([job(inputs, ours), job(inputs, hexx)]);
    print_row("field of view, radius 8", ours, "hexx `range_fov`", hexx);
}

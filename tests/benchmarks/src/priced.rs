//! Searches over tiles that cost from 1 to 5, with 20% of them blocked.

use std::collections::HashMap;
use std::hint::black_box;

use baselines::Radius8;
use baselines::levels::{self, Level};
use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, Offset, Terrain, Tile, board};
use hexx::algorithms::a_star;
use oorandom::Rand32;
use pathfinding::prelude::{astar, dijkstra, dijkstra_reach};

use crate::instructions::{collect, counted_calls};
use crate::searches::{Radius64, print_row, theirs};
use crate::timing::{figure, job, race};

board!(Field = rectangle(128, 128));

/// It affords about 80 tiles.
const BUDGET: u32 = 15;
const UNITS: usize = 16;
const CODES: [&str; 3] =
    ["hex-core, with each path borrowed", "hex-core, with each moved by `unwrap`", "pathfinding"];

/// A level, and for the peers a flat grid of its costs, with 0 for blocked.
struct Input<B: Board> {
    level: Level<B>,
    costs: HexMap<B, u16>,
    grid: Vec<u8>,
}

impl<B: Board> Input<B> {
    fn new(level: Level<B>, dice: &mut Rand32) -> Self {
        let (costs, mut grid) = (levels::costs::<B>(5, dice), vec![0; 1 << 16]);
        level.open.iter().for_each(|tile| grid[cell(theirs(tile))] = costs[tile] as u8);
        Self { level, costs, grid }
    }

    fn cost(&self, hex: hexx::Hex) -> Option<u32> {
        Some(self.grid[cell(hex)].into()).filter(|&cost| cost > 0)
    }

    fn exits(&self, hex: &hexx::Hex) -> impl Iterator<Item = (hexx::Hex, u32)> + use<'_, B> {
        hex.all_neighbors().into_iter().filter_map(|next| Some((next, self.cost(next)?)))
    }
}

fn cell(hex: hexx::Hex) -> usize {
    usize::from(hex.y as u8) << 8 | usize::from(hex.x as u8)
}

pub fn print_rows() {
    paths::<Radius8>("cheapest path across radius 8", 64);
    paths::<Radius64>("cheapest path across radius 64", 16);
}

fn paths<B: Board>(title: &str, count: usize) {
    type Peer<B> = fn(&Input<B>, hexx::Hex, hexx::Hex) -> Option<Vec<hexx::Hex>>;
    let peers: [(&str, Peer<B>); 3] = [
        ("hexx `a_star`", |input, from, to| a_star(from, to, |_, next| input.cost(next))),
        ("pathfinding `astar`", |input, from, to| {
            let left = |hex: &hexx::Hex| hex.unsigned_distance_to(to);
            Some(astar(&from, |hex| input.exits(hex), left, |hex| *hex == to)?.0)
        }),
        ("pathfinding `dijkstra`", |input, from, to| {
            Some(dijkstra(&from, |hex| input.exits(hex), |hex| *hex == to)?.0)
        }),
    ];
    let dice = &mut Rand32::new(1);
    let inputs: Vec<Input<B>> =
        (0..count).map(|_| Input::new(levels::across(dice), dice)).collect();
    let ours = |Input { level, costs, .. }: &Input<B>| {
        level.open.cheapest_path(level.from, level.to, costs)
    };
    let [hexx, astar, dijkstra] = peers.map(|(name, peer)| {
        let search =
            move |input: &Input<B>| peer(input, theirs(input.level.from), theirs(input.level.to));
        for input in &inputs {
            let cost: Option<u32> =
                search(input).unwrap()[1..].iter().map(|&hex| input.cost(hex)).sum();
            assert_eq!(cost, ours(input).map(|found| found.1), "{name}");
        }
        job(&inputs, search)
    });
    let [our_time, times @ ..] = race([job(&inputs, ours), hexx, astar, dijkstra]);
    for peer in [0, if times[1] < times[2] { 1 } else { 2 }] {
        print_row(title, our_time, peers[peer].0, times[peer]);
    }
}

fn units() -> Vec<Input<Field>> {
    let dice = &mut Rand32::new(1);
    let from = Tile::new(Hex::from_offset(Offset::OddR, 64, 64).unwrap()).unwrap();
    let open = |dice: &mut Rand32| -> HexSet<Field> { levels::scattered(dice).with(from) };
    (0..UNITS).map(|_| Input::new(Level { open: open(dice), from, to: from }, dice)).collect()
}

fn read(steps: &[HexDirection]) -> usize {
    steps.iter().map(|way| way.index()).sum()
}

/// How many tiles a unit can afford, and what they cost together. Each gets a path.
fn range(input: &Input<Field>, library: &str) -> (usize, u32) {
    let (from, mut sum) = (input.level.from, (0, 0));
    if library != CODES[2] {
        let reach = Terrain::new(&input.level.open).reach(from, BUDGET, &input.costs);
        for tile in reach.tiles() {
            if library == CODES[0] {
                black_box(reach.path_to(tile).as_ref().map(|path| read(path.directions())));
            } else {
                black_box(read(reach.path_to(tile).unwrap().directions()));
            }
            sum = (sum.0 + 1, sum.1 + reach.at(tile).unwrap());
        }
    } else {
        let mut parents = HashMap::new();
        let found = dijkstra_reach(&theirs(from), |hex| input.exits(hex));
        for item in found.take_while(|item| item.total_cost <= BUDGET) {
            parents.insert(cell(item.node), item.parent);
            black_box(Vec::from_iter(std::iter::successors(Some(item.node), |&hex| {
                parents[&cell(hex)]
            })));
            sum = (sum.0 + 1, sum.1 + item.total_cost);
        }
    }
    sum
}

pub fn print_reach() {
    let units = units();
    let tiles = units.iter().map(|input| {
        assert_eq!(range(input, CODES[0]), range(input, CODES[2]));
        range(input, CODES[0]).0
    });
    println!("A unit affords {} tiles on average.\n", tiles.sum::<usize>() / UNITS);
    println!("| code | instructions | µs |\n| --- | ---: | ---: |");
    for (code, time) in
        CODES.into_iter().zip(race(CODES.map(|code| job(&units, move |input| range(input, code)))))
    {
        println!(
            "| {code} | {:.0} | {} |",
            collect(["count", "reach", code]) / UNITS as f64,
            figure(time)
        );
    }
}

pub fn run_counted(library: &str) {
    let units = units();
    counted_calls(&|_| units.iter().for_each(|input| _ = black_box(range(input, library))));
}

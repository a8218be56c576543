//! Prints the instructions of drives on a floor that is learned on the way, beside D* Lite's.
#![no_std]
#![no_main]

use core::task::Poll;

use baselines::Floor32;
use baselines::buckets::floor_32::cell;
use baselines::d_star_lite::DStarLite;
use baselines::levels::{self, Level, ROOMS};
use hex_core::{
    Board, CostSearch, HexDirection, HexMap, HexSet, Price, Terrain, Tile, WallSet, board,
};
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::{println, process};

board!(Floor101 = rectangle(101, 101));

const DRIVES: usize = 24;
/// How many tiles away the robot learns the truth.
const SIGHT: u32 = 2;
const LONGEST_CALL: u64 = 2000;

#[derive(Clone, Copy)]
struct Map<B: Board> {
    open: HexSet<B>,
    prices: HexMap<B, u16>,
}

struct Errand<B: Board> {
    from: Tile<B>,
    to: Tile<B>,
    known: Map<B>,
    real: Map<B>,
}

/// Each method counts its calls of the planner in `calls`.
trait Planner<B: Board> {
    fn start(&mut self, errand: &Errand<B>, calls: &mut Meter);
    fn changed(&mut self, tile: Tile<B>, map: &Map<B>, calls: &mut Meter);
    fn plan(&mut self, here: Tile<B>, map: &Map<B>, calls: &mut Meter) -> Option<u32>;
    fn step(&mut self, here: Tile<B>, map: &Map<B>, calls: &mut Meter) -> Tile<B>;
}

impl<B: Board> Planner<B> for CostSearch<B> {
    fn start(&mut self, errand: &Errand<B>, calls: &mut Meter) {
        calls.count(|| Self::start(self, errand.from, errand.to));
    }

    fn changed(&mut self, tile: Tile<B>, _: &Map<B>, calls: &mut Meter) {
        calls.count(|| Self::changed(self, tile));
    }

    fn plan(&mut self, here: Tile<B>, map: &Map<B>, calls: &mut Meter) -> Option<u32> {
        calls.count(|| self.move_to(here));
        loop {
            let answer = calls.count(|| self.poll(Terrain::new(&map.open), &map.prices, 1));
            if let Poll::Ready(cost) = answer {
                return cost;
            }
        }
    }

    fn step(&mut self, here: Tile<B>, map: &Map<B>, calls: &mut Meter) -> Tile<B> {
        let way = calls.count(|| self.step_from(Terrain::new(&map.open), here));
        here.neighbor(way.unwrap()).unwrap()
    }
}

fn price(map: &Map<Floor32>, tile: Tile<Floor32>) -> u8 {
    if map.open.contains(tile) { map.prices[tile] as u8 } else { 0 }
}

/// Making its grid and finding a tile's cell are not counted.
impl Planner<Floor32> for DStarLite {
    fn start(&mut self, errand: &Errand<Floor32>, calls: &mut Meter) {
        self.load(|tile| price(&errand.known, tile));
        let (from, to) = (cell(errand.from), cell(errand.to));
        calls.count(|| Self::start(self, from, to));
    }

    fn changed(&mut self, tile: Tile<Floor32>, map: &Map<Floor32>, calls: &mut Meter) {
        let (cell, price) = (cell(tile), price(map, tile));
        calls.count(|| self.set_price(cell, price));
    }

    fn plan(&mut self, _: Tile<Floor32>, _: &Map<Floor32>, calls: &mut Meter) -> Option<u32> {
        calls.count(|| Self::plan(self))
    }

    fn step(&mut self, here: Tile<Floor32>, _: &Map<Floor32>, calls: &mut Meter) -> Tile<Floor32> {
        let next = calls.count(|| {
            let next = self.next();
            self.move_to(next);
            next
        });
        let mut around = here.hex().ring(1).filter_map(Tile::new);
        around.find(|&tile| cell(tile) == next).unwrap()
    }
}

#[derive(Default)]
struct Meters {
    first: Meter,
    repair: Meter,
    drive: Meter,
    call: Meter,
}

/// Tells the planner what differs around `here`, and returns whether anything did.
fn look<B: Board>(
    planner: &mut dyn Planner<B>,
    errand: &mut Errand<B>,
    here: Tile<B>,
    calls: &mut Meter,
) -> bool {
    let (Errand { known, real, .. }, mut is_news) = (errand, false);
    for tile in here.hex().range(SIGHT).filter_map(Tile::new) {
        let is_rock = !real.open.contains(tile) && known.open.remove(tile);
        if is_rock || known.prices[tile] != real.prices[tile] {
            known.prices[tile] = real.prices[tile];
            planner.changed(tile, known, calls);
            is_news = true;
        }
    }
    is_news
}

#[inline(never)]
fn is_cheapest<B: Board>(cost: Option<u32>, here: Tile<B>, errand: &Errand<B>) -> bool {
    let Map { open, prices } = &errand.known;
    cost == open.cheapest_path(here, errand.to, prices).map(|found| found.1)
}

fn first_search<B: Board>(planner: &mut dyn Planner<B>, errand: &Errand<B>) -> Meter {
    let mut calls = Meter::default();
    planner.start(errand, &mut calls);
    let cost = planner.plan(errand.from, &errand.known, &mut calls);
    assert!(is_cheapest(cost, errand.from, errand));
    calls
}

/// A repair is all that follows the news of one step, until the next step is known.
fn drive<B: Board>(planner: &mut dyn Planner<B>, mut errand: Errand<B>, meters: &mut Meters) {
    let (mut here, mut all) = (errand.from, first_search(planner, &errand));
    meters.first.add_as_one_call(&all);
    while here != errand.to {
        let mut calls = Meter::default();
        let is_news = look(planner, &mut errand, here, &mut calls);
        let cost = planner.plan(here, &errand.known, &mut calls);
        if is_news {
            meters.repair.add_as_one_call(&calls);
            assert!(is_cheapest(cost, here, &errand));
        }
        here = planner.step(here, &errand.known, &mut calls);
        all.add_calls(&calls);
    }
    meters.drive.add_as_one_call(&all);
    meters.call.add_calls(&all);
}

fn any_tile<B: Board>(dice: &mut Rand32) -> Tile<B> {
    Tile::from_index(dice.rand_range(0..B::LEN as u32) as usize).unwrap()
}

fn among_rocks<B: Board>(distance: u32, prices: &HexMap<B, u16>, dice: &mut Rand32) -> Errand<B> {
    let (Level { open, from, to }, prices) = (levels::far_apart(distance, dice), *prices);
    Errand { from, to, known: Map { open: HexSet::ALL, prices }, real: Map { open, prices } }
}

fn random_prices(dice: &mut Rand32) -> Errand<Floor32> {
    among_rocks(24, &levels::costs(5, dice), dice)
}

fn sand(dice: &mut Rand32) -> Errand<Floor32> {
    let patches = [(); 5].map(|()| any_tile::<Floor32>(dice).hex());
    let is_sand = |tile: Tile<Floor32>| patches.iter().any(|patch| patch.distance(tile.hex()) <= 4);
    among_rocks(24, &HexMap::from_fn(|tile| if is_sand(tile) { 4 } else { 1 }), dice)
}

fn learned_prices(dice: &mut Rand32) -> Errand<Floor32> {
    let mut errand = random_prices(dice);
    errand.known.prices = levels::costs(5, dice);
    errand
}

fn doors() -> impl Iterator<Item = Tile<Floor32>> {
    let is_line = |place: usize| place % 8 == 7 && place < 31;
    ROOMS.iter().filter(move |tile| is_line(tile.index() % 32) || is_line(tile.index() / 32))
}

/// A third of the doors are closed.
fn rooms(dice: &mut Rand32) -> Errand<Floor32> {
    loop {
        let Errand { from, to, mut known, mut real } = random_prices(dice);
        let closed: HexSet<Floor32> = doors().filter(|_| dice.rand_range(0..3) == 0).collect();
        (known.open, real.open) = (ROOMS, ROOMS - closed);
        if real.open.contains(from) && real.open.steps(from, to).is_some() {
            return Errand { from, to, known, real };
        }
    }
}

/// The doors nearest the goal close one by one, and the last leaves the robot no way.
fn last_door(planner: &mut dyn Planner<Floor32>, mut errand: Errand<Floor32>, meter: &mut Meter) {
    first_search(planner, &errand);
    loop {
        let left = doors().filter(|&door| errand.known.open.contains(door) && door != errand.from);
        let door = left.min_by_key(|door| door.hex().distance(errand.to.hex())).unwrap();
        let mut calls = Meter::default();
        errand.known.open.remove(door);
        planner.changed(door, &errand.known, &mut calls);
        let cost = planner.plan(errand.from, &errand.known, &mut calls);
        assert!(is_cheapest(cost, errand.from, &errand));
        if cost.is_none() {
            return meter.add_as_one_call(&calls);
        }
    }
}

fn print_row(ground: &str, job: &str, [ours, theirs]: [&Meter; 2]) {
    let [mean, worst] = [Meter::instructions, Meter::worst];
    let (ours, theirs) = ((mean(ours), worst(ours)), (mean(theirs), worst(theirs)));
    println!("| {ground} | {job} | {} | {} | {} | {} |", ours.0, ours.1, theirs.0, theirs.1);
}

#[inline(never)]
fn compare(ground: &str, errand: fn(&mut Rand32) -> Errand<Floor32>) {
    let planners: [&mut dyn Planner<Floor32>; 2] =
        [&mut CostSearch::new(), &mut { DStarLite::NEW }];
    let [ours, theirs] = planners.map(|planner| {
        let (mut meters, mut dice) = (Meters::default(), Rand32::new(1));
        (0..DRIVES).for_each(|_| drive(planner, errand(&mut dice), &mut meters));
        meters
    });
    print_row(ground, "a repair", [&ours.repair, &theirs.repair]);
    print_row(ground, "the first search", [&ours.first, &theirs.first]);
    print_row(ground, "the whole drive", [&ours.drive, &theirs.drive]);
    assert!(ours.call.worst() <= LONGEST_CALL, "a unit of repair is too slow");
}

#[inline(never)]
fn cut_off() {
    let planners: [&mut dyn Planner<Floor32>; 2] =
        [&mut CostSearch::new(), &mut { DStarLite::NEW }];
    let [ours, theirs] = planners.map(|planner| {
        let (mut meter, mut dice) = (Meter::default(), Rand32::new(1));
        (0..DRIVES).for_each(|_| last_door(planner, rooms(&mut dice), &mut meter));
        meter
    });
    print_row("rooms", "the goal's last door closes", [&ours, &theirs]);
}

#[inline(never)]
fn large() {
    let (mut meters, mut dice) = (Meters::default(), Rand32::new(1));
    let mut search = const { CostSearch::<Floor101>::new() };
    for _ in 0..4 {
        let errand = among_rocks(76, &levels::costs(5, &mut dice), &mut dice);
        drive(&mut search, errand, &mut meters);
    }
    for (job, meter) in [("a repair", meters.repair), ("one call", meters.call)] {
        println!("| 101 by 101 | {job} | {} | {} | | |", meter.instructions(), meter.worst());
    }
}

/// Tiles open and close, walls come and go and the robot jumps, also at the corners, where most seams are.
#[inline(never)]
fn upheaval<P: Price, const WALLS: bool, const WRAPS: bool>(
    view: for<'a> fn(
        &'a HexSet<Floor32>,
        &'a WallSet<Floor32>,
    ) -> Terrain<'a, Floor32, WALLS, WRAPS>,
    price: fn(&mut Rand32) -> P,
    calls: &mut Meter,
) {
    let (mut search, dice) = (const { CostSearch::<Floor32>::new() }, &mut Rand32::new(1));
    let corners = [0, 31, 992, 1023].map(|index| Tile::from_index(index).unwrap());
    for goal in corners {
        let (mut open, mut walls) =
            (levels::scattered(dice) | levels::scattered(dice), levels::walls(5, dice));
        let mut prices = HexMap::from_fn(|_| price(dice));
        let mut here = any_tile(dice);
        calls.count(|| search.start(here, goal));
        for round in 0..24 {
            while calls.count(|| search.poll(view(&open, &walls), &prices, 1)).is_pending() {}
            let cheapest = view(&open, &walls).cheapest_path(here, goal, &prices);
            assert!(
                search.poll(view(&open, &walls), &prices, 0)
                    == Poll::Ready(cheapest.map(|found| found.1))
            );
            for tile in [corners[round % 4], any_tile(dice), any_tile(dice)] {
                open =
                    if dice.rand_range(0..4) == 0 { open.without(tile) } else { open.with(tile) };
                let way = HexDirection::ALL[round % 6];
                _ = walls.remove(tile, way) || walls.insert(tile, way);
                prices[tile] = price(dice);
                calls.count(|| search.changed(tile));
            }
            here = any_tile(dice);
            calls.count(|| search.move_to(here));
        }
    }
}

#[inline(never)]
fn longest_calls() {
    macro_rules! row {
        ($ground:literal, $view:expr) => {
            let mut calls = Meter::default();
            upheaval($view, |dice| dice.rand_range(0..5) as u16, &mut calls);
            upheaval($view, |dice| [(); 6].map(|()| Some(dice.rand_u32() as u16)), &mut calls);
            println!(
                "| {} | one call | {} | {} | | |",
                $ground,
                calls.instructions(),
                calls.worst()
            );
            assert!(calls.worst() <= LONGEST_CALL, "a unit of repair is too slow");
        };
    }
    row!("any change", |open, _| Terrain::new(open));
    row!("with walls", |open, walls| Terrain::new(open).with_walls(walls));
    row!("with walls and seams", |open, walls| Terrain::new(open).with_walls(walls).wrapping());
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    println!("\n### Repairs\n\n| ground | job | mean | worst | D* Lite | its worst |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    compare("random prices", random_prices);
    compare("sand", sand);
    compare("wrong prices", learned_prices);
    compare("rooms", rooms);
    cut_off();
    large();
    longest_calls();
    process::exit(0)
}

//! The bytes of packed routes. It makes the macro's calls at run time, to try many levels.

use baselines::levels::{self, ROOMS};
use baselines::{Floor32, Radius8};
use hex_core::__private::Survey;
use hex_core::{Board, HexDirection, HexSet, Terrain, Tile, WallSet};
use oorandom::Rand32;

/// It checks the step between every two open tiles.
fn bytes<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<B, WALLS, WRAPS>,
) -> usize {
    let survey = Survey::of(terrain);
    let mut batches = vec![survey.batch(None)];
    (1..32).for_each(|_| batches.push(survey.batch(batches.last())));
    let batches = std::array::from_fn(|index| &batches[index]);
    let runs =
        &Box::leak(Box::new(survey.runs::<{ 1 << 18 }>(&batches)))[..survey.run_count(&batches)];
    let routes = survey.table(&batches, runs);
    for (region, to) in
        terrain.regions().flat_map(|region| region.iter().map(move |to| (region, to)))
    {
        let left = terrain.distances(to.into());
        for from in region.without(to) {
            let next = routes.step(from, to).and_then(|way| terrain.neighbor(from, way)).unwrap();
            assert_eq!(left.at(next).unwrap() + 1, left.at(from).unwrap());
        }
    }
    routes.bytes()
}

/// Walls with exactly one way between any two tiles.
fn maze(dice: &mut Rand32) -> WallSet<Floor32> {
    let (mut walls, mut trail) = (WallSet::ALL, vec![Tile::from_index(0).unwrap()]);
    let mut unvisited = HexSet::ALL.without(trail[0]);
    while let Some(&here) = trail.last() {
        let first = HexDirection::E + dice.rand_range(0..6) as i32;
        let mut exits =
            (0..6).filter_map(|turn| Some((first + turn, here.neighbor(first + turn)?)));
        if let Some((way, next)) = exits.find(|exit| unvisited.remove(exit.1)) {
            walls.remove(here, way);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    walls
}

fn most_of_sixteen<B: Board>() -> usize {
    (0..16)
        .map(|seed| bytes(Terrain::new(&levels::scattered::<B>(&mut Rand32::new(seed)))))
        .max()
        .unwrap()
}

pub fn print_table() {
    let dice = &mut Rand32::new(1);
    println!("| level | bytes |\n| --- | ---: |");
    println!("| radius 8, 20% blocked: the most of 16 levels | {} |", most_of_sixteen::<Radius8>());
    println!("| 32 by 32, 20% blocked: the most of 16 levels | {} |", most_of_sixteen::<Floor32>());
    println!("| 32 by 32, sixteen rooms | {} |", bytes(Terrain::new(&ROOMS)));
    println!(
        "| 32 by 32, a maze of walls | {} |",
        bytes(Terrain::new(&HexSet::ALL).with_walls(&maze(dice)))
    );
    let mut worst = [(0, 0, 0); 2];
    for (blocked, walled) in
        (0..=40).step_by(5).flat_map(|a| (0..=60).step_by(5).map(move |b| (a, b)))
    {
        let open = HexSet::<Floor32>::from_fn(|_| dice.rand_range(0..100) >= blocked);
        let walls = levels::walls(walled, dice);
        let floor = Terrain::new(&open).with_walls(&walls);
        for (worst, bytes) in worst.iter_mut().zip([bytes(floor), bytes(floor.wrapping())]) {
            *worst = (bytes, blocked, walled).max(*worst);
        }
    }
    for (kind, (bytes, blocked, walled)) in
        ["32 by 32", "the same as a torus"].into_iter().zip(worst)
    {
        println!(
            "| {kind}, the worst of 117 mixes: {blocked}% blocked, {walled}% walls | {bytes} |"
        );
    }
}

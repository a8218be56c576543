//! The rover, and the command line.

use hex_core::{HexSet, Point, Tile};
use rover::brain::{Brain, Status};
use rover::world::World;
use rover::{Command, FLOWER_BED, Floor, GOAL, KEEP_OUT, SAND, START, tile_at};

/// The bed is convex, so a point in it is on the same hand of every side.
fn is_in_flower_bed(Point { x, y }: Point) -> bool {
    (0..4).all(|index| {
        let (a, b) = (FLOWER_BED[index], FLOWER_BED[(index + 1) % 4]);
        (b.x - a.x) * (y - a.y) <= (b.y - a.y) * (x - a.x)
    })
}

fn drive(world: &mut World) -> Brain {
    let (mut brain, mut command) = (Brain::NEW, Command::default());
    while brain.status == Status::Busy {
        command = brain.tick(&world.tick(command));
        assert!(!(world.rocks | KEEP_OUT).contains(tile_at(world.position).unwrap()));
        assert!(!is_in_flower_bed(world.position));
        assert!(world.ticks < 100_000 && world.bumps == 0);
    }
    brain
}

#[test]
fn the_rover_reaches_the_goal_and_touches_no_rock() {
    for seed in 0..20 {
        let mut world = World::new(seed);
        let brain = drive(&mut world);
        assert_eq!((brain.status, tile_at(world.position)), (Status::Arrived, Some(GOAL)));
        assert_eq!(brain.open | world.rocks, !KEEP_OUT, "seed {seed} imagined a rock");
        assert!(brain.seen.is_disjoint(world.rocks) && brain.repairs > 10, "seed {seed}");
        assert!(brain.waits < 2000, "seed {seed} stood waiting for the search");
        assert!(world.odometer > 150 * brain.legs, "seed {seed} drove a tile at a time");
    }
}

#[test]
fn the_rover_drives_round_sand_unless_rocks_leave_no_other_way() {
    let mut world = World::new(0);
    world.rocks = HexSet::EMPTY;
    assert!(START.hex().line_to(GOAL.hex()).filter_map(Tile::new).any(|tile| SAND.contains(tile)));
    assert_eq!((drive(&mut world).status, world.on_sand), (Status::Arrived, 0));

    world = World::new(0);
    world.rocks = HexSet::from_fn(|tile: Tile<Floor>| tile.hex().r == 11) - SAND;
    assert!(drive(&mut world).status == Status::Arrived && world.on_sand > 0);
}

#[test]
fn the_rover_drives_round_the_flower_bed_only_because_it_is_told_of_it() {
    let mut world = World::new(0);
    world.rocks = HexSet::EMPTY;
    assert_eq!(drive(&mut world).status, Status::Arrived);

    let (mut untold, mut command) = (Brain::NEW, Command::default());
    untold.open = HexSet::ALL;
    world = World::new(0);
    world.rocks = HexSet::EMPTY;
    while !is_in_flower_bed(world.position) {
        assert_eq!(untold.status, Status::Busy, "the bed is not in the rover's way");
        command = untold.tick(&world.tick(command));
    }
}

#[test]
fn the_rover_gives_up_if_the_only_way_is_through_the_flower_bed() {
    let mut world = World::new(0);
    world.rocks = HexSet::from_fn(|tile: Tile<Floor>| tile.cell().1 == 23) - KEEP_OUT;
    assert!(world.rocks.len() < 32);
    assert_eq!(drive(&mut world).status, Status::NoWay);
}

#[test]
fn a_fenced_off_goal_is_given_up() {
    let mut world = World::new(0);
    world.rocks = GOAL.hex().ring(3).filter_map(Tile::new).collect();
    assert_eq!(drive(&mut world).status, Status::NoWay);
}

#[test]
fn driving_blind_counts_as_bumps() {
    let mut world = World::new(0);
    world.rocks = START.hex().ring(1).filter_map(Tile::new).collect();
    for _ in 0..10 {
        world.tick(Command { drive: 100, ..Command::default() });
    }
    assert!(world.bumps > 0);
}

#[test]
fn piped_output_is_the_last_frame() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_rover")).output().unwrap();
    let frame = String::from_utf8(output.stdout).unwrap();
    assert_eq!(frame.lines().count(), 33);
    assert!(frame.ends_with("0 bumps; goal reached\n") && frame.contains('#'));
}

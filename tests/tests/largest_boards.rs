//! Boards at the limit. Apart from the other tests, since their tables take seconds to build.

use hex_core::{
    Board, Hex, HexDirection, HexMap, HexSet, MotionCosts, Pose, Tile, board, hex, table, tile,
};

board!(Hexagon = hexagon(147));
board!(Full = rectangle(255, 257));
board!(Tall = rectangle(1, 32768));
board!(Long = rhombus(32768, 1));
board!(Triangle = triangle(361));

fn check<B: Board>(len: usize, last: Hex) {
    assert_eq!((B::LEN, Tile::<B>::all().last().map(Tile::hex)), (len, Some(last)));
    for tile in Tile::<B>::all() {
        assert_eq!(Tile::new(tile.hex()), Some(tile));
        for direction in HexDirection::ALL {
            let expected = tile.hex().checked_neighbor(direction).and_then(Tile::new);
            assert_eq!(tile.neighbor(direction), expected);
        }
    }
}

#[test]
fn every_tile_is_a_valid_hex() {
    check::<Hexagon>(65_269, hex!(0, 147));
    check::<Full>(65_535, hex!(126, 256));
    check::<Tall>(32_768, hex!(-16383, 32767));
    check::<Long>(32_768, hex!(32767, 0));
    check::<Triangle>(65_341, hex!(0, 360));
}

#[test]
fn all_pairs_at_radius_12_need_no_lint_allowed() {
    board!(Twelve = hexagon(12));
    static APART: HexMap<Twelve, HexMap<Twelve, u8>> =
        table!(Twelve, |a| table!(Twelve, |b| a.hex().distance(b.hex()) as u8));
    assert_eq!(APART[tile!(Twelve, -12, 0)][tile!(Twelve, 0, 12)], 24);
}

#[test]
fn searches_never_run_out_of_room() {
    fn check<B: Board>(steps: u32) {
        let (first, last) = (Tile::<B>::all().next().unwrap(), Tile::all().last().unwrap());
        let open = HexSet::<B>::ALL;
        assert_eq!(open.flood(first), open);
        assert_eq!(open.path(first, last).unwrap().tiles().len(), steps as usize);
        assert_eq!(open.distances(last.into()).at(first), Some(steps));
        assert_eq!(
            open.cheapest_path(first, last, &HexMap::filled(u16::MAX)).unwrap().1,
            steps * 65_535
        );
        let (start, costs) =
            (Pose::new(first.hex(), HexDirection::E), MotionCosts { step: u16::MAX, turn: 0 });
        assert_eq!(open.plan(start, last, None, costs).unwrap().cost(), u64::from(steps) * 65_535);
        let (floor, free) = (hex_core::Terrain::new(&open), HexMap::filled(0));
        assert_eq!(floor.cost_field(first.into(), &free).at(last), Some(0));
        assert!(floor.cheapest_flow(first.into(), &free)[last].is_some());
        assert_eq!(
            floor.chokepoints().len(),
            if steps as usize == B::LEN - 1 { B::LEN - 2 } else { 0 }
        );
        assert_eq!(floor.straightest_path(first, last).unwrap().len(), steps as usize);
        assert_eq!(open.field_of_view(first, u32::MAX).contains(last), open.sees(first, last));
    }
    let checks = || {
        check::<Hexagon>(294);
        check::<Full>(382);
        check::<Tall>(32_767);
        check::<Long>(32_767);
        check::<Triangle>(360);
        board!(Routed = hexagon(25));
        let routes = hex_core::Terrain::new(&HexSet::ALL).routes();
        assert_eq!(routes.step(tile!(Routed, -25, 0), tile!(Routed, 25, 0)), Some(HexDirection::E));
    };
    // The size that the manual gives for unoptimized code.
    with_stack(8 << 20, checks);
}

fn with_stack(bytes: usize, job: fn()) {
    std::thread::Builder::new().stack_size(bytes).spawn(job).unwrap().join().unwrap();
}

const WEST: Tile<Hexagon> = tile!(Hexagon, -147, 0);
const EAST: Tile<Hexagon> = tile!(Hexagon, 147, 0);

#[test]
fn a_cheapest_path_fits_a_thread_of_the_default_size() {
    with_stack(2 << 20, || {
        let found = HexSet::ALL.cheapest_path(WEST, EAST, &HexMap::filled(2));
        assert_eq!(found.map(|(path, cost)| (path.len(), cost)), Some((294, 588)));
    });
}

#[test]
fn prices_for_steps_are_made_and_searched_in_the_stack_that_the_manual_gives() {
    with_stack(8 << 20, || {
        let costs = HexMap::from_fn(|_| [Some(2); 6]);
        let floor = hex_core::Terrain::new(&HexSet::ALL);
        assert_eq!(floor.cheapest_path(WEST, EAST, &costs).unwrap().1, 588);
        assert_eq!(floor.reach(WEST, 999, &costs).at(EAST), Some(588));
        assert_eq!(floor.cost_field_to(EAST.into(), &costs).at(WEST), Some(588));
        let (pose, motion) =
            (Pose::new(WEST.hex(), HexDirection::E), MotionCosts { step: 1, turn: 1 });
        assert_eq!(floor.plan_over(pose, EAST, None, motion, &costs).unwrap().cost(), 882);
    });
}

/// Slopes on so long a board are compared in 64 bits.
#[test]
fn views_along_the_longest_boards() {
    board!(Lane = rhombus(32767, 2));
    let at = |q, r| Tile::<Lane>::new(Hex::new(q, r)).unwrap();
    for (from, wall) in [(at(0, 0), at(20_000, 0)), (at(0, 0), at(9, 1)), (at(32_766, 1), at(7, 1))]
    {
        let open = HexSet::ALL.without(wall);
        let view = open.field_of_view(from, u32::MAX);
        for tile in Tile::all().step_by(997).chain(wall.neighbors()).chain(from.neighbors()) {
            assert_eq!(view.contains(tile), open.sees(from, tile), "{tile} from {from}");
        }
    }
}

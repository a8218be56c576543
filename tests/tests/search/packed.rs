use hex_core::{Board, HexSet, PackedRoutes, Terrain, Tile, WallSet, dir, packed_routes, table};
use hex_tests::geometry::Pair;
use hex_tests::search::Ground;
use hex_tests::support::{
    Arena, Column, Dot, Even, FlatOdd, Islands, Moat, Rectangle, Small, Three, Triangle,
};

use crate::levels::wall_list;

const fn scattered<B: Board>(seed: u32, percent: u32) -> HexSet<B> {
    HexSet::from_map(&table!(B, |tile| {
        let mixed = (tile.index() as u32 + seed * 9973).wrapping_mul(0x9e37_79b1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) % 100 < percent
    }))
}

const fn walls<B: Board>(percent: u32) -> WallSet<B> {
    let mut walls = WallSet::EMPTY;
    _ = table!(from [dir!(E), dir!(NE), dir!(NW)], |way| {
        let mut tiles = scattered::<B>(way.index() as u32 + 5, percent).iter();
        while let Some(tile) = tiles.next() {
            walls.insert(tile, way);
        }
    });
    walls
}

fn check<B: Board>(
    routes: &PackedRoutes<B>,
    open: &HexSet<B>,
    walls: &WallSet<B>,
    periods: &[Pair],
) {
    let ground = Ground::new(open, &wall_list(walls), periods);
    for to in Tile::<B>::all() {
        let left = ground.steps(&[to.index()]);
        for from in Tile::all() {
            let ends_are_open = open.contains(from) && open.contains(to);
            let expected =
                left[from.index()].filter(|_| ends_are_open).and_then(|steps| steps.checked_sub(1));
            let next =
                routes.step(from, to).map(|way| ground.enter(from.index(), way.index()).unwrap());
            assert_eq!(next.map(|next| left[next].unwrap()), expected, "from {from} to {to}");
        }
    }
}

#[test]
fn every_step_is_on_a_shortest_path() {
    macro_rules! check {
        ($($board:ident, $open:literal, $walled:literal $(, $wrapping:ident, $periods:expr)?;)*) => {$({
            const OPEN: HexSet<$board> = scattered(line!(), $open);
            const WALLS: WallSet<$board> = walls($walled);
            static ROUTES: PackedRoutes<$board> =
                packed_routes!($board, Terrain::new(&OPEN).with_walls(&WALLS)$(.$wrapping())?);
            check(&ROUTES, &OPEN, &WALLS, [&[][..] $(, &$periods)?].last().unwrap());
        })*};
    }
    check! {
        Dot, 100, 0;
        Small, 0, 0;
        Arena, 70, 15;
        Triangle, 100, 45;
        Column, 90, 0;
        Even, 62, 5;
        FlatOdd, 80, 20;
        Moat, 100, 0;
        Islands, 90, 0;
        Three, 75, 0, wrapping, [(7, -3), (4, -7)];
        Rectangle, 85, 30, wrapping, [(6, 0), (-4, 8)];
        Column, 80, 20, wrapping_east_west, [(1, 0)];
        FlatOdd, 80, 20, wrapping_east_west, [(8, -4)];
    }
}

#[test]
fn splatbots_board_packs_into_three_kibibytes() {
    const OPEN: HexSet<Arena> = scattered(1, 80);
    static ROUTES: PackedRoutes<Arena> = packed_routes!(Arena, Terrain::new(&OPEN));
    check(&ROUTES, &OPEN, &WallSet::EMPTY, &[]);
    assert!(ROUTES.bytes() <= 3 * 1024, "{ROUTES:?}");
}

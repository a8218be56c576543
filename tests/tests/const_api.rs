//! The whole const API, evaluated at compile time and compared with run time.

use std::hint::black_box;

use hex_core::{
    Corner, Doubled, Edge, Hex, HexDirection, HexMap, HexSet, HexVector, Layout, MotionCosts,
};
use hex_core::{
    CornerMap, CostSearch, DirectionSet, EdgeMap, PlanSearch, Search, Symmetry, Terrain, pattern,
};
use hex_core::{Offset, Point, Pose, Tile, WallSet, dir, hex, hex_set, route, table, tile, vector};
use hex_core::{OneWay, Spot, StateSearch};
use hex_tests::support::{Arena, Small, Stride65};

struct Inputs {
    a: Hex,
    b: Hex,
    v: HexVector,
    d: HexDirection,
    pose: Pose,
    layout: Layout,
    from: Tile<Arena>,
    to: Tile<Arena>,
    open: HexSet<Arena>,
    some: HexSet<Arena>,
    walls: WallSet<Arena>,
    prices: HexMap<Arena, u16>,
}

const COSTS: MotionCosts = MotionCosts { step: 2, turn: 3 };
const BLOCKED: HexSet<Arena> = HexSet::from_map(&table!(Arena, |t| t.index() * t.index() % 11 < 2));
static INPUTS: Inputs = Inputs {
    a: hex!(3, -7),
    b: hex!(-2, 4),
    v: vector!(1, -3),
    d: dir!(SW),
    pose: Pose::new(hex!(-7, 0), dir!(NW)),
    layout: Layout::new(300).with_flat_top().with_y_up().with_origin(Point::new(40, -9)),
    from: tile!(Arena, -7, 0),
    to: tile!(Arena, 5, 1),
    open: BLOCKED.complement().with(tile!(Arena, 5, 1)),
    some: hex_set!(Arena, from hex!(6, 0).range(3)),
    walls: WallSet::around(BLOCKED.without(tile!(Arena, -7, 0)).without(tile!(Arena, 5, 1))),
    prices: table!(Arena, |t| t.index() as u16 % 7),
};

/// Evaluates each expression in a const, and again on inputs that the optimizer cannot see.
macro_rules! agree {
    ($i:ident => $($value:expr),* $(,)?) => {$({
        let at_compile_time = const { let $i = &INPUTS; $value };
        let $i = black_box(&INPUTS);
        assert_eq!(at_compile_time, $value, "{}", stringify!($value));
    })*};
}

/// An iterator's length, its first item, and its last.
macro_rules! ends {
    ($items:expr) => {{
        let mut items = $items;
        let (len, first, mut last) = (items.len(), items.next(), None);
        while let Some(item) = items.next() {
            last = Some(item);
        }
        (len, first.unwrap(), last)
    }};
}

#[test]
fn coordinates() {
    agree!(i =>
        (i.a.s(), i.a.to_cube(), Hex::from_cube(i.a.s(), 1, 2), i.a.equals(i.b), i.a.compare(i.b)),
        (i.a.neighbor(i.d), i.a.neighbors(), i.a.diagonals(), i.a.follow(&route!(E, SW * 2))),
        (i.a.distance(i.b), i.a.euclidean_distance_squared(i.b), i.a.direction_to(i.b), i.a.heading_to(i.b)),
        (i.a.add(i.v), i.a.sub(i.v), i.a.vector_from(i.b)),
        (i.a.rotate_left_about(i.b, 2), i.a.rotate_right_about(i.b, -7)),
        (i.a.reflect_q_about(i.b), i.a.reflect_r_about(i.b), i.a.reflect_s_about(i.b)),
        (i.v.add(i.v), i.v.sub(i.d.vector()), i.v.neg(), i.v.mul(-9), i.v.length(), i.v.equals(i.v)),
        (i.v.s(), i.v.to_cube(), HexVector::from_cube(i.v.s(), -1, -1), i.v.checked_reflect_s()),
        (i.v.rotate_left(1), i.v.rotate_right(1), i.v.reflect_q(), i.v.reflect_r()),
        (i.d.index(), i.d.opposite(), i.d.turn_left(i32::MIN), i.d.turn_right(5), i.d.turns_to(dir!(E))),
        (HexDirection::from_index(i.d.index()), HexDirection::from_index_wrapping(i.a.s())),
        (HexDirection::from_vector(i.d.vector()), i.d.equals(i.d)),
        (i.a.to_offset(Offset::EvenQ), Hex::from_offset(Offset::OddR, i.a.s(), -3)),
        (i.a.to_doubled(Doubled::Width), Hex::from_doubled(Doubled::Height, i.a.s(), -2)),
        Hex::round(i.a.q as f32 / 7.0, 0.3),
        (ends!(i.a.ring(3)), ends!(i.a.range(3)), ends!(i.a.spiral(3)), ends!(i.a.line_to(i.b))),
        (i.a.spiral_index(), Hex::from_spiral_index(i.b.spiral_index()), i.a.spiral(9).nth(200)),
        (ends!(i.a.ray(i.d, 4)), ends!(i.a.wedge(i.d, 4))),
    );
}

#[test]
fn poses_edges_and_layouts() {
    agree!(i =>
        (i.pose.after(hex_core::Action::Step), i.layout.origin().equals(Point::new(40, -9))),
        (i.layout.is_flat_top(), i.layout.is_y_up()),
        (i.pose.step(), i.pose.turn_left(1), i.pose.turn_right(1), i.pose.equals(i.pose)),
        (i.pose.to_board(i.v), i.pose.to_local(i.a), i.pose.direction_to_board(i.d), i.pose.direction_to_local(i.d)),
        (Edge::new(i.a, i.d).hexes(), Edge::new(i.a, i.d).corners(), Edge::new(i.a, i.d).direction()),
        Edge::between(i.a, hex!(3, -6)).unwrap().equals(Edge::new(i.a, i.d)),
        (Corner::new(i.a, i.d).edges(), Corner::new(i.a, i.d).equals(Corner::new(i.b, i.d))),
        (i.layout.pitch(), i.layout.to_point(i.a), i.layout.corners(i.a), i.layout.to_hex(Point::new(-24_000, 77))),
        (i.layout.to_point_f32(i.a), i.layout.corners_f32(i.a), i.layout.to_hex_f32([901.5, -7.25])),
        (i.layout.to_degrees(i.d), i.layout.to_direction(-1000), Layout::try_new(i.layout.pitch())),
    );
}

#[test]
fn zones_and_cells() {
    use hex_core::Cover::{Centered, Touched, Whole};
    const ZONE: [Point; 4] = [
        Point::new(-900, 70),
        Point::new(i32::MAX, i32::MIN),
        Point::new(800, 1500),
        Point::new(0, 0),
    ];
    agree!(i =>
        (i.layout.cover::<Arena>(&ZONE, Touched), i.layout.cover::<Arena>(&ZONE, Centered)),
        i.layout.cover::<Stride65>(&ZONE, Whole),
        Tile::<Stride65>::from_cell(i.a.q as u16, i.b.r as u16).unwrap().cell(),
    );
}

#[test]
fn text() {
    macro_rules! parsed_alike {
        ($($parse:path: $text:literal $(, $legend:expr)?;)*) => {$(
            assert_eq!(const { $parse($text $(, $legend)?) }, $parse(black_box($text) $(, $legend)?));
        )*};
    }
    parsed_alike! {
        Hex::parse: "Hex(q=2, r=-1)";
        HexVector::parse: "1, 1, 1";
        HexDirection::parse: "North-East";
        HexDirection::parse_flat: "north";
        HexSet::<Small>::parse: ".#\n#..\n..";
        HexSet::<Small>::parse: ".#\n#.é\n..";
        HexMap::<Small, u8>::parse: "ab\nbaa\naa", &[('a', 1), ('b', 2)];
        WallSet::<Small>::parse: "o|o\n..\\.\no.o.o\n/./.\no.o";
    }
}

#[test]
fn boards_maps_and_sets() {
    agree!(i =>
        (Tile::<Arena>::new(i.a), Tile::<Arena>::from_index(i.to.index()), Arena::contains(i.b), i.to.hex()),
        (i.to.neighbor(i.d), i.to.equals(i.from), i.from.wrapping_neighbor(i.d), Tile::<Small>::wrapping_new(i.a)),
        (ends!(Tile::<Arena>::all()), ends!(i.to.neighbors()), ends!(i.to.ray(i.d)), ends!(i.prices.iter())),
        (i.prices.at(i.to), i.prices.get(i.a), i.prices.as_slice()),
        {
            let mut map = HexMap::<Arena, u8>::filled(1);
            map.set(i.to, 2);
            *map.at_mut(i.from) = 3;
            *map.get_mut(i.a).unwrap() = 4;
            map.as_mut_slice()[1] = 5;
            *map.iter_mut().next().unwrap().1 = 6;
            map
        },
        (i.open.union(i.some), i.open.intersection(i.some), i.open.difference(i.some), i.open.complement()),
        (i.open.symmetric_difference(i.some), i.open.is_subset(i.some), i.open.is_disjoint(i.some)),
        (i.open.len(), i.open.is_empty(), i.open.contains(i.to), i.open.equals(i.some), i.open.without(i.to)),
        (i.some.shift(i.d), i.some.grow(), i.some.shrink(), i.some.border(), i.some.first(), i.some.nth(9)),
        (ends!(i.some.iter()), i.open.to_bytes(), HexSet::<Arena>::from_bytes(&i.some.to_bytes())),
        (i.walls.to_bytes(), WallSet::<Arena>::from_bytes(&i.walls.to_bytes()), i.from.distance(i.to)),
        (i.walls.len(), i.walls.is_empty(), i.walls.contains(i.to, i.d), ends!(i.walls.iter())),
        {
            let mut walls = i.walls.union(WallSet::around(i.some));
            (walls.insert(i.from, dir!(E)), walls.remove(i.to, i.d), walls)
        },
    );
}

#[test]
fn searches() {
    macro_rules! searches_agree {
        ($ground:ident) => {
            agree!(i =>
                (i.$ground.flood(i.from), i.$ground.within(i.from, 4), i.$ground.steps(i.from, i.to).unwrap()),
                (i.$ground.path(i.from, i.to).unwrap(), i.$ground.nearest(i.from, i.some).unwrap()),
                (i.$ground.distances(i.some), i.$ground.distances(i.some).at(i.from), i.$ground.flow(i.some)),
                (i.$ground.try_follow(i.from, &route!(E * 16)), i.$ground.follow(i.from, &route!())),
                {
                    let plan = i.$ground.plan(i.pose, i.to, Some(i.d), COSTS).unwrap();
                    let path = plan.path();
                    (plan, plan.cost(), ends!(plan.actions()), ends!(path.tiles()), path.start(), path.is_empty())
                },
            );
        };
    }
    searches_agree!(open);
    searches_agree!(walls);
    agree!(i =>
        (i.open.territory(HexSet::EMPTY.with(i.from), i.some), ends!(i.open.complement().regions())),
        (i.open.cheapest_path(i.from, i.to, &i.prices).unwrap(), i.open.within_cost(i.from, 9, &i.prices)),
        (i.open.ray(i.to, dir!(W)).len(), i.open.sees(i.from, i.to), i.open.field_of_view(i.from, 9)),
        HexSet::<Stride65>::ALL.steps(tile!(Stride65, 20, 0), Tile::new(i.b).unwrap()),
    );
}

#[test]
fn terrains_and_slices() {
    macro_rules! terrain_agrees {
        ($i:ident => $terrain:expr) => {
            agree!($i =>
                ($terrain.path($i.from, $i.to).unwrap(), $terrain.cheapest_path($i.from, $i.to, &$i.prices)),
                ($terrain.reach($i.from, 99, &$i.prices).path_to($i.to), $terrain.plan_over($i.pose, $i.to, None, COSTS, &$i.prices)),
                $terrain.cheapest_path($i.from, $i.to, &HexMap::filled([Some(2), Some(1), None, Some(3), Some(1), Some(2)])),
                {
                    let mut nearest = hex_core::NearestSearch::new();
                    nearest.start($i.from);
                    (nearest.poll($terrain, &$i.some, u32::MAX), nearest.step_from($terrain, $i.from))
                },
                ($terrain.approach($i.from, tile!(Arena, 0, -8)), $terrain.straightest_path($i.from, $i.to).unwrap()),
                ($terrain.cost_field($i.some, &$i.prices), $terrain.cheapest_flow($i.some, &$i.prices)),
                {
                    let (mut steps, mut costs, mut plans) = (Search::new(), CostSearch::new(), PlanSearch::new());
                    steps.start($i.from, $i.to);
                    costs.start($i.from, $i.to);
                    plans.start($i.pose, $i.to, None, COSTS);
                    (
                        (steps.poll($terrain, u32::MAX), steps.step_from($terrain, $i.from)),
                        (costs.poll($terrain, &$i.prices, u32::MAX), costs.step_from($terrain, $i.from)),
                        (plans.poll($terrain, u32::MAX), plans.step_from($terrain, $i.from)),
                    )
                },
                {
                    let (mut search, mut prices) = (CostSearch::new(), $i.prices);
                    search.start($i.from, $i.to);
                    let first = search.poll($terrain, &prices, u32::MAX);
                    let here = $terrain.neighbor($i.from, search.step_from($terrain, $i.from).unwrap()).unwrap();
                    let ahead = $terrain.neighbor(here, search.step_from($terrain, here).unwrap()).unwrap();
                    prices.as_mut_slice()[ahead.index()] = 900;
                    search.changed(ahead);
                    search.move_to(here);
                    (first, search.poll($terrain, &prices, u32::MAX), search.step_from($terrain, here))
                },
            );
        };
    }
    terrain_agrees!(i => Terrain::new(&i.open));
    terrain_agrees!(i => Terrain::new(&i.open).with_walls(&i.walls).wrapping());
    agree!(i =>
        Terrain::new(&i.open).with_walls(&i.walls).field_of_view(i.from, 9),
        match Terrain::new(&i.open).waypoints(&i.open.path(i.from, i.to).unwrap()) {
            Ok(mut waypoints) => waypoints.next(),
            Err(_) => None,
        }
        .unwrap(),
        i.layout.course(i.layout.origin(), Point::new(-700, 90_000)).unwrap(),
        Terrain::new(&i.open).with_walls(&i.walls).wrapping().routes(),
    );
}

#[test]
fn moves_of_your_own() {
    const fn turning(i: &Inputs) -> (usize, Option<(Spot<Arena>, u32)>) {
        let mut search = StateSearch::<Arena, 1302>::new();
        search.start(Spot::new(i.from));
        while let Ok(Some((here, _))) = search.settle() {
            if here.tile.equals(i.to) {
                return (search.len(), ends!(search.way_to(here).unwrap()).2);
            }
            search.offer(Spot { facing: here.facing.turn_left(1), ..here }, 3);
            if let Some(tile) = Terrain::new(&i.open).neighbor(here.tile, here.facing) {
                search.offer_toward(
                    Spot { tile, ..here },
                    *i.prices.at(tile),
                    tile.hex().distance(i.to.hex()),
                );
            }
        }
        panic!("there is a way")
    }
    const AISLES: HexMap<Arena, OneWay> = table!(Arena, |t| OneWay {
        cost: t.index() as u8 % 5,
        exits: DirectionSet::ALL.without(HexDirection::ALL[t.index() % 6]),
    });
    agree!(i =>
        turning(i),
        Terrain::new(&i.open).cheapest_nearest(i.from, i.some, &AISLES).unwrap(),
        Terrain::new(&i.open).cost_field_to(i.some, &AISLES),
        Terrain::new(&i.open).reach(i.from, 9, &AISLES).iter().next().unwrap(),
        {
            let plan = Terrain::new(&i.open).plan_over(i.pose, i.to, None, COSTS, &AISLES).unwrap();
            ends!(plan.poses())
        },
    );
}

#[test]
fn symmetries_and_patterns() {
    const FLIP: Symmetry = Symmetry::REFLECT_Q.then(Symmetry::rotation_left(2)).inverse();
    agree!(i =>
        (i.a.transform(FLIP), i.v.transform(FLIP), i.d.transform(FLIP), i.to.transform(FLIP)),
        (i.open.transform(FLIP), i.open.canonical()),
        (pattern!("\n* * *\n     *").at(i.to), pattern!("* *\n *").transform(FLIP).at(i.from)),
        (ends!(pattern!("\n* * *\n     *").orientations()), table!(from HexDirection::ALL, |d| i.to.neighbor(d))),
    );
}

#[test]
fn edges_and_corners() {
    macro_rules! maps_agree {
        ($map:ident, $place:ident) => {
            agree!(i => {
                let mut map = $map::<Arena, u8>::filled(1);
                map.set(i.from, i.d, 2);
                *map.at_mut(i.to, i.d) += 2;
                *map.get_mut($place::new(i.a, i.d)).unwrap() = 4;
                *map.iter_mut().next().unwrap().1 = 5;
                (map, *map.at(i.to, i.d), map.get($place::new(i.b, i.d)).copied(), ends!(map.iter()).1.0)
            });
        };
    }
    maps_agree!(EdgeMap, Edge);
    maps_agree!(CornerMap, Corner);
}

#[test]
fn what_a_game_engine_uses() {
    agree!(i =>
        (i.some.translate(i.v), i.some.compare(i.open), i.some.last(), i.some.iter().next_back()),
        {
            let (mut grown, mut cleared) = (i.some, i.some);
            grown.grow_in_place();
            cleared.clear();
            (grown, cleared)
        },
        (Terrain::new(&i.open).flood_all(i.some), Terrain::new(&i.open).ray_inclusive(i.to, dir!(W)).len()),
        {
            let mut ways = Terrain::new(&i.open).exits(i.to).complement();
            (ways.insert(i.d), ways.remove(dir!(W)), ways.iter().next(), DirectionSet::from_bits(ways.to_bits()))
        },
        (i.walls.complement(), i.walls.intersection(WallSet::around(i.some)), i.walls.is_subset(WallSet::ALL)),
        (i.walls.difference(WallSet::around(i.some)), i.walls.symmetric_difference(WallSet::ALL)),
    );
}

#[test]
fn whole_boards() {
    agree!(i =>
        {
            let counts = Terrain::new(&i.open).with_walls(&i.walls).wrapping().neighbor_counts(i.some);
            (counts.exactly(2), counts.at_least(3), counts.at(i.to))
        },
        (Terrain::new(&i.open).territories(HexSet::EMPTY.with(i.from), i.some), Terrain::new(&i.open).chokepoints()),
        (Terrain::new(&i.open).connects(HexSet::EMPTY.with(i.from).grow(), i.some), Terrain::new(&i.some).connects(i.some.complement(), i.open)),
        Terrain::OPEN.with_walls(&i.walls).wrapping().connects(HexSet::EMPTY.with(i.from), i.some),
        (Terrain::new(&i.open).wrapping().grow(i.some), Terrain::new(&i.open).with_walls(&i.walls).grow(i.some)),
        (ends!(i.some.outlines().next().unwrap()), i.layout.corner(Corner::new(i.a, i.d))),
        (i.prices.translate(i.v, 9), i.walls.translate(i.v), i.open.distances(i.some).iter().next()),
        HexMap::from_order(&Tile::<Arena>::back_and_forth::<217>(i.d, dir!(E))),
    );
}

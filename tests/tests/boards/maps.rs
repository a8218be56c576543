use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU8, Ordering};

use hex_core::{Board, Hex, HexMap, Tile, hex, table, tile};

use hex_tests::on_every_board;
use hex_tests::support::{Arena, Dot, Small, Three, drain};

#[test]
fn look_ups_find_the_right_value_or_none() {
    fn check<B: Board>() {
        let mut map = HexMap::<B, Hex>::from_fn(Tile::hex);
        assert_eq!(map, table!(B, |tile| tile.hex()));
        for hex in Hex::ORIGIN.range(75) {
            let expected = Tile::<B>::new(hex).map(|_| hex);
            assert_eq!((map.get(hex).copied(), map.get_mut(hex).copied()), (expected, expected));
        }
        let entries: Vec<_> = Tile::all().map(|tile| (tile, &map[tile])).collect();
        assert_eq!(drain(map.iter()), entries);
    }
    on_every_board!(check);
}

#[test]
fn every_way_to_write() {
    let mut map = HexMap::<Small, u8>::default();
    map.set(tile!(Small, 0, -1), 1);
    map[tile!(Small, 1, -1)] = 2;
    *map.at_mut(tile!(Small, -1, 0)) = 3;
    *map.get_mut(hex!(0, 0)).unwrap() = 4;
    map.as_mut_slice()[6] = 5;
    for (tile, value) in drain((&mut map).into_iter()) {
        *value += 10 * tile.index() as u8;
    }
    assert_eq!(map.as_slice(), [1, 12, 23, 34, 40, 50, 65]);
    assert_ne!(map, HexMap::filled(1));
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(map), hasher.hash_one(map.as_slice()));
    assert_eq!(format!("{:?}", HexMap::<Dot, u8>::filled(7)), "{Tile(0, 0): 7}");
    assert_eq!(size_of::<HexMap<Arena, u8>>(), 217);
}

#[test]
fn tables_nest_at_build_time() {
    static APART: HexMap<Three, HexMap<Small, u8>> =
        table!(Three, |a| table!(Small, |b| a.hex().distance(b.hex()) as u8));
    for (a, row) in &APART {
        for (b, &apart) in row {
            assert_eq!(u32::from(apart), a.hex().distance(b.hex()));
        }
    }
}

#[test]
fn a_table_at_run_time_calls_its_body_once_a_tile() {
    let mut calls = 0;
    let counted = table!(Small, |_: Tile<Small>| -> u8 {
        calls += 1;
        calls
    });
    assert_eq!(counted.as_slice(), [1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn generic_state_can_be_derived_and_sent() {
    #[derive(Default)]
    struct Memory<B: Board> {
        visits: HexMap<B, u8>,
        seen: hex_core::HexSet<B>,
        path: Option<hex_core::Path<B>>,
    }
    fn size_elsewhere<B: Board>() -> usize {
        let memory = Memory::<B>::default();
        let size =
            move || memory.visits.iter().len() + memory.seen.len() + memory.path.iter().len();
        std::thread::spawn(size).join().unwrap()
    }
    assert_eq!(size_elsewhere::<Small>(), 7);
}

#[test]
fn maps_hold_what_is_not_copy() {
    fn check<B: Board>() {
        let mut units = HexMap::<B, Vec<String>>::default();
        units.iter_mut().for_each(|(tile, here)| here.push(tile.to_string()));
        assert_eq!(units.clone(), HexMap::from_fn(|tile| vec![tile.to_string()]));
        let text = serde_json::to_string(&units).unwrap();
        assert_eq!(serde_json::from_str::<HexMap<B, Vec<String>>>(&text).unwrap(), units);
        let names = units.map(|mut here| here.remove(0));
        assert!(names.iter().all(|(tile, name)| *name == tile.to_string()));
    }
    static VISITS: HexMap<Small, AtomicU8> = HexMap::from_array([const { AtomicU8::new(1) }; 7]);
    on_every_board!(check: Dot Arena Moat);
    assert_eq!(VISITS[tile!(Small, 0, 0)].fetch_add(1, Ordering::Relaxed), 1);

    let roads = hex_core::EdgeMap::<Small, String>::from_fn(|tile, way| format!("{tile} {way}"));
    assert!(roads.iter().all(|((tile, way), name)| *name == format!("{tile} {way}")));
}

#[test]
fn generic_code_can_copy_a_map_of_what_is_copy() {
    const fn twice<B: Board, T: Copy>(map: &HexMap<B, T>) -> [HexMap<B, T>; 2] {
        [*map; 2]
    }
    assert_eq!(twice(&HexMap::<Dot, u8>::filled(7)).map(|map| map.to_array()), [[7]; 2]);
}

#[test]
fn a_flat_board_takes_values_in_either_order_as_the_error_of_from_array_says() {
    use hex_core::{Hex, Offset, board, hex_map, table};

    board!(Strip = flat rectangle(3, 1));
    const VALUES: [u8; 3] = [1, 2, 3];
    let as_seen = hex_map!(Strip, grid("1 2 3", u8));
    let cell = |column| as_seen.get(Hex::from_offset(Offset::OddQ, column, 0).unwrap()).copied();
    assert_eq!([0, 1, 2].map(cell), VALUES.map(Some));
    assert_eq!(as_seen.to_array(), [3, 1, 2]);
    assert_eq!(table!(Strip, |tile| VALUES[tile.index()]).to_array(), VALUES);
}

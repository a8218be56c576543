use fastrand::Rng;
use hex_core::{Board, HexSet, Terrain, Tile, board};
use hex_tests::on_every_board;
use hex_tests::search::Ground;
use hex_tests::support::{Arena, Rectangle, corridor, random_set, random_tile, random_walls};

board!(Game = rhombus(11, 11));

fn is_joined<B: Board>(ground: &Ground, from: HexSet<B>, to: HexSet<B>) -> bool {
    let open = |set: HexSet<B>| set.iter().map(Tile::index).filter(|&tile| ground.open[tile]);
    let steps = ground.steps(&open(from).collect::<Vec<_>>());
    open(to).any(|tile| steps[tile].is_some())
}

fn few_tiles<B: Board>(rng: &mut Rng) -> HexSet<B> {
    (0..rng.usize(..5)).map(|_| random_tile::<B>(rng)).collect()
}

#[test]
fn connects_matches_the_model() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(31);
        for open in [random_set::<B>(rng, 45), random_set(rng, 60), corridor(), HexSet::ALL] {
            let ground = Ground::new(&open, &[], &[]);
            for _ in 0..12 {
                let (from, to) = (few_tiles(rng), few_tiles(rng));
                let found = Terrain::new(&open).connects(from, to);
                assert_eq!(found, is_joined(&ground, from, to), "{open}\n\n{from}\n\n{to}");
            }
        }
    }
    on_every_board!(check);
}

#[test]
fn walls_part_and_seams_join() {
    let (rng, mut answers) = (&mut Rng::with_seed(32), [0; 2]);
    for _ in 0..300 {
        let (open, walls) = (random_set::<Rectangle>(rng, 70), random_walls::<Rectangle>(rng, 30));
        let sides: Vec<_> =
            walls.iter().map(|edge| edge.hexes().map(hex_tests::geometry::pair)).collect();
        let (from, to, floor) = (few_tiles(rng), few_tiles(rng), Terrain::new(&open));
        for (found, walls, periods) in [
            (floor.with_walls(&walls).connects(from, to), &sides[..], &[][..]),
            (floor.wrapping_east_west().connects(from, to), &[], &[(6, 0)]),
            (floor.with_walls(&walls).wrapping().connects(from, to), &sides, &[(6, 0), (-4, 8)]),
        ] {
            assert_eq!(found, is_joined(&Ground::new(&open, walls, periods), from, to));
            answers[usize::from(found)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
}

#[test]
fn neither_end_counts_as_open() {
    let rng = &mut Rng::with_seed(33);
    let (tile, other): (Tile<Arena>, Tile<Arena>) = (random_tile(rng), random_tile(rng));
    let (one, rest) = (HexSet::from(tile), HexSet::ALL.without(tile));
    assert!(Terrain::new(&one).connects(one, one));
    assert!(!Terrain::new(&rest).connects(one, one));
    assert!(!Terrain::new(&rest).connects(one, other.into()));
    assert!(!Terrain::new(&rest).connects(other.into(), one));
}

#[test]
fn a_full_board_of_hex_has_exactly_one_winner() {
    let side = |is_on: fn(Tile<Game>) -> bool| HexSet::from_fn(is_on);
    let (north, south) = (side(|t| t.hex().r == 0), side(|t| t.hex().r == 10));
    let (west, east) = (side(|t| t.hex().q == 0), side(|t| t.hex().q == 10));
    let rng = &mut Rng::with_seed(34);
    for _ in 0..3000 {
        let black = random_set::<Game>(rng, 50);
        let black_wins = Terrain::new(&black).connects(north, south);
        assert_eq!(Terrain::new(&black).connects(south, north), black_wins, "{black}");
        assert_ne!(Terrain::new(&!black).connects(east, west), black_wins, "{black}");
    }
}

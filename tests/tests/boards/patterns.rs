use std::collections::BTreeSet;

use fastrand::Rng;
use hex_core::{
    Board, Hex, HexMap, HexSet, HexVector, Pattern, Symmetry, Tile, board, pattern, table, vector,
};
use hex_tests::on_every_board;
use hex_tests::support::{Three, drain, random_tile};

/// As (r, q), which sorts in reading order.
type Cells = BTreeSet<(i32, i32)>;

const HOOK: Pattern<4> = pattern!(
    "
    # # #
         #"
);

fn cells<const N: usize>(pattern: &Pattern<N>) -> Vec<(i32, i32)> {
    pattern.offsets().iter().map(|offset| (offset.r.into(), offset.q.into())).collect()
}

fn from_cells<const N: usize>(cells: impl IntoIterator<Item = (i32, i32)>) -> Pattern<N> {
    let offsets = cells.into_iter().map(|(r, q)| HexVector::new(q as i16, r as i16));
    Pattern::new(offsets.collect::<Vec<_>>().try_into().unwrap()).unwrap()
}

/// North and south swap from 6 on, and then come the turns to the left.
fn image(cells: &Cells, symmetry: usize) -> Cells {
    let moved = |&(r, q): &(i32, i32)| {
        let start = if symmetry < 6 { (r, q) } else { (-r, q + r) };
        (0..symmetry % 6).fold(start, |(r, q), _| (-q, q + r))
    };
    cells.iter().map(moved).collect()
}

fn shape(cells: &Cells) -> Cells {
    let (top, left) = cells.first().unwrap();
    cells.iter().map(|(r, q)| (r - top, q - left)).collect()
}

fn check_images<const N: usize>(model: &Cells) {
    let pattern = from_cells::<N>(model.iter().rev().copied());
    let (mut seen, mut distinct) = (BTreeSet::new(), Vec::new());
    for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
        let expected = image(model, index);
        assert_eq!(cells(&pattern.transform(symmetry)), Vec::from_iter(expected.clone()));
        if seen.insert(shape(&expected)) {
            distinct.push(Vec::from_iter(expected));
        }
    }
    assert_eq!(drain(pattern.orientations()).iter().map(cells).collect::<Vec<_>>(), distinct);
}

fn random_cells(rng: &mut Rng, len: usize, reach: i32) -> Cells {
    let mut cells = Cells::new();
    while cells.len() < len {
        cells.insert((rng.i32(-reach..=reach), rng.i32(-reach..=reach)));
    }
    cells
}

#[test]
fn images_match_the_model() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        check_images::<1>(&random_cells(&mut rng, 1, 3));
        check_images::<3>(&random_cells(&mut rng, 3, 1));
        check_images::<6>(&random_cells(&mut rng, 6, 1));
        check_images::<9>(&random_cells(&mut rng, 9, 16_383));
    }
    check_images::<300>(&random_cells(&mut rng, 300, 12));
    check_images::<3>(&[(0, 32_767), (0, -32_767), (32_767, -32_767)].into());
    // Pinwheels, with three and with six turns and no mirror.
    let arm = Cells::from([(-1, 3), (0, 1)]);
    check_images::<6>(&[0, 2, 4].iter().flat_map(|&turns| image(&arm, turns)).collect());
    check_images::<12>(&(0..6).flat_map(|turns| image(&arm, turns)).collect());
}

/// The free and the fixed polyhexes of `N` tiles, as `orientations` counts them.
fn polyhexes<const N: usize>() -> (usize, usize) {
    let mut grown = BTreeSet::from([Cells::from([(0, 0)])]);
    for _ in 1..N {
        for piece in std::mem::take(&mut grown) {
            for (r, q) in &piece {
                for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)] {
                    let mut larger = piece.clone();
                    if larger.insert((r + down, q + right)) {
                        grown.insert(shape(&larger));
                    }
                }
            }
        }
    }
    let (mut free, mut fixed) = (0, 0);
    while let Some(piece) = grown.first().cloned() {
        free += 1;
        for turned in from_cells::<N>(piece).orientations() {
            assert!(grown.remove(&shape(&cells(&turned).into_iter().collect())));
            fixed += 1;
        }
    }
    (free, fixed)
}

#[test]
fn orientations_count_the_polyhexes() {
    let counts =
        [polyhexes::<1>(), polyhexes::<2>(), polyhexes::<3>(), polyhexes::<4>(), polyhexes::<5>()];
    assert_eq!(counts, [(1, 1), (1, 3), (3, 11), (7, 44), (22, 186)]);
}

#[test]
fn offsets_are_distinct_and_can_be_turned() {
    assert_eq!(Pattern::new([]), None);
    assert_eq!(Pattern::new([vector!(1, 0), vector!(0, 5), vector!(1, 0)]), None);
    for far in [vector!(-32768, 0), vector!(1, -32768), vector!(32767, 1)] {
        assert_eq!(Pattern::new([far]), None);
    }
}

#[test]
fn drawings_are_read_as_boards_are() {
    const TEXT: &str = "\n    a\n  b   c\n    @\n\n    d";
    fn tiles<B: Board>() -> Vec<(i32, i32)> {
        Tile::<B>::all().map(|tile| (tile.hex().r.into(), tile.hex().q.into())).collect()
    }
    board!(Flat = flat drawn(TEXT));
    board!(Centered = flat drawn(TEXT, origin = '@'));
    assert_eq!(cells(&HOOK), [(0, 0), (0, 1), (0, 2), (1, 2)]);
    assert_eq!(cells(&pattern!("é\n @ x", origin = '@',)), [(-1, 0), (0, 0), (0, 1)]);
    assert_eq!(cells(&pattern!(flat TEXT)), tiles::<Flat>());
    assert_eq!(cells(&pattern!(flat TEXT, origin = '@')), tiles::<Centered>());
}

fn placed<B: Board>(cells: &[(i32, i32)], tile: Tile<B>) -> Option<HexSet<B>> {
    let cover = |(r, q): &(i32, i32)| {
        let q = (i32::from(tile.hex().q) + q).try_into().ok()?;
        Tile::<B>::new(Hex::new(q, (i32::from(tile.hex().r) + r).try_into().ok()?))
    };
    cells.iter().map(cover).collect()
}

#[test]
fn a_pattern_fits_where_all_its_tiles_do() {
    fn check<B: Board>() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..300 {
            let model = Vec::from_iter(random_cells(&mut rng, 3, 1));
            let tile = random_tile::<B>(&mut rng);
            assert_eq!(from_cells::<3>(model.clone()).at(tile), placed(&model, tile));
            assert_eq!(pattern!("#").at(tile), Some(HexSet::from(tile)));
        }
    }
    board!(Limit = from Hex::new(32766, -32767).range(1));
    on_every_board!(check);
    check::<Limit>();
}

#[test]
fn a_table_holds_every_placement() {
    static PLACEMENTS: [HexMap<Three, Option<HexSet<Three>>>; HOOK.orientations().len()] =
        table!(from HOOK.orientations(), |hook| table!(Three, |t| hook.at(t)));
    assert_eq!(PLACEMENTS.len(), 12);
    for (symmetry, sets) in PLACEMENTS.iter().enumerate() {
        let model = Vec::from_iter(image(&cells(&HOOK).into_iter().collect(), symmetry));
        assert_eq!(*sets, HexMap::from_fn(|tile| placed(&model, tile)));
    }
}

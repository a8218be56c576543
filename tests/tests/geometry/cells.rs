//! A rectangle's columns and rows.

use hex_core::{RectangleBoard, Tile, dir, tile};
use hex_tests::support::{Column, Even, FlatEven, FlatOdd, Rectangle};

/// Finds each cell by stepping from the top left: down the first column and along the row, or if
/// the board is `flat`, along the first row and down the column.
fn check<B: RectangleBoard>((columns, rows): (u16, u16), flat: bool, even: bool) {
    assert_eq!(usize::from(columns * rows), B::LEN);
    let (straight, forward, back) =
        if flat { (dir!(SE), dir!(E), dir!(NE)) } else { (dir!(E), dir!(SE), dir!(SW)) };
    for (column, row) in (0..columns + 3).flat_map(|c| (0..rows + 3).map(move |r| (c, r))) {
        let (lines, along) = if flat { (column, row) } else { (row, column) };
        let zigzag = (0..lines).map(|line| if (line % 2 == 1) == even { forward } else { back });
        let steps = zigzag.chain((0..along).map(|_| straight));
        let hex = steps.fold(hex_core::Hex::ORIGIN, hex_core::Hex::neighbor);
        let tile = Tile::<B>::from_cell(column, row);
        assert_eq!(tile.map(Tile::hex), (column < columns && row < rows).then_some(hex));
        assert!(tile.is_none_or(|tile| tile.cell() == (column, row)));
    }
    for far in [32_767, 32_768, u16::MAX] {
        for (column, row) in [(far, 0), (0, far), (far, 1), (1, far), (far, far)] {
            assert_eq!(Tile::<B>::from_cell(column, row), None);
        }
    }
}

#[test]
fn cells_are_columns_and_rows_on_every_kind_of_rectangle() {
    check::<Rectangle>((6, 8), false, false);
    check::<Column>((1, 9), false, false);
    check::<Even>((5, 6), false, true);
    check::<FlatOdd>((8, 5), true, false);
    check::<FlatEven>((6, 3), true, true);
}

#[test]
fn the_macro_takes_a_column_and_a_row() {
    const LAST: u8 = 2;
    macro_rules! check {
        ($($board:ident)*) => {$(
            let tiles = [tile!($board, column = 3, row = 1), tile!($board, row = LAST, column = LAST + 2,)];
            assert_eq!(tiles.map(Tile::cell), [(3, 1), (4, 2)]);
            for tile in Tile::<$board>::all() {
                assert_eq!(matches!(tile, tile!($board, row = 2, column = 1)), tile.cell() == (1, 2));
            }
        )*};
    }
    check!(Rectangle Even FlatOdd FlatEven);
}

//! Grids of numbers.

use hex_core::GridErrorKind::*;
use hex_core::{Board, Hex, HexMap, Offset, board, hex_map};
use hex_tests::support::{Even, FlatEven, FlatOdd, Rectangle};

board!(Field = rectangle(3, 2));
board!(Cell = rectangle(1, 1));

#[test]
fn each_cell_lands_on_its_tile() {
    fn check<B: Board>(kind: Offset, columns: i32, rows: i32) {
        let line = |row| (0..columns).map(move |column| format!("{},", 100 * row - column));
        let text: String = (0..rows).flat_map(|row| line(row).chain(["\n".into()])).collect();
        let map: HexMap<B, i32> = HexMap::parse_grid(&text).unwrap();
        for (column, row) in (0..columns * rows).map(|n| (n % columns, n / columns)) {
            let hex = Hex::from_offset(kind, column, row).unwrap();
            assert_eq!(map.get(hex), Some(&(100 * row - column)));
        }
    }
    macro_rules! flat {
        ($($columns:literal $rows:literal),*) => {$({
            board!(OddColumns = flat rectangle($columns, $rows));
            board!(EvenColumns = flat rectangle($columns, $rows, even));
            check::<OddColumns>(Offset::OddQ, $columns, $rows);
            check::<EvenColumns>(Offset::EvenQ, $columns, $rows);
        })*};
    }
    flat!(1 3, 2 2, 9 1, 5 7);
    check::<Rectangle>(Offset::OddR, 6, 8);
    check::<Even>(Offset::EvenR, 5, 6);
    check::<FlatOdd>(Offset::OddQ, 8, 5);
    check::<FlatEven>(Offset::EvenQ, 6, 3);
}

#[test]
fn exports_read_as_the_clean_grid() {
    for text in [
        "1,20,-3\n0,500,6",
        "1;20;-3\r0;500;6\r",
        "1\t20\t-3\t\n0\t500\t6\t\n\t\t\t\n",
        "\n\t\t1\t20\t-3\n\t\t0\t500\t6",
        "  1     20  -3 \n  0    500\t6",
        "1,20,-3,\n0,500,6\n",
        "1,\t20 , -3\n\n0,\t500 ,  +6",
        "\u{feff}\"1\",\"20\",\"-3\"\r\n\"0\",\" 500 \",\"6\"\r\n\"\",\"\",\"\"\r\n",
        "\"1\" \"20\" \"-3\"\n0 \"500\" 6",
        ",,\n1,20,-3,,\r\r\n-0,500,006,,\r\r\n,,,,\n\n",
        "1.0,20.00,-3.0\n0.000,500.0,6.0",
        "1,0;20;-3,00\n0;500,0;6",
        "1,0\t20\t-3\n0\t500,0\t6",
        "\u{a0}1\u{a0}20\u{2009}\u{2212}3\u{200b}\n0\u{a0}500 6",
    ] {
        let map = HexMap::<Field, i16>::parse_grid(text).map(|map| map.as_slice().to_vec());
        assert_eq!(map, Ok(vec![1, 20, -3, 0, 500, 6]), "{text:?}");
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, line, column, kind) in [
        ("Costs\n1,2,3\n4,5,6", 1, 1, UnknownSymbol('C')),
        ("\u{feff}1,2,3\r\n4,5kg,6", 2, 4, UnknownSymbol('k')),
        ("1,2,1E+03", 1, 5, Exponent),
        ("1.200e+01 2 3", 1, 1, Exponent),
        ("\t2\t3\n4\t5\t6", 1, 1, EmptyCell),
        ("1,-,3", 1, 3, UnknownSymbol('-')),
        ("1 2-3", 1, 4, UnknownSymbol('-')),
        ("1,,3", 1, 3, EmptyCell),
        ("1,\"\",3", 1, 3, EmptyCell),
        ("1,2,\n4,5,6", 1, 5, EmptyCell),
        ("1\t\t3", 1, 3, EmptyCell),
        ("1\t2\t3\n\t4\t5\t6", 2, 1, EmptyCell),
        ("1,2,3\n,,\n4,5,6", 2, 1, EmptyRow),
        ("1,2.5,3", 1, 3, Fraction),
        ("1,.5,3", 1, 3, Fraction),
        ("1,5;2;3", 1, 1, Fraction),
        ("1,\"2,05\",3", 1, 3, Fraction),
        ("1,\"1,000\",3", 1, 3, GroupedDigits),
        ("1;1.000;3", 1, 3, GroupedDigits),
        ("1;1\u{202f}000;3", 1, 3, GroupedDigits),
        ("1 1'000 3", 1, 3, GroupedDigits),
        ("1,-1,3", 1, 3, Negative),
        ("1,65536,3", 1, 3, OutOfRange { min: 0, max: 65_535 }),
        ("1,2,3\n4;5;6", 2, 2, ExpectedSeparator(',')),
        ("1,2 3", 1, 5, ExpectedSeparator(',')),
        ("1,2,\"3\n4,5,6", 1, 7, UnclosedQuote),
        ("1,2\n4,5,6", 1, 4, ShortRow { expected: 3, found: 2 }),
        ("1,2,3,,4", 1, 8, LongRow { expected: 3 }),
        ("", 1, 1, TooFewRows { expected: 2, found: 0 }),
        ("1,2,3\n\n", 1, 6, TooFewRows { expected: 2, found: 1 }),
        ("0,1,2\n1,2,3\n4,5,6", 3, 1, TooManyRows { expected: 2 }),
    ] {
        let error = HexMap::<Field, u16>::parse_grid(text).unwrap_err();
        assert_eq!((error.line(), error.column(), error.kind()), (line, column, kind), "{text:?}");
    }
}

#[test]
fn every_type_holds_just_its_range() {
    macro_rules! check {
        ($($name:ty)*) => {$(
            let (min, max) = (<$name>::MIN as i128, <$name>::MAX as i128);
            for value in [min - 1, min, -1, 0, max, max + 1, max + 5, 10 * max, i128::MAX] {
                let map = HexMap::<Cell, $name>::parse_grid(&value.to_string());
                assert_eq!(map.ok().map(|map| map.as_slice()[0]), value.try_into().ok());
            }
        )*};
    }
    check!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
}

#[test]
fn the_macro_reads_a_grid_unless_a_legend_follows() {
    const fn grid(_: u8, picture: &str) -> &str {
        picture
    }
    macro_rules! forwarded {
        ($text:expr, $number:ty) => {
            hex_map!(Cell, grid($text, $number,),)
        };
    }
    assert_eq!(hex_map!(Field, grid("1 2 3\n4 5 -6", i64)).as_slice(), [1, 2, 3, 4, 5, -6]);
    assert_eq!(forwarded!(concat!(1, 2), u8).as_slice(), [12]);
    assert_eq!(hex_map!(Cell, grid(0, "#"), { '#' => 7 }).as_slice(), [7]);
}

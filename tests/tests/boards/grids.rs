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
        "1 \t20 \t-3 \n0 \t500 \t6 ",
        // Floats.
        "1.000000000000000000e+00 2.000000000000000000e+01 -3.000000000000000000e+00\n\
         0.000000000000000000e+00 5.000000000000000000e+02 6.000000000000000000e+00\n",
        "1.,2.0E1,-30e-1\n0e+05,\"5.000e+02\",.6e1",
        "1,0E+00;2,00E+01;-3\n0;5,00E+02;6",
        // Titles.
        "sep=;\r\n1;20;-3\r\n0;500;6\r\n",
        "\u{feff}\"sep=,\"\nCosts\n1,20,-3\n0,500,6",
        "Level 1 costs\n1 20 -3\n0 500 6",
        "2024 costs;;\n;;\n\"Höhe, in m\";;\n1;20;-3\n0;500;6",
        "# Exported on 2024-05-01\n-----\na,b,c\n1,20,-3\n0,500,6",
        // A sheet that starts at B2, or at C1.
        ",,,\n,1,20,-3\n,0,500,6\n",
        "\t\t\t\n\t1\t20\t-3\n\t0\t500\t6",
        ";;Costs;;\n\"\";\"\";1;20;-3\n;;0;500;6",
        // A header and an index.
        ",0,1,2\n0,1,20,-3\n1,0,500,6\n",
        "\u{feff}\t0\t1\t2\n7\t1\t20\t-3\n3\t0\t500\t6\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,20,-3\n\"2\",0,500,6",
        "Costs\n,,1,2,3\n,\"north; far\",1,20,-3\n,süd,0,500,6",
        ",a,2,c\n0,1,20,-3\n1,0,500,6",
        ",,a,b,c\n0,0,1,20,-3\n0,1,0,500,6",
        // A title that is not in the first column, above a header.
        ",,Costs\n,0,1,2\n0,1,20,-3\n1,0,500,6",
        ",Costs,\na,b,c\n1,20,-3\n0,500,6",
    ] {
        let map = HexMap::<Field, i16>::parse_grid(text).map(|map| map.as_slice().to_vec());
        assert_eq!(map, Ok(vec![1, 20, -3, 0, 500, 6]), "{text:?}");
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, line, column, kind) in [
        ("1,x,y", 1, 3, UnknownSymbol('x')),
        ("Costs", 1, 1, UnknownSymbol('C')),
        ("Costs\n1,2,3", 2, 6, TooFewRows { expected: 2, found: 1 }),
        ("1,2,3\nCosts\n4,5,6", 2, 1, UnknownSymbol('C')),
        ("nan,2,3\n1,2,3\n4,5,6", 1, 1, UnknownSymbol('n')),
        ("Costs\n1,x,y\n4,5,6", 2, 3, UnknownSymbol('x')),
        ("sep=;\n1,2,3\n4,5,6", 2, 1, Fraction),
        ("sep=|\n1|2|3\n4|5|6", 2, 2, UnknownSymbol('|')),
        (",7,8,9\n0,1,2,3\n1,4,5,6", 1, 1, EmptyCell),
        (",1,2,3\n4,5,6", 2, 6, ShortRow { expected: 3, found: 2 }),
        (",1,2,3\n,,4,5,6", 2, 2, EmptyCell),
        (",0,1,2\n0,1,2,3\n4,5,6", 3, 6, ShortRow { expected: 3, found: 2 }),
        ("0,1,2,3\n1,4,5,6", 1, 7, LongRow { expected: 3 }),
        ("1 \t2 \t3 \n4 \t\t5 \t6 ", 2, 4, EmptyCell),
        ("1\t \t\t2\t3\n4\t5\t6", 1, 4, EmptyCell),
        ("\n\t1\t2\t3\n\t\t4\t5\t6", 3, 2, EmptyCell),
        ("\u{feff}1,2,3\r\n4,5kg,6", 2, 4, UnknownSymbol('k')),
        ("1,2,1E+03", 1, 5, Exponent),
        ("1.23E+04 2 3", 1, 1, Exponent),
        ("1.250e+01 2 3", 1, 1, Fraction),
        ("1 2 3e-99999999999", 1, 5, Fraction),
        ("1 2 3e", 1, 6, UnknownSymbol('e')),
        ("1 2 9.99999999999999999999e20", 1, 5, OutOfRange { min: 0, max: 65_535 }),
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
fn an_index_never_stands_in_for_a_missing_column() {
    board!(Square = rectangle(2, 2));
    let missing = HeaderWidth { expected: 2, found: 1 };
    for (text, line, kind) in [
        // pandas: `to_csv` with each separator, with a named index, and `to_string`.
        (",a\n0,5\n1,7\n", 1, missing),
        (",0\n0,5\n1,7\n", 1, missing),
        ("Costs\n;a\n0;5\n1;7\n", 2, missing),
        ("\ta\n0\t5\n1\t7\n", 1, missing),
        (" a\n0 5\n1 7\n", 1, missing),
        (",a\nrow,\n0,5\n1,7\n", 1, missing),
        ("   a\n0  5\n1  7", 1, missing),
        (",a,b\n0,5,\n1,7,\n", 2, EmptyCell),
        (",a,b\n0,5\n1,7\n", 2, ShortRow { expected: 2, found: 1 }),
        (",a,b,c\n0,5\n1,7\n", 1, HeaderWidth { expected: 2, found: 3 }),
        // R: `write.csv` and `write.table`.
        ("\"\",\"V1\"\n\"1\",5\n\"2\",7\n", 1, missing),
        ("\"V1\"\n\"1\" 5\n\"2\" 7\n", 1, missing),
        (",,a\n,0,5\n,1,7\n", 1, missing),
    ] {
        let found = HexMap::<Square, u8>::parse_grid(text).map_err(|e| (e.line(), e.kind()));
        assert_eq!(found, Err((line, kind)), "{text:?}");
    }
    for text in
        ["Costs\n0 5\n1 7", "\"Costs\"\n\"0\",\"5\"\n\"1\",\"7\"", "\n  Costs\n  0 5\n  1 7"]
    {
        assert_eq!(HexMap::<Square, u8>::parse_grid(text).unwrap().as_slice(), [0, 5, 1, 7]);
    }
}

/// Headers and labels as pandas, R and others write them, over the rows 5 6, 7 8 and 9 4.
const INDEXED: [&str; 16] = [
    "id,a,b\n0,5,6\n1,7,8\n2,9,4\n",
    "Unnamed: 0,a,b\n0,5,6\n1,7,8\n2,9,4\n",
    "a,b\n0,5,6\n1,7,8\n2,9,4\n",
    "y,0,1\n0,5,6\n1,7,8\n2,9,4\n",
    "0,1\n0,5,6\n1,7,8\n2,9,4\n",
    "y\t10\t20\r\n1\t5\t6\r\n2\t7\t8\r\n3\t9\t4\r\n\t\t\r\n",
    "\"V1\" \"V2\"\n\"1\" 5 6\n\"2\" 7 8\n\"3\" 9 4\n",
    "\"V1\";\"V2\"\n\"2\";5;6\n\"5\";7;8\n\"6\";9;4\n",
    "   a  b\n0  5  6\n1  7  8\n2  9  4",
    "Unnamed: 0  a  b\n0  5  6\n1  7  8\n2  9  4",
    "x  0  1\ny      \n0  5  6\n1  7  8\n2  9  4",
    "x,a,b\ny,,\n0,5,6\n1,7,8\n2,9,4",
    "a,b\n# Exported 2025-05-27\n# by a robot\n0,5,6\n1,7,8\n2,9,4",
    "# id a b\n0.0e+00 5.0e+00 6.0e+00\n1.0e+00 7.0e+00 8.0e+00\n2.0e+00 9.0e+00 4.0e+00",
    "id\u{a0}a\u{a0}b\n0\u{a0}5\u{a0}6\n1\u{a0}7\u{a0}8\n2\u{a0}9\u{a0}4",
    "\u{feff}sep=;\nCosts\n\n;id;a;b\n;1;5;6\n\n;2;7;8\n;3;9;4",
];

board!(Narrow = rectangle(2, 3));
board!(Broad = rectangle(3, 3));

#[test]
fn an_index_under_a_header_is_never_cells() {
    for text in INDEXED {
        let map = HexMap::<Narrow, u8>::parse_grid(text);
        assert_eq!(map, Ok(HexMap::from_array([5, 6, 7, 8, 9, 4])), "{text:?}");
        let error = HexMap::<Broad, u8>::parse_grid(text).unwrap_err();
        assert_eq!(error.kind(), HeaderWidth { expected: 3, found: 2 }, "{text:?}");
        assert!(error.to_string().contains("keeps a first column that is data"));
    }
}

#[test]
fn a_first_column_is_cells_unless_it_counts_up_under_a_header() {
    for (above, first) in [
        ("", [0, 1, 2]),
        ("Costs\n", [0, 1, 2]),
        ("sep=,\n", [1, 2, 3]),
        ("a,b,c\n", [2, 3, 4]),
        ("a,b,c\n", [0, 1, 3]),
        ("a,b,c\n", [1, 1, 1]),
    ] {
        let [a, b, c] = first;
        let map = HexMap::<Broad, u8>::parse_grid(&format!("{above}{a},1,2\n{b},7,8\n{c},9,4"));
        assert_eq!(map, Ok(HexMap::from_array([a, 1, 2, b, 7, 8, c, 9, 4])), "{above} {first:?}");
    }
    let beside_an_index = HexMap::<Narrow, u8>::parse_grid(",a,b\n0,0,6\n1,1,8\n2,2,4");
    assert_eq!(beside_an_index, Ok(HexMap::from_array([0, 6, 1, 8, 2, 4])));
}

#[test]
fn an_empty_first_label_is_named() {
    for header in ["", ",a,b\n", "id,a,b\n", ",0,1\n", "a,b\n"] {
        for row in [",5,6", ",0,1", ",1,2"] {
            for separator in [",", ";", "\t"] {
                let text = format!("{header}{row}\n1,7,8\n2,9,4").replace(',', separator);
                let error = HexMap::<Narrow, u8>::parse_grid(&text).unwrap_err();
                let line = 1 + header.lines().count() as u32;
                let found = (error.line(), error.column(), error.kind());
                assert_eq!(found, (line, 1, EmptyCell), "{text:?}");
            }
        }
    }
    let short = HexMap::<Narrow, u8>::parse_grid(",0,1\n0,5,6\n1,7,8").unwrap_err();
    assert_eq!(short.kind(), TooFewRows { expected: 3, found: 2 });
}

#[test]
fn the_text_above_a_grid_has_limits() {
    let read = |titles| HexMap::<Cell, u8>::parse_grid(&("a note\n\n".repeat(titles) + "7"));
    assert_eq!(read(200), Ok(HexMap::filled(7)));
    assert_eq!(read(201).unwrap_err().kind(), LongTitles);
    let error = HexMap::<Field, u8>::parse_grid(&",a\n".repeat(21_000)).unwrap_err();
    assert_eq!((error.line(), error.kind()), (202, LongTitles));
    let read = |title: String| HexMap::<Cell, u8>::parse_grid(&(title + "\n7"));
    assert_eq!(read("a".repeat(12 * 1024) + &",".repeat(16_383)), Ok(HexMap::filled(7)));
    assert_eq!(read("a".repeat(13 * 1024)).unwrap_err().kind(), LongTitles);
}

#[test]
fn a_table_with_an_index_reads_only_on_a_board_of_its_own_width() {
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..2000 {
        let (empty, index, columns) = (rng.usize(..3), rng.usize(1..3), rng.usize(1..6));
        let (separator, style) = ([",", ";", "\t"][rng.usize(..3)], rng.usize(..4));
        let name = |n: usize| match style {
            0 | 1 => (n + style).to_string(),
            2 => format!("\"V{n}\""),
            _ if n == 0 => "a b".into(),
            _ => format!("{}", 2020 + n),
        };
        let values: Vec<u8> = (0..2 * columns).map(|_| rng.u8(..)).collect();
        let names: Vec<String> = (0..columns).map(name).collect();
        let mut text = separator.repeat(empty + index) + &names.join(separator);
        for (label, row) in (0..).zip(values.chunks(columns)) {
            let cells: Vec<String> =
                [&vec![label; index], row].concat().iter().map(u8::to_string).collect();
            text = text + "\n" + &separator.repeat(empty) + &cells.join(separator);
        }
        let found = HexMap::<Field, u8>::parse_grid(&text).map(|map| map.as_slice().to_vec());
        let misfit = HeaderWidth { expected: 3, found: columns as u32 };
        let expected = if columns == 3 { Ok(values) } else { Err(misfit) };
        assert_eq!(found.map_err(|error| error.kind()), expected, "{text:?}");
    }
}

#[test]
fn a_float_reads_if_it_is_whole_and_has_all_its_digits() {
    let mut rng = fastrand::Rng::with_seed(14);
    for _ in 0..5000 {
        let digits: String =
            (0..rng.usize(1..9)).map(|_| ['0', rng.digit(10)][rng.usize(..2)]).collect();
        let (whole, decimals) = digits.split_at(rng.usize(..=digits.len()));
        let exponent = rng.i32(-9..10);
        let text = format!("-{whole}.{decimals}e{exponent:+03}");
        let float: f64 = text.parse().unwrap();
        let expected = match float {
            _ if float.fract() != 0.0 => Err(Fraction),
            _ if float != 0.0 && exponent > decimals.len() as i32 => Err(Exponent),
            _ => Ok(float as i64),
        };
        let found = HexMap::<Cell, i64>::parse_grid(&text);
        assert_eq!(found.map(|map| map.as_slice()[0]).map_err(|e| e.kind()), expected, "{text}");
    }
}

#[test]
fn a_short_title_may_be_mostly_numbers() {
    board!(Wide = rectangle(20, 1));
    let text = format!("Level 1, 20x1, 2024-05-01\n{}", "7,".repeat(20));
    assert_eq!(HexMap::<Wide, u8>::parse_grid(&text), Ok(HexMap::filled(7)));
}

#[test]
fn a_margin_that_cannot_be_passed_is_named() {
    for (text, cause) in [
        (",7,8,9\n0,1,2,3\n1,4,5,6", "remove the empty column, or the header and the index"),
        (
            ",a,b\n0,1,2\n1,4,5",
            "an index: beside that, expected 3 columns, found 2: if the line is a title, remove it",
        ),
        ("0,1,2,3\n1,4,5,6", "remove any index column"),
        ("0,1,2\n1,2,3\n4,5,6", "remove any header of numbers"),
    ] {
        let error = HexMap::<Field, u8>::parse_grid(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_macros_limit_has_room_for_floats() {
    board!(Large = rectangle(100, 100));
    let row = "-3.000000000000000000e+00, ".repeat(100) + "\r\n";
    let map = hex_core::__private::grid::<Large, i8>(&row.repeat(100));
    assert_eq!(map, HexMap::filled(-3));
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

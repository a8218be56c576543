use hex_core::{CoordinateError, Hex, HexDirection, HexVector, dir, hex, vector};
use hex_core::{ParseDirectionError, ParseHexError};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, seeded};

#[test]
fn printing() {
    assert_eq!(
        format!("{0} {0:?} {1} {1:?}", hex!(2, -1), vector!(0, 3)),
        "(2, -1) Hex(2, -1) (0, 3) HexVector(0, 3)"
    );
    assert_eq!(format!("{:>9}|{:<3}|{:?}", hex!(2, -1), dir!(NE), dir!(W)), "  (2, -1)|NE |W");
    assert_eq!(hex!(-32768, -32768).to_string(), "(-32768, -32768)");
}

#[test]
fn a_width_pads_and_a_precision_cuts_nothing() {
    let (far, pose) = (hex!(12, -1), hex_core::Pose::new(hex!(2, -1), dir!(NE)));
    let tile = hex_core::tile!(hex_tests::support::Small, 1, -1);
    assert_eq!(
        format!("{far:.2} {:.1} {:.1} {tile:.0} {pose:.3}", vector!(1, 0), dir!(NE)),
        "(12, -1) (1, 0) NE (1, -1) (2, -1) facing NE"
    );
    assert_eq!(
        format!("{pose:>20}|{far:*^11.2}|{tile:8}|"),
        "   (2, -1) facing NE|*(12, -1)**|(1, -1) |"
    );
    let longest = hex_core::Pose::new(hex!(-32768, -32768), dir!(SW));
    assert_eq!(longest.to_string(), "(-32768, -32768) facing SW");
}

#[test]
fn a_thousands_separator_is_not_taken_for_a_third_value() {
    for (text, offset) in [
        ("1,000, -1", 0),
        ("(-1, 1,000)", 5),
        ("1,000,-1", 0),
        ("1,500, -501", 0),
        ("1 500, -501", 0),
        ("1\u{a0}000 -1", 0),
        ("12,000", 0),
        ("2,500, 7", 0),
    ] {
        assert_eq!(text.parse::<Hex>(), Err(ParseHexError::GroupedDigits { offset }), "{text}");
    }
    for (text, hex) in [
        ("1,200,-201", hex!(1, 200)),
        ("1, 200, -201", hex!(1, 200)),
        ("12,345", hex!(12, 345)),
        ("001,020", hex!(1, 20)),
        ("-12,005,007", hex!(-12, 5)),
        ("1,-1, 0", hex!(1, -1)),
        ("q=1,r=000, s=-1", hex!(1, 0)),
    ] {
        assert_eq!(text.parse(), Ok(hex), "{text}");
    }
}

#[test]
fn positions_as_people_write_them() {
    for text in [
        "2,-1",
        "(2, -1)",
        "Hex(2, -1)",
        "2,-1,-1",
        " 2 -1\r\n",
        "[+2, -1, -1,]",
        "hex!(2, -1)",
        "Hex(q=2, r=-1)",
        "Hex { q: 2, r: -1 }",
        "s = -1, q = 2",
        "r=-1 s=-1",
        "\u{feff}2,\u{a0}\u{2212}1",
    ] {
        assert_eq!(text.parse(), Ok(hex!(2, -1)), "{text}");
    }
    assert_eq!(["HexVector(2, -1)", "vector!(2,-1)"].map(str::parse), [Ok(vector!(2, -1)); 2]);
}

#[test]
fn bad_positions_name_the_cause() {
    use ParseHexError::*;
    for (text, error, message) in [
        (" ", Empty, "found nothing"),
        ("2", ValueCount, "two values"),
        ("1,2,-3,0", ValueCount, "two values"),
        ("2,,1", ExpectedNumber { offset: 2 }, "number at byte 2"),
        ("hex 2,1", ExpectedNumber { offset: 0 }, "number at byte 0"),
        ("HexVector(1, 0)", ExpectedNumber { offset: 0 }, "number at byte 0"),
        ("1.5, 0", UnexpectedText { offset: 1 }, "text at byte 1"),
        ("2-1", UnexpectedText { offset: 1 }, "text at byte 1"),
        ("(2, 1]", UnexpectedText { offset: 5 }, "text at byte 5"),
        ("(2, 1) x", UnexpectedText { offset: 7 }, "text at byte 7"),
        ("(2, 1", Unclosed { bracket: ')' }, "`)` is missing"),
        ("q=1, q=2", AxisNames, "once"),
        ("1, r=2", AxisNames, "every value or none"),
        ("0, 99999999999999999999", NumberTooLarge { offset: 3 }, "byte 3"),
        ("1,1,1", Coordinates(CoordinateError::CubeSum { sum: 3 }), "it is 3"),
        (
            "0,-32769",
            Coordinates(CoordinateError::OutOfRange { axis: 'r', value: -32769 }),
            "r is -32769",
        ),
    ] {
        assert_eq!(text.parse::<Hex>(), Err(error), "{text}");
        assert!((&error as &dyn core::error::Error).to_string().contains(message), "{error}");
    }
}

#[test]
fn directions_as_people_write_them() {
    let words = ["east", "North-East", "north_west", "WEST", "south west", "SouthEast"];
    for (direction, word) in HexDirection::ALL.into_iter().zip(words) {
        for text in [
            word.to_string(),
            direction.to_string().to_lowercase(),
            format!(" HexDirection.{direction}\n"),
            format!("HexDirection::{direction}"),
            format!("dir!({direction})"),
            direction.index().to_string(),
        ] {
            assert_eq!(text.parse(), Ok(direction), "{text}");
        }
    }
}

#[test]
fn bad_directions_name_the_cause() {
    use ParseDirectionError::*;
    for (text, error) in [("", Empty), ("N", North), ("south", South)] {
        assert_eq!(text.parse::<HexDirection>(), Err(error));
    }
    for text in [
        "6",
        "12",
        "-1",
        "EW",
        "NS",
        "nee",
        "n-",
        "s_",
        "-e",
        "dir!(E",
        "E)",
        "nothing",
        "HexDirection.",
    ] {
        assert_eq!(text.parse::<HexDirection>(), Err(Unknown), "{text}");
    }
    assert!(North.to_string().contains("NE or NW"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn printed_values_parse_back(hex in edgy_hex()) {
        let vector = HexVector::new(hex.q, hex.r);
        prop_assert_eq!(hex.to_string(), format!("({}, {})", hex.q, hex.r));
        prop_assert_eq!(format!("{hex:?}").parse(), Ok(hex));
        prop_assert_eq!(format!("{:?}", hex.to_cube()).parse(), Ok(hex));
        prop_assert_eq!(format!("{vector:?}").parse(), Ok(vector));
    }
}

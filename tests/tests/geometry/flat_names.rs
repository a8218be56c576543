//! Flat-top names of directions.

use hex_core::ParseDirectionError::{East, Empty, UnknownFlat, West};
use hex_core::{Hex, HexDirection, Layout, dir, route};

#[test]
fn names_say_where_a_flat_layout_puts_the_neighbor() {
    for direction in HexDirection::ALL {
        let point =
            Layout::new(100).with_flat_top().to_point(Hex::ORIGIN.neighbor(direction)).unwrap();
        let side = ["W", "", "E"][(point.x.signum() + 1) as usize];
        let name = format!("{}{side}", if point.y < 0 { 'N' } else { 'S' });
        assert_eq!(direction.flat_name(), name);
        let words = name.replace('N', "north ").replace('S', "South ").replace('W', "west");
        for text in [format!("dir!(flat {name})"), direction.index().to_string(), words, name] {
            assert_eq!(HexDirection::parse_flat(&text), Ok(direction), "{text}");
        }
    }
    let steps = "ne,ne,s,s".split(',').map(|step| HexDirection::parse_flat(step).unwrap());
    assert_eq!(steps.fold(Hex::ORIGIN, Hex::neighbor).distance(Hex::ORIGIN), 2);
}

#[test]
fn other_text_is_refused() {
    for (text, error) in [(" ", Empty), ("e", East), ("West", West)] {
        assert_eq!(HexDirection::parse_flat(text), Err(error));
    }
    for text in ["dir!(SE)", "HexDirection::SE", "6", "n-", "ns", "flat"] {
        assert_eq!(HexDirection::parse_flat(text), Err(UnknownFlat), "{text}");
    }
}

#[test]
fn macros_take_them_as_values_and_patterns() {
    const TWICE: usize = 2;
    macro_rules! forwarded {
        ($name:expr) => {
            dir!(flat $name)
        };
    }
    let names = HexDirection::ALL.map(|direction| match direction {
        dir!(flat N) => "N",
        dir!(flat NE) => "NE",
        dir!(flat SE) => "SE",
        dir!(flat S) => "S",
        dir!(flat SW) => "SW",
        dir!(flat NW) => "NW",
    });
    assert_eq!(names, HexDirection::ALL.map(HexDirection::flat_name));
    assert_eq!(route!(flat N * TWICE, SE), [dir!(NW), forwarded!(N), dir!(E)]);
    assert!(matches!(route!(NW, NW, E), route!(flat N * 2, SE)));
}

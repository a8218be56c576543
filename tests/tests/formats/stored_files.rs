//! Opens every file in `tests/stored`, as it is or through a migration of the changelog.

use std::fmt::Debug;

use hex_core::{Board, Corner, Edge, HexMap, HexSet, HexVector, WallSet};
use hex_core::{dir, hex_map, hex_set, wall_set};
use serde::{Serialize, de::DeserializeOwned};

use crate::codecs::Format::{self, Bincode, Cbor, Json, Json5, JsonCore, JsonWasm, Postcard, Toml};
use crate::codecs::Format::{
    MessagePack, MessagePackNamed, MiniCbor, Ron, RonNamed, RonUnwrapped, Yaml,
};
use crate::migrations::{OldCorner, OldEdge, OldSet, OldWalls, list_raw_bytes};
use crate::samples::v1::{FAR, Hexagon, Huge, LEGEND, Rectangle, Rhombus, Save, Triangle};
use crate::samples::v1::{costs, on_board, open, save, values, walls};
use crate::samples::v2::{Flat, Holed, additions};
use crate::samples::v3::walls_on_seams;
use crate::stored_buffers::{self, MarkedSet, MarkedWalls};
use crate::unopened::Unopened;

/// `stored_tables` and `stored_forms` read these.
const TABLES: [&str; 2] = ["formats.tsv", "stored_forms.tsv"];

impl Unopened {
    /// The file holds `value`, and is what would be written today.
    fn unchanged<T>(&mut self, stem: &str, formats: &[Format], value: &T)
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        for &format in formats {
            let file = self.form(stem, format);
            assert_eq!(&format.read::<T>(&file).unwrap(), value, "{stem}, {format:?}");
            assert_eq!(format.write(value).unwrap(), file, "{stem}, {format:?}");
        }
    }

    /// The file holds `value`, with byte strings where there would be lists today.
    fn with_byte_strings<T>(&mut self, stem: &str, formats: &[Format], value: &T)
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        for &format in formats {
            let file = self.form(stem, format);
            assert_eq!(&format.read::<T>(&file).unwrap(), value, "{stem}, {format:?}");
            assert_ne!(format.write(value).unwrap(), file, "{stem}, {format:?}");
        }
    }

    /// The saved game is refused as it is, and whole once it has been loaded and saved as an `Old`.
    fn through<Old: Serialize + DeserializeOwned>(&mut self, stem: &str, format: Format) {
        let old = self.form(stem, format);
        assert!(format.read::<Save>(&old).is_err(), "{stem}, {format:?}");
        let new = format.save_again::<Old>(&old);
        assert_eq!(format.read::<Save>(&new).unwrap(), save(), "{stem}, {format:?}");
    }

    fn with_raw_bytes(&mut self, stem: &str) {
        let old = self.form(stem, JsonCore);
        assert!(JsonCore.read::<Save>(&old).is_err());
        let keys = [r#""set":"#, r#""e":"#, r#""sw":"#, r#""se":"#];
        let new = list_raw_bytes(&old, &keys, HexSet::<Rectangle>::BYTES);
        assert_eq!(JsonCore.read::<Save>(&new).unwrap(), save());
    }

    /// A picture as it was printed, and in the other ways that the grammar allows.
    fn spellings(&mut self, name: &str, today: &impl ToString) -> [String; 5] {
        let picture = self.text(name);
        assert_eq!(today.to_string(), picture, "{name}");
        [
            format!("\u{feff}\r\n{}\r\n\r\n", picture.replace('\n', "\r\n")),
            picture.replace('\n', "\r"),
            picture.replace(' ', ""),
            picture.replace(' ', "\t").replace('\n', " \n\n"),
            picture,
        ]
    }

    fn board<B: Board>(&mut self, stem: &str) {
        let (set, map, walls, _) = on_board::<B>();
        for text in self.spellings(&format!("{stem}.set.hex"), &set) {
            assert_eq!(HexSet::parse(&text), Ok(set));
        }
        for text in self.spellings(&format!("{stem}.map.hex"), &map.picture(&LEGEND).unwrap()) {
            assert_eq!(HexMap::parse(&text, &LEGEND), Ok(map));
        }
        for text in self.spellings(&format!("{stem}.walls.hex"), &walls) {
            assert_eq!(WallSet::parse(&text), Ok(walls));
        }
        let bytes = self.bytes(&format!("{stem}.set.bin"));
        assert_eq!(HexSet::from_bytes(&bytes), Ok(set));
        assert_eq!(set.to_bytes().as_ref(), bytes);
        self.unchanged(stem, &[Json, Postcard], &on_board::<B>());
    }

    fn coordinates_as_text(&mut self) {
        let text = self.text("values.txt");
        let lines: Vec<_> = text.lines().collect();
        assert_eq!(lines[0].parse(), Ok(FAR));
        assert_eq!(lines[1].parse(), Ok(HexVector::new(2, -1)));
        assert_eq!(lines[2].parse(), Ok(dir!(SW)));
    }

    /// Their root elements are named `Side`.
    fn xml(&mut self) {
        assert_eq!(quick_xml::de::from_str::<Edge>(&self.text("edge.xml")).unwrap(), values().4[0]);
        let corner: Corner = quick_xml::de::from_str(&self.text("corner.xml")).unwrap();
        assert_eq!(corner, values().5[0]);
    }

    fn alike_in_every_version(&mut self) {
        self.board::<Hexagon>("hexagon");
        self.board::<Rhombus>("rhombus");
        self.board::<Rectangle>("rectangle");
        self.board::<Triangle>("triangle");
        self.coordinates_as_text();
        self.xml();
        self.unchanged("values", &[Json, Postcard], &values());
        self.unchanged("save", &[Json, Toml, Postcard, Bincode], &save());
        stored_buffers::open_all(self);
    }

    fn alike_since_version_3(&mut self) {
        self.board::<Flat>("flat");
        self.board::<Holed>("holed");
        self.unchanged("additions", &Format::ALL, &additions());
        let formats = [JsonCore, JsonWasm, Json5, Yaml, Ron, RonNamed, RonUnwrapped];
        self.unchanged("save", &formats, &save());

        let seams = walls_on_seams();
        assert_ne!(seams, walls());
        for text in self.spellings("seams.walls.hex", &seams) {
            assert_eq!(WallSet::parse(&text), Ok(seams));
        }
        self.unchanged("seams", &[Json, Postcard], &seams);
    }

    fn with_bytes_in_binary(&mut self) {
        self.with_byte_strings("huge", &[Cbor], &open::<Huge>());
        self.with_byte_strings("save", &[Cbor, MessagePack, MessagePackNamed], &save());
        self.through::<Save<MarkedSet, MarkedWalls>>("save", MiniCbor);
    }

    fn with_bytes_in_text(&mut self) {
        for format in [Json5, Ron, RonUnwrapped] {
            self.through::<Save<OldSet, OldWalls>>("save", format);
        }
    }
}

type WithSides = Save<OldSet, OldWalls, OldEdge, OldCorner>;

#[test]
fn every_file_of_version_1_opens() {
    let mut files = Unopened::of(1);
    files.alike_in_every_version();
    files.with_bytes_in_binary();
    files.with_bytes_in_text();
    files.through::<WithSides>("save", RonNamed);
    files.with_raw_bytes("save");
    assert_eq!(files.names(), TABLES);
}

#[test]
fn every_file_of_version_2_opens() {
    let mut files = Unopened::of(2);
    files.alike_in_every_version();
    files.with_bytes_in_binary();
    files.with_bytes_in_text();
    files.board::<Flat>("flat");
    files.board::<Holed>("holed");
    let formats = [Json, JsonCore, Json5, Toml, Ron, RonNamed, RonUnwrapped, Postcard, Cbor];
    files.unchanged("additions", &formats, &additions());
    files.unchanged("save", &[JsonCore], &save());
    files.through::<Save<OldSet, OldWalls>>("save", RonNamed);
    files.through::<WithSides>("erased", RonNamed);
    files.with_raw_bytes("erased");
    assert_eq!(files.names(), TABLES);
}

#[test]
fn every_file_of_version_3_opens() {
    let mut files = Unopened::of(3);
    files.alike_in_every_version();
    files.alike_since_version_3();
    files.with_bytes_in_binary();
    files.with_byte_strings("huge", &[MessagePack], &open::<Huge>());
    files.with_byte_strings("seams", &[Cbor], &walls_on_seams());
    assert_eq!(files.names(), [""; 0]);
}

#[test]
fn every_file_of_version_4_opens() {
    let mut files = Unopened::of(4);
    files.alike_in_every_version();
    files.alike_since_version_3();
    files.unchanged("save", &[Cbor, MiniCbor, MessagePack, MessagePackNamed], &save());
    files.unchanged("huge", &[Cbor, MessagePack], &open::<Huge>());
    files.unchanged("seams", &[Cbor], &walls_on_seams());
    assert_eq!(files.names(), [""; 0]);
}

#[test]
fn pictures_open_at_build_time() {
    assert_eq!(hex_set!(Rectangle, include_str!("../../stored/v1/rectangle.set.hex")), open());
    assert_eq!(wall_set!(Triangle, include_str!("../../stored/v1/triangle.walls.hex")), walls());
    assert_eq!(
        hex_map!(Hexagon, include_str!("../../stored/v1/hexagon.map.hex"), { '.' => 0, '~' => 1, '≈' => 2 }),
        costs()
    );
    assert_eq!(hex_set!(Holed, include_str!("../../stored/v2/holed.set.hex")), open());
    assert_eq!(wall_set!(Flat, include_str!("../../stored/v2/flat.walls.hex")), walls());
}

//! The files of one format version that no check has opened yet.

use std::collections::BTreeMap;
use std::fs;

use crate::codecs::Format;

pub struct Unopened {
    pub version: u8,
    files: BTreeMap<String, Vec<u8>>,
}

impl Unopened {
    pub fn of(version: u8) -> Self {
        let folder = format!("{}/stored/v{version}", env!("CARGO_MANIFEST_DIR"));
        let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
        let named = files
            .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()));
        Self { version, files: named.collect() }
    }

    pub fn bytes(&mut self, name: &str) -> Vec<u8> {
        self.files.remove(name).expect(name)
    }

    pub fn text(&mut self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn form(&mut self, stem: &str, format: Format) -> Vec<u8> {
        self.bytes(&format!("{stem}.{}", format.extension()))
    }

    pub fn names(self) -> Vec<String> {
        self.files.into_keys().collect()
    }
}

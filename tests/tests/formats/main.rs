//! serde in the formats that firmware and its tools use, and the files that each release wrote.
#![cfg(feature = "formats")]

mod codecs;
mod migrations;
mod refusals;
mod round_trips;
mod samples;
mod stored_buffers;
mod stored_files;
mod stored_tables;
mod unopened;

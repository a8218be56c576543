//! Reads a defmt stream on standard input, given the image that wrote it. Its frames come in pairs:
//! a value, then the text that it must decode to.

use std::error::Error;
use std::{env, fs, io, io::Read};

use defmt_decoder::{DecodeError, Table};

fn main() -> Result<(), Box<dyn Error>> {
    // First, since the image may still be building.
    let mut log = Vec::new();
    io::stdin().read_to_end(&mut log)?;
    let image = fs::read(env::args().nth(1).ok_or("usage: decode IMAGE < LOG")?)?;
    let table = Table::parse(&image)?.ok_or("the image has no defmt table")?;
    let mut decoder = table.new_stream_decoder();
    decoder.received(&log);

    let mut lines = Vec::new();
    loop {
        match decoder.decode() {
            Ok(frame) => lines.push(frame.display_message().to_string()),
            Err(DecodeError::UnexpectedEof) => break,
            Err(error) => return Err(error.into()),
        }
    }
    if lines.pop().is_none_or(|last| last != "finished") || lines.len() % 2 != 0 {
        return Err("the log is cut short".into());
    }
    // Unlike `Debug`, defmt puts no quotes round a `char`.
    let wrong: Vec<_> =
        lines.chunks(2).filter(|pair| pair[0] != pair[1].replace('\'', "")).collect();
    for pair in &wrong {
        eprintln!("  logged: {}\nexpected: {}", pair[0], pair[1]);
    }
    if !wrong.is_empty() {
        return Err("some values decode to the wrong text".into());
    }
    println!("{} values decode to the right text", lines.len() / 2);
    Ok(())
}

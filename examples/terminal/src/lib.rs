//! The command line and animation that the examples share.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use lexopt::{Arg, ValueExt};

const OPTIONS: &str = "Options:
  -s, --seed <NUMBER>  The same seed gives the same run [default: 1]
  -d, --delay <MS>     The pause between frames on a terminal [default: 30]
  -h, --help           Print this help

On a terminal the run is animated, in color unless NO_COLOR is set.
Piped, only the last frame is printed.";

/// Something to watch, a frame at a time.
pub trait Show {
    /// The program's name.
    const NAME: &str;
    /// What it shows, for `--help`.
    const ABOUT: &str;

    /// The first frame.
    fn new(seed: u64) -> Self;
    /// Moves to the next frame, or returns `false` after the last.
    fn advance(&mut self) -> bool;
    /// The current frame, ending in a newline.
    fn draw(&self, ink: Ink) -> String;
}

/// Colors text, where the output can show it.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    colored: bool,
}

impl Ink {
    /// `text` in an ANSI style, such as `"1;31"` for bold red.
    #[must_use]
    pub fn paint(self, style: &str, text: impl std::fmt::Display) -> String {
        if self.colored { format!("\x1b[{style}m{text}\x1b[0m") } else { text.to_string() }
    }
}

struct Options {
    seed: u64,
    delay: Duration,
    help: bool,
}

/// Runs `S` as the command line asks.
#[must_use]
pub fn run<S: Show>() -> ExitCode {
    let written: io::Result<()> = match options() {
        Err(error) => {
            eprintln!("{0}: {error}\nTry `{0} --help`.", S::NAME);
            return ExitCode::from(2);
        }
        Ok(Options { help: true, .. }) => {
            writeln!(io::stdout(), "{}\n\nUsage: {} [OPTIONS]\n\n{OPTIONS}", S::ABOUT, S::NAME)
        }
        Ok(options) => play(S::new(options.seed), options.delay),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("{}: {error}", S::NAME);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn options() -> Result<Options, lexopt::Error> {
    let mut options: Options = Options { seed: 1, delay: Duration::from_millis(30), help: false };
    let mut parser: lexopt::Parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('s') | Arg::Long("seed") => options.seed = number(&mut parser, "--seed")?,
            Arg::Short('d') | Arg::Long("delay") => {
                options.delay = Duration::from_millis(number(&mut parser, "--delay")?);
            }
            Arg::Short('h') | Arg::Long("help") => options.help = true,
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(options)
}

fn number(parser: &mut lexopt::Parser, option: &str) -> Result<u64, lexopt::Error> {
    let text: String = parser.value()?.string()?;
    text.parse().map_err(|_| {
        format!("{option} takes a whole number from 0 to 2^64 - 1, not {text:?}").into()
    })
}

fn play(mut show: impl Show, delay: Duration) -> io::Result<()> {
    let mut out: io::StdoutLock<'_> = io::stdout().lock();
    if !out.is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        while show.advance() {}
        return out.write_all(show.draw(Ink { colored: false }).as_bytes());
    }
    let ink: Ink =
        Ink { colored: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
    write!(out, "\x1b[2J")?;
    loop {
        // Drawing over the last frame, rather than clearing it, avoids flicker.
        write!(out, "\x1b[H{}", show.draw(ink).replace('\n', "\x1b[K\n"))?;
        out.flush()?;
        if !show.advance() {
            return Ok(());
        }
        std::thread::sleep(delay);
    }
}

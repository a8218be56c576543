//! What the release's macros accept, what it stored, and the answers whose order it documented.

mod answers;
mod macros;
mod samples;
mod stored;

//! Programs that must compile, however odd the code around the macros is.

mod drawings;
mod hostile_scope;
pub mod strict_lints;

//! Programs that must compile, however odd the code around the macros is.

mod hostile_scope;
mod padded_grid;
pub mod strict_lints;

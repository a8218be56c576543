//! The jobs that are measured on the Cortex-M0.
#![no_std]

pub mod jobs;
pub mod meter;
pub mod peers;

//! The release's API, as code that compiles only while all of it is there. Hidden items are left out.
#![no_std]
#![allow(dead_code)]

mod functions;
mod traits;
mod types;

//! A search whose moves are the caller's: A* over spots, in a fixed room.
//!
//! Each spot that has been offered has one *record*, with the *cost* of the cheapest way to it that
//! is known, and the spot that that way comes from. It is in one of three stages:
//!
//! ```text
//!                 settle                a cheaper offer
//! offer -> Fresh --------> Settled  ------------------->  Again
//!                                   <-------------------
//!                                          settle
//! ```
//!
//! Fresh spots wait in order of their *rank*: the cost and the caller's estimate together. Only an
//! uneven estimate lets a spot settle too dearly, and so wait again. Such spots all settle before any
//! fresh one, in order of cost alone. Each then settles once at most between two fresh ones, where in
//! order of rank the work could grow exponentially. And the spot that has just settled never has a
//! way that leads through one that waits, so its cost is that of its way.
//!
//! | file | its job |
//! | --- | --- |
//! | `search` | the stages, and the caller's methods |
//! | `records` | what is known of each spot, and the hash table that finds it |
//! | `queue` | the order of the spots that wait |
//! | `way` | listing a way from its start, though its links lead back |

mod queue;
mod records;
mod search;
mod spot;
mod way;

pub use search::{OutOfRoom, StateSearch};
pub use spot::Spot;
pub use way::Way;

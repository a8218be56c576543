//! A search whose moves are the caller's: A* over spots, in a fixed room.
//!
//! Each spot that has been offered has one *record*, with the *cost* of the cheapest way to it that
//! is known, and its *parent*, the spot that that way comes from. It is in one of four stages:
//!
//! ```text
//!                 settle            a cheaper offer           settle
//! offer -> Fresh --------> Settled -----------------> Again --------> Resettled
//!                             ^                                           |
//!                             +------------- the round ends --------------+
//! ```
//!
//! Fresh spots wait in order of their *rank*: the cost and the caller's estimate together. Only an
//! uneven estimate lets a spot settle above its least cost, and so wait again. That begins a *round*:
//! such spots all settle before any fresh one, in order of cost alone. Each then settles once at most
//! in a round, where in order of rank the work could grow exponentially.
//!
//! A price may depend on what has been spent, so only the caller can tell what a spot costs once its
//! parent has become cheaper. Until the round ends, a spot that has not resettled therefore keeps the
//! way that it had before the round, and each record that the round changes remembers its part of that.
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

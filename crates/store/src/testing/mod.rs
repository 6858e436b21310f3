//! For tests and benchmarks: scratch databases, and matches to fill them with.

mod samples;
mod scratch;

pub use samples::{Sample, added_seat, bot_seat, own_seat};
pub use scratch::Scratch;

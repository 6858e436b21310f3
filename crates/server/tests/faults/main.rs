//! Rooms play on while things break, and afterwards the stored history is held against every `ack`.
//!
//! As it stands this is the short run. `scripts/faults.mjs` makes it the long one, and adds the several nodes.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod crowd;
mod disk;
mod nodes;
mod one_node;
mod relay;

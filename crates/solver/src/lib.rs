//! The exact solver and the bots. Internal to Meldroom: its interface may change in any release.
//!
//! A bot is a function of one seat's view. It remembers nothing, so it goes on after a restart as it would have.

mod bots;
mod exact;
mod play;
mod tidy;

pub use bots::{Hint, bot_move, bot_pause, hint};
pub use play::{Play, best_play, solve};

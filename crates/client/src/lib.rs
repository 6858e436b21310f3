//! A typed client for Meldroom servers, for bots and scripts.
//!
//! ```no_run
//! use meldroom_client::{ClientMessage, Move, Server};
//!
//! # async fn bot() -> Result<(), Box<dyn std::error::Error>> {
//! let me = Server::new("http://localhost:8080")?.create_player("Drawbot").await?;
//! let mut room = me.join("KM7R4X".parse()?).await?;
//! room.ask(ClientMessage::Sit).await?;
//! room.until(meldroom_client::is_my_turn).await?;
//! room.play(Move::Draw).await?;
//! # Ok(())
//! # }
//! ```
//!
//! What this crate exports is supported: later releases add to it, and its types are `#[non_exhaustive]`.

mod error;
mod rest;
mod room;

pub use error::Error;
pub use meldroom_protocol::*;
pub use rest::{Client, Server};
pub use room::{Event, Room, is_my_turn};

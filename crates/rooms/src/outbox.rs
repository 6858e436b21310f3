//! The way from a room to one socket.

use meldroom_protocol::ServerMessage;

/// What a socket is to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Text(String),
    Close(u16, &'static str),
}

impl From<&ServerMessage> for Outgoing {
    fn from(message: &ServerMessage) -> Self {
        // Messages hold nothing that JSON cannot express.
        Self::Text(serde_json::to_string(message).unwrap_or_default())
    }
}

/// Takes one viewer's frames, in order. It never makes the room wait: one that is too full closes.
pub trait Outbox: Send + Sync {
    fn push(&self, frame: Outgoing);

    /// Sends all that has been pushed, together.
    fn flush(&self);

    /// Whether further frames are dropped: after a `Close`, and when the socket has gone.
    fn is_closed(&self) -> bool;
}

//! A room with its players seated.

use meldroom_client::{Client, ClientMessage, CreatedRoom, Error, RoomCode, Server};
use serde_json::Value;

pub struct Party {
    pub code: RoomCode,
    /// In the order of their seats, so the host is first.
    pub players: Vec<Client>,
}

impl Party {
    /// `room` is the body of `POST /api/v1/rooms`.
    pub async fn gather(server: &Server, room: &Value, seats: usize) -> Result<Self, Error> {
        let host = server.create_player("Player 1").await?;
        let CreatedRoom { code, .. } = host.post("/api/v1/rooms", room).await?;
        let mut players = vec![host];
        for number in 2..=seats {
            let guest = server.create_player(&format!("Player {number}")).await?;
            let mut room = guest.join(code).await?;
            room.ask(ClientMessage::Sit).await?;
            room.close().await;
            players.push(guest);
        }
        Ok(Self { code, players })
    }
}

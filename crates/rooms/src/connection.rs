//! A socket's two ends of a room: the room's inbox, and its own outbox.

use meldroom_protocol::{PlayerId, RoomCode};
use tokio::sync::mpsc::{self, error::TrySendError};

use crate::{Input, Outbox, Rooms, room::ViewerId, task::Command};

/// One client's place in a room.
pub struct Connection {
    pub inbox: Inbox,
    pub outbox: Outbox,
}

/// The way into a room. Dropping it leaves the room.
pub struct Inbox {
    pub(crate) room: mpsc::Sender<Command>,
    pub(crate) viewer: ViewerId,
    pub(crate) player: PlayerId,
    pub(crate) code: RoomCode,
    pub(crate) rooms: Rooms,
}

// A room that is gone has closed the outbox, which is how the socket learns of it.
impl Inbox {
    /// Passes on the frame in `waiting` as soon as the room has space. If this is cancelled, the frame stays there.
    pub async fn pass_on(&self, waiting: &mut Option<Box<Input>>) {
        let space = self.room.reserve().await;
        if let (Some(input), Ok(space)) = (waiting.take(), space) {
            space.send(Command::Input(self.viewer, input));
        }
    }

    /// Tells the room that the client has stopped answering pings, or answers again.
    pub fn set_silent(&self, silent: bool) {
        self.notify(Command::Silent(self.viewer, silent));
    }

    fn notify(&self, command: Command) {
        if let Err(TrySendError::Full(command)) = self.room.try_send(command)
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let room = self.room.clone();
            runtime.spawn(async move { room.send(command).await.ok() });
        }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.rooms.forget_connection(self.player, self.code);
        self.notify(Command::Leave(self.viewer));
    }
}

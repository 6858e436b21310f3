//! What each viewer has been sent, and the frames that bring them up to date.

use std::io::Write;

use meldroom_protocol::{GameView, RoomView, ServerMessage, Snapshot, Timestamp, View, You, close};
use tokio::sync::mpsc::{self, error::TrySendError};

use crate::{
    Outgoing,
    diff::Ops,
    room::{Room, ViewerId},
};

/// A viewer this many frames behind is dropped, and gets a snapshot when it reconnects.
const OUTBOX_FRAMES: usize = 256;

#[derive(Default)]
pub struct Outboxes {
    all: Vec<Outbox>,
    /// The part of the view that everyone shares, as last sent.
    public: Option<(RoomView, Option<GameView>)>,
}

struct Outbox {
    viewer: ViewerId,
    frames: mpsc::Sender<Outgoing>,
    seq: u64,
    /// As last sent; None while a snapshot is owed.
    you: Option<You>,
    closed: bool,
}

impl Outbox {
    fn send(&mut self, frame: Outgoing) {
        if self.closed {
            return;
        }
        // The last place is kept for the frame that says why the socket closes.
        let too_slow = self.frames.capacity() <= 1 && matches!(frame, Outgoing::Text(_));
        if too_slow {
            metrics::counter!("meldroom_slow_sockets_total").increment(1);
        }
        let frame = if too_slow { Outgoing::Close(close::TOO_SLOW, "slow") } else { frame };
        self.closed = matches!(frame, Outgoing::Close(..));
        self.closed |= matches!(self.frames.try_send(frame), Err(TrySendError::Closed(_)));
    }
}

impl Outboxes {
    pub fn open(&mut self, viewer: ViewerId) -> mpsc::Receiver<Outgoing> {
        let (frames, receiver) = mpsc::channel(OUTBOX_FRAMES);
        self.all.push(Outbox { viewer, frames, seq: 0, you: None, closed: false });
        receiver
    }

    fn of(&mut self, viewer: ViewerId) -> Option<&mut Outbox> {
        self.all.iter_mut().find(|outbox| outbox.viewer == viewer)
    }

    pub fn send(&mut self, viewer: ViewerId, frame: Outgoing) {
        if let Some(outbox) = self.of(viewer) {
            outbox.send(frame);
        }
    }

    pub fn send_to_all(&mut self, frame: &Outgoing) {
        self.all.iter_mut().for_each(|outbox| outbox.send(frame.clone()));
    }

    pub fn owe_snapshot(&mut self, viewer: ViewerId) {
        if let Some(outbox) = self.of(viewer) {
            outbox.you = None;
        }
    }

    pub fn remove(&mut self, viewer: ViewerId) {
        self.all.retain(|outbox| outbox.viewer != viewer);
    }

    /// A viewer to whom nothing more can be sent.
    pub fn closed(&self) -> Option<ViewerId> {
        self.all.iter().find(|outbox| outbox.closed || outbox.frames.is_closed()).map(|outbox| outbox.viewer)
    }

    /// Sends each viewer at most one frame, with all that has changed for them. The public part is diffed once.
    pub fn publish(&mut self, room: &Room, now: Timestamp) {
        if self.all.is_empty() {
            self.public = None;
            return;
        }
        let (room_view, game_view) = (room.room_view(now), room.game_view(now));
        let mut public = Ops::default();
        if let Some((sent_room, sent_game)) = &self.public {
            public.compare("room", sent_room, &room_view);
            public.compare("game", sent_game, &game_view);
        }
        for outbox in &mut self.all {
            let Some(you) = room.you(outbox.viewer) else { continue };
            let seq = outbox.seq + 1;
            let frame = if let Some(sent) = &outbox.you {
                let mut own = Ops::default();
                own.compare("you", sent, &you);
                patch_frame(seq, &public, &own)
            } else {
                let view = View { room: room_view.clone(), you: you.clone(), game: game_view.clone() };
                Some(Outgoing::from(&ServerMessage::Snapshot(Box::new(Snapshot { seq, now, view }))))
            };
            if let Some(frame) = frame {
                (outbox.seq, outbox.you) = (seq, Some(you));
                outbox.send(frame);
            }
        }
        self.public = Some((room_view, game_view));
    }
}

/// A `ServerMessage::Patch`, put together from text that is already JSON. None if nothing has changed.
fn patch_frame(seq: u64, public: &Ops, own: &Ops) -> Option<Outgoing> {
    let (public, own) = (public.json(), own.json());
    if public.is_empty() && own.is_empty() {
        return None;
    }
    let mut frame = Vec::with_capacity(public.len() + own.len() + 48);
    write!(frame, r#"{{"type":"patch","seq":{seq},"ops":["#).ok()?;
    frame.extend_from_slice(public);
    frame.extend_from_slice(own);
    frame.pop();
    frame.extend_from_slice(b"]}");
    String::from_utf8(frame).ok().map(Outgoing::Text)
}

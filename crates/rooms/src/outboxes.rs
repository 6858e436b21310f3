//! What each viewer has been sent, and the frames that bring them up to date.

use meldroom_protocol::{GameView, RoomView, ServerMessage, Snapshot, Timestamp, View, You};

use crate::{
    Outgoing,
    diff::{Key, Ops},
    outbox::{self, Outbox},
    room::{Room, ViewerId},
};

#[derive(Default)]
pub struct Outboxes {
    all: Vec<Recipient>,
    /// The part of the view that everyone shares, as last sent.
    public: Option<(RoomView, Option<GameView>)>,
}

struct Recipient {
    viewer: ViewerId,
    outbox: outbox::Sender,
    seq: u64,
    /// As last sent; None while a snapshot is owed.
    you: Option<You>,
}

impl Outboxes {
    pub fn open(&mut self, viewer: ViewerId) -> Outbox {
        let (sender, outbox) = outbox::open();
        self.all.push(Recipient { viewer, outbox: sender, seq: 0, you: None });
        outbox
    }

    fn of(&mut self, viewer: ViewerId) -> Option<&mut Recipient> {
        self.all.iter_mut().find(|recipient| recipient.viewer == viewer)
    }

    pub fn send(&mut self, viewer: ViewerId, frame: Outgoing) {
        if let Some(recipient) = self.of(viewer) {
            recipient.outbox.send(frame);
        }
    }

    pub fn send_to_all(&mut self, frame: &Outgoing) {
        self.all.iter().for_each(|recipient| recipient.outbox.send(frame.clone()));
    }

    pub fn owe_snapshot(&mut self, viewer: ViewerId) {
        if let Some(recipient) = self.of(viewer) {
            recipient.you = None;
        }
    }

    pub fn remove(&mut self, viewer: ViewerId) {
        self.all.retain(|recipient| recipient.viewer != viewer);
    }

    /// A viewer to whom nothing more can be sent.
    pub fn closed(&self) -> Option<ViewerId> {
        self.all.iter().find(|recipient| recipient.outbox.is_closed()).map(|recipient| recipient.viewer)
    }

    /// Sends each viewer at most one frame, with all that has changed for them. The public part is diffed once.
    pub fn publish(&mut self, room: &Room, now: Timestamp) {
        if self.all.is_empty() {
            self.public = None;
            return;
        }
        let (room_view, game_view) = (room.room_view(now), room.game_view(now));
        let mut ops = Ops::new();
        if let Some((sent_room, sent_game)) = &self.public {
            ops.compare(Key::Member("room"), sent_room, &room_view);
            ops.compare(Key::Member("game"), sent_game, &game_view);
        }
        let public = ops.json().len();
        for recipient in &mut self.all {
            let Some(you) = room.you(recipient.viewer) else { continue };
            let seq = recipient.seq + 1;
            let frame = if let Some(sent) = &recipient.you {
                ops.truncate(public);
                ops.compare(Key::Member("you"), sent, &you);
                patch_frame(seq, &ops)
            } else {
                let view = View { room: room_view.clone(), you: you.clone(), game: game_view.clone() };
                Some(Outgoing::from(&ServerMessage::Snapshot(Box::new(Snapshot { seq, now, view }))))
            };
            if let Some(frame) = frame {
                (recipient.seq, recipient.you) = (seq, Some(you));
                recipient.outbox.send(frame);
            }
        }
        self.public = Some((room_view, game_view));
    }
}

/// A `ServerMessage::Patch`, put together from text that is already JSON. None if nothing has changed.
fn patch_frame(seq: u64, ops: &Ops) -> Option<Outgoing> {
    let ops = ops.json().strip_suffix(b",")?;
    let mut frame = Vec::with_capacity(ops.len() + 48);
    frame.extend_from_slice(br#"{"type":"patch","seq":"#);
    serde_json::to_writer(&mut frame, &seq).ok()?;
    for part in [br#","ops":["#, ops, b"]}"] {
        frame.extend_from_slice(part);
    }
    String::from_utf8(frame).ok().map(Outgoing::Text)
}

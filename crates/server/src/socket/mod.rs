//! One client's socket: frames in to its room, and out of it.

mod frames;
mod heartbeat;

use std::{iter, pin::pin, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use meldroom_rooms::{Connection, Outgoing};
use tokio::time::{Instant, sleep, timeout};

use self::{
    frames::{Rates, Received, receive},
    heartbeat::{Beat, Heartbeat},
};

/// A client that takes no bytes for this long is dropped.
const WRITE_WITHIN: Duration = Duration::from_secs(10);
/// How long a closing socket waits for the client's own close frame.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// Runs until the client or the room closes the socket.
pub async fn serve(mut socket: WebSocket, connection: Connection, limit_rates: bool) {
    if let Some(frame) = relay(&mut socket, connection, limit_rates.then(Rates::new)).await {
        timeout(CLOSE_WITHIN, Box::pin(close(&mut socket, frame))).await.ok();
    }
}

/// Gives the frame to close with, or None if the client can no longer be reached.
async fn relay(socket: &mut WebSocket, connection: Connection, mut rates: Option<Rates>) -> Option<CloseFrame> {
    let Connection { inbox, mut outbox } = connection;
    let mut heartbeat = Heartbeat::default();
    let mut timer = pin!(sleep(heartbeat.pause()));
    // While a frame waits for space in the room's inbox no other is read, which slows a fast sender down.
    let mut waiting = None;
    loop {
        let first = tokio::select! {
            biased;
            frame = outbox.next() => message(frame),
            () = inbox.pass_on(&mut waiting), if waiting.is_some() => continue,
            // A pong cannot be read while a frame waits, so the heartbeat waits too.
            () = &mut timer, if waiting.is_none() => {
                let beat = heartbeat.beat();
                timer.as_mut().reset(Instant::now() + heartbeat.pause());
                match beat {
                    Beat::Ping => Message::Ping(Default::default()),
                    Beat::Dead => message(Outgoing::Close(close_code::AWAY, "silent")),
                    Beat::Answered => continue,
                    Beat::Silent => {
                        inbox.set_silent(true);
                        continue;
                    }
                }
            }
            frame = socket.recv(), if waiting.is_none() => {
                if heartbeat.hear() {
                    inbox.set_silent(false);
                }
                let received = match frame? {
                    Ok(Message::Text(text)) => receive(Some(&text), rates.as_mut()),
                    Ok(Message::Binary(_)) => receive(None, rates.as_mut()),
                    // The library answers pings and close frames by itself, on the next read.
                    Ok(_) => continue,
                    Err(_) => return Some(CloseFrame { code: close_code::SIZE, reason: "unreadable or too large".into() }),
                };
                message(match received {
                    Received::Answer(answer) => Outgoing::from(&answer),
                    Received::Flood => Outgoing::Close(close_code::POLICY, "rate_limited"),
                    Received::Nothing => continue,
                    Received::ForRoom(input) => {
                        waiting = Some(Box::new(input));
                        continue;
                    }
                })
            }
        };
        let all = iter::once(first).chain(iter::from_fn(|| outbox.take().map(message)));
        if let Some(frame) = timeout(WRITE_WITHIN, send_all(socket, all)).await.ok()?.ok()? {
            return Some(frame);
        }
    }
}

fn message(frame: Outgoing) -> Message {
    match frame {
        Outgoing::Text(text) => Message::Text(text.into()),
        Outgoing::Close(code, reason) => Message::Close(Some(CloseFrame { code, reason: reason.into() })),
    }
}

/// Sends with one flush, up to a close frame, which it returns.
async fn send_all(
    socket: &mut WebSocket,
    all: impl Iterator<Item = Message>,
) -> Result<Option<CloseFrame>, axum::Error> {
    for message in all {
        match message {
            Message::Close(frame) => return Ok(frame),
            message => socket.feed(message).await?,
        }
    }
    socket.flush().await.map(|()| None)
}

/// Reads to the end, since dropping a socket with unread bytes resets it, and the client might miss the code.
async fn close(socket: &mut WebSocket, frame: CloseFrame) {
    if socket.send(Message::Close(Some(frame))).await.is_ok() {
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

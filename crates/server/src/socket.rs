//! One client's socket: frames in to its room and out of it, rates, and noticing that the client is gone.

use std::{pin::pin, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use meldroom_protocol::{Ack, ClientMessage, ServerMessage, close};
use meldroom_rooms::{Connection, Input, Outgoing, RoomError};
use tokio::time::{Instant, sleep, timeout};

const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has not answered a ping after this long shows as away.
const PONG_WITHIN: Duration = Duration::from_secs(8);
/// A socket is closed when this many pings in a row have gone unanswered.
const MOST_MISSED_PINGS: u8 = 2;
/// A client that takes no bytes for this long is dropped.
const WRITE_WITHIN: Duration = Duration::from_secs(10);
/// How long a closing socket waits for the client's own close frame.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// Allows `burst` events at once, and then one in every `interval`.
struct Rate {
    interval: Duration,
    burst: u32,
    /// When the events so far will have been paid for.
    clear_at: Instant,
}

impl Rate {
    fn new(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, clear_at: Instant::now() }
    }

    fn allows(&mut self, now: Instant) -> bool {
        let allowed = self.clear_at < now + self.interval * self.burst;
        if allowed {
            self.clear_at = self.clear_at.max(now) + self.interval;
        }
        allowed
    }
}

struct Rates {
    messages: Rate,
    talk: Rate,
    /// A client that goes on and on after being refused is cut off, since even refusing costs time.
    refusals: Rate,
}

impl Rates {
    fn new() -> Self {
        Self {
            messages: Rate::new(Duration::from_millis(20), 100),
            talk: Rate::new(Duration::from_secs(1), 8),
            refusals: Rate::new(Duration::from_millis(20), 2000),
        }
    }
}

enum Received {
    ForRoom(Input),
    Answer(ServerMessage),
    Nothing,
    Flood,
}

fn receive(frame: Option<&str>, rates: Option<&mut Rates>) -> Received {
    let not_text = || (None, RoomError::BadMessage { cause: "frames are JSON text".to_owned() });
    let input = frame.ok_or_else(not_text).and_then(Input::read);
    if let Some(rates) = rates {
        let message = input.as_ref().ok().and_then(Input::message);
        let talks = matches!(message, Some(ClientMessage::Chat { .. } | ClientMessage::React { .. }));
        let now = Instant::now();
        if !rates.messages.allows(now) || talks && !rates.talk.allows(now) {
            let refusal = RoomError::RateLimited.to_message(input.map_or_else(|(id, _)| id, |input| input.id));
            return if rates.refusals.allows(now) { Received::Answer(refusal) } else { Received::Flood };
        }
    }
    match input {
        // Answered here, so that it does not queue behind a save.
        Ok(input) if input.message() == Some(&ClientMessage::Ping) => {
            input.id.map_or(Received::Nothing, |id| Received::Answer(ServerMessage::Ack(Ack { id })))
        }
        Ok(input) => Received::ForRoom(input),
        Err((id, error)) => Received::Answer(error.to_message(id)),
    }
}

/// Runs until the client or the room closes the socket.
pub async fn serve(mut socket: WebSocket, connection: Connection, limit_rates: bool) {
    let Connection { inbox, mut outbox } = connection;
    let mut rates = limit_rates.then(Rates::new);
    let mut heartbeat = pin!(sleep(PING_EVERY));
    let (mut awaits_pong, mut missed_pings, mut heard) = (false, 0, true);
    // While a frame waits for space in the room's inbox no other is read, which slows a fast sender down.
    let mut waiting = None;
    let (code, reason) = loop {
        let first = tokio::select! {
            biased;
            frame = outbox.recv() => frame.unwrap_or(Outgoing::Close(close::RESTART, "restart")),
            () = inbox.pass_on(&mut waiting), if waiting.is_some() => continue,
            () = &mut heartbeat => {
                awaits_pong = !awaits_pong;
                heartbeat.as_mut().reset(Instant::now() + if awaits_pong { PONG_WITHIN } else { PING_EVERY - PONG_WITHIN });
                if awaits_pong {
                    heard = false;
                    if !matches!(timeout(WRITE_WITHIN, socket.send(Message::Ping(Default::default()))).await, Ok(Ok(()))) {
                        return;
                    }
                } else if !heard && waiting.is_none() {
                    missed_pings += 1;
                    if missed_pings > MOST_MISSED_PINGS {
                        break (close_code::AWAY, "silent");
                    }
                    inbox.set_silent(true);
                }
                continue;
            }
            message = socket.recv(), if waiting.is_none() => {
                heard = true;
                if std::mem::take(&mut missed_pings) > 0 {
                    inbox.set_silent(false);
                }
                let text = match &message {
                    Some(Ok(Message::Text(text))) => Some(text.as_str()),
                    Some(Ok(Message::Binary(_))) => None,
                    // The library answers pings and close frames by itself, on the next read.
                    Some(Ok(_)) => continue,
                    Some(Err(_)) => break (close_code::SIZE, "unreadable, or over 64 KiB"),
                    None => return,
                };
                match receive(text, rates.as_mut()) {
                    Received::ForRoom(input) => {
                        waiting = Some(Box::new(input));
                        continue;
                    }
                    Received::Answer(answer) => Outgoing::from(&answer),
                    Received::Nothing => continue,
                    Received::Flood => break (close_code::POLICY, "rate_limited"),
                }
            }
        };
        let frames = std::iter::once(first).chain(std::iter::from_fn(|| outbox.try_recv().ok()));
        match timeout(WRITE_WITHIN, send_all(&mut socket, frames)).await {
            Ok(Ok(None)) => {}
            Ok(Ok(Some(close))) => break close,
            Ok(Err(_)) | Err(_) => return,
        }
    };
    drop((inbox, outbox));
    timeout(CLOSE_WITHIN, Box::pin(close(&mut socket, code, reason))).await.ok();
}

/// Sends with one flush, up to a close frame, which it returns.
async fn send_all(
    socket: &mut WebSocket,
    frames: impl Iterator<Item = Outgoing>,
) -> Result<Option<(u16, &'static str)>, axum::Error> {
    for frame in frames {
        match frame {
            Outgoing::Text(text) => socket.feed(Message::Text(text.into())).await?,
            Outgoing::Close(code, reason) => return Ok(Some((code, reason))),
        }
    }
    socket.flush().await.map(|()| None)
}

/// Reads to the end, since dropping a socket with unread bytes resets it, and the client might miss the code.
async fn close(socket: &mut WebSocket, code: u16, reason: &'static str) {
    if socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.is_ok() {
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

//! One client's socket: frames in to its room, and out of it.

mod frames;
mod heartbeat;
mod line;

use std::{collections::VecDeque, pin::pin, time::Duration};

use axum::extract::ws::{Message, WebSocket, close_code};
use futures_util::SinkExt;
use meldroom_rooms::{Inbox, Outgoing};
use tokio::time::{Instant, sleep, timeout};

pub use self::line::Line;
use self::{
    frames::{Rates, Received, receive},
    heartbeat::{Beat, Heartbeat},
    line::message,
};

/// How long a closing socket has to send what is left.
const SEND_WITHIN: Duration = Duration::from_secs(10);
/// How long it then waits for the client's own close frame.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// Runs until the client or the room closes the socket.
pub async fn serve(socket: WebSocket, line: &Line, inbox: Inbox, limit_rates: bool) {
    line.attach(socket).await;
    relay(line, inbox, limit_rates.then(Rates::new)).await;
    if let Some(rest) = line.detach().map(|(socket, frames)| Box::pin(close(socket, frames))) {
        rest.await;
    }
}

async fn relay(line: &Line, inbox: Inbox, mut rates: Option<Rates>) -> Option<()> {
    let mut heartbeat = Heartbeat::default();
    let mut timer = pin!(sleep(heartbeat.pause()));
    loop {
        let frame = tokio::select! {
            biased;
            frame = line.receive() => frame?,
            () = &mut timer => {
                match heartbeat.beat() {
                    Beat::Ping => line.send(Message::Ping(Default::default())),
                    Beat::Answered => {}
                    Beat::Silent => inbox.set_silent(true),
                    Beat::Dead => line.send(message(Outgoing::Close(close_code::AWAY, "silent"))),
                }
                timer.as_mut().reset(Instant::now() + heartbeat.pause());
                continue;
            }
        };
        if heartbeat.hear() {
            inbox.set_silent(false);
        }
        let received = match frame {
            Ok(Message::Text(text)) => receive(Some(&text), rates.as_mut()),
            Ok(Message::Binary(_)) => receive(None, rates.as_mut()),
            // The library answers pings and close frames by itself, on the next read.
            Ok(_) => Received::Nothing,
            Err(_) => Received::Answer(Outgoing::Close(close_code::SIZE, "unreadable or too large")),
        };
        match received {
            Received::Nothing => {}
            Received::Answer(answer) => line.send(message(answer)),
            // While a frame waits for space in the room's inbox no other is read, which slows a fast sender down.
            Received::ForRoom(input) => tokio::select! {
                biased;
                () = inbox.pass_on(input) => {}
                () = line.closed() => return None,
            },
        }
    }
}

async fn close(mut socket: WebSocket, frames: VecDeque<Message>) {
    if !matches!(frames.back(), Some(Message::Close(_))) {
        return;
    }
    let mut frames = futures_util::stream::iter(frames.into_iter().map(Ok));
    if let Ok(Ok(())) = timeout(SEND_WITHIN, socket.send_all(&mut frames)).await {
        // Dropping a socket with unread bytes resets it, and the client might miss the code.
        _ = timeout(CLOSE_WITHIN, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}

//! The frames on their way to one socket.
//!
//! A tokio channel would do, but it cycles through two kibibytes of slots, and one or two frames is all that ever waits.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Poll, Waker},
};

use meldroom_protocol::{ServerMessage, close};

/// A viewer this many frames behind is dropped, and gets a snapshot when it reconnects.
const MOST_FRAMES: usize = 256;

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

#[derive(Default)]
struct Queue {
    frames: VecDeque<Outgoing>,
    reader: Option<Waker>,
    closed: bool,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn open() -> (Sender, Outbox) {
    let queue = Arc::default();
    (Sender(Arc::clone(&queue)), Outbox(queue))
}

/// The room's end. It never waits.
pub struct Sender(Arc<Mutex<Queue>>);

impl Sender {
    pub fn send(&self, mut frame: Outgoing) {
        let mut queue = lock(&self.0);
        if queue.closed {
            return;
        }
        if queue.frames.len() >= MOST_FRAMES && matches!(frame, Outgoing::Text(_)) {
            metrics::counter!("meldroom_slow_sockets_total").increment(1);
            frame = Outgoing::Close(close::TOO_SLOW, "slow");
        }
        queue.closed = matches!(frame, Outgoing::Close(..));
        queue.frames.push_back(frame);
        queue.reader.take().into_iter().for_each(Waker::wake);
    }

    pub fn is_closed(&self) -> bool {
        lock(&self.0).closed
    }
}

/// However a room ends, a panic included, its sockets are told to come again.
impl Drop for Sender {
    fn drop(&mut self) {
        self.send(Outgoing::Close(close::RESTART, "restart"));
    }
}

/// The socket's end. Its last frame is always a `Close`.
pub struct Outbox(Arc<Mutex<Queue>>);

impl Outbox {
    /// Waits for a frame. If this is cancelled, none is lost.
    pub async fn next(&mut self) -> Outgoing {
        poll_fn(|context| {
            let mut queue = lock(&self.0);
            queue.frames.pop_front().map(Poll::Ready).unwrap_or_else(|| {
                queue.reader = Some(context.waker().clone());
                Poll::Pending
            })
        })
        .await
    }

    /// A frame that is there already.
    pub fn take(&mut self) -> Option<Outgoing> {
        lock(&self.0).frames.pop_front()
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        *lock(&self.0) = Queue { closed: true, ..Queue::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_told_so_and_gets_no_more() {
        let (sender, mut outbox) = open();
        (0..MOST_FRAMES * 2).for_each(|number| sender.send(Outgoing::Text(number.to_string())));
        assert!(sender.is_closed());
        drop(sender);
        let texts = (0..MOST_FRAMES).map(|number| Outgoing::Text(number.to_string()));
        let wanted = Vec::from_iter(texts.chain([Outgoing::Close(close::TOO_SLOW, "slow")]));
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| outbox.take())), wanted);
    }

    #[tokio::test]
    async fn either_end_learns_that_the_other_has_gone() {
        let (sender, mut outbox) = open();
        let waiting = tokio::spawn(async move { outbox.next().await });
        tokio::task::yield_now().await;
        drop(sender);
        assert_eq!(waiting.await.unwrap(), Outgoing::Close(close::RESTART, "restart"));

        let (sender, outbox) = open();
        assert!(!sender.is_closed());
        drop(outbox);
        assert!(sender.is_closed());
    }
}

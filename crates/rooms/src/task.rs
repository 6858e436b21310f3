//! A room's task: it asks the room what to do, saves that, and only then shows it.

use std::{ops::ControlFlow, pin::pin, sync::Arc, time::Duration};

use meldroom_protocol::{ServerMessage, Timestamp, close};
use meldroom_store::StoreError;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep},
};

use crate::{
    Input, JoinError, Outbox, Outgoing, RoomError, Rooms, Visitor,
    error::answer,
    outboxes::Outboxes,
    registry::Registration,
    room::{Action, Arrival, Due, Room, Step, ViewerId},
};

/// The wait between tries to load a room that could not be saved.
const RETRY: Duration = Duration::from_millis(500);
/// A timer that fires this late means that the machine stood still.
const STALL: Duration = Duration::from_secs(5);

pub enum Command {
    Join(Box<(Visitor, Arc<dyn Outbox>)>, oneshot::Sender<Result<ViewerId, JoinError>>),
    Input(ViewerId, Box<Input>),
    Silent(ViewerId, bool),
    Leave(ViewerId),
    /// The room's row has had this epoch lately.
    Raised(i64),
    Reload,
    Stop,
}

struct Task {
    rooms: Rooms,
    room: Room,
    outboxes: Outboxes,
    /// Set while what is in memory may differ from the database.
    reload_at: Option<Timestamp>,
    /// The room is no longer this task's, and its sockets have been closed.
    ended: bool,
}

pub async fn run(mut registration: Registration, arrival: Arrival) {
    let Registration { rooms, code, inbox } = &mut registration;
    // Rare, large futures are boxed, or every room would carry their size for life.
    let refusal = match Box::pin(rooms.0.store.load_room(*code)).await {
        Ok(Some(stored)) => {
            let room = Room::load(*code, stored, arrival, Timestamp::now());
            let mut task =
                Task { rooms: rooms.clone(), room, outboxes: Outboxes::default(), reload_at: None, ended: false };
            return task.serve(inbox).await;
        }
        Ok(None) => JoinError::NoRoom,
        Err(error) => {
            tracing::debug!(%error, "a room could not be loaded");
            JoinError::Unavailable
        }
    };
    inbox.close();
    while let Some(command) = inbox.recv().await {
        if let Command::Join(_, reply) = command {
            reply.send(Err(refusal)).ok();
        }
    }
}

impl Task {
    async fn serve(&mut self, inbox: &mut mpsc::Receiver<Command>) {
        let mut timer = pin!(sleep(Duration::ZERO));
        let mut planned = Timestamp::now();
        while !self.ended {
            let command = tokio::select! {
                command = inbox.recv() => Some(command.unwrap_or(Command::Stop)),
                () = &mut timer => None,
            };
            let woke = command.is_none();
            let reply = match command {
                Some(command) => self.on_command(command).await,
                None => match Box::pin(self.on_timer(planned)).await {
                    ControlFlow::Continue(()) => None,
                    ControlFlow::Break(()) => return,
                },
            };
            while self.reload_at.is_none()
                && !self.ended
                && let Some(step) = self.room.chore(Timestamp::now())
            {
                Box::pin(self.save(step)).await.ok();
            }
            let now = Timestamp::now();
            self.show(now);
            if let Some((viewer, reply)) = reply {
                self.outboxes.send(viewer, Outgoing::from(&reply));
            }
            self.outboxes.flush();
            // Waking too early does no harm, so most moves leave the timer alone.
            let next = self.reload_at.unwrap_or_else(|| self.room.next_wake(now)).max(now);
            if woke || next < planned {
                planned = next;
                timer.as_mut().reset(Instant::now() + next.since(now));
            }
        }
    }

    /// Returns the answer, which goes out behind the patch.
    async fn on_command(&mut self, command: Command) -> Option<(ViewerId, ServerMessage)> {
        let now = Timestamp::now();
        match command {
            Command::Input(viewer, input) => {
                return answer(input.id, &self.on_input(viewer, &input).await).map(|reply| (viewer, reply));
            }
            Command::Join(visit, reply) => {
                let (visitor, outbox) = *visit;
                let joined = self.room.join(visitor, &self.rooms.0.config, now);
                if let Err(Ok(viewer)) = reply.send(joined.inspect(|&viewer| self.outboxes.add(viewer, outbox))) {
                    self.remove(viewer, now);
                }
            }
            Command::Silent(viewer, silent) => self.room.set_silent(viewer, silent, now),
            Command::Leave(viewer) => self.remove(viewer, now),
            Command::Raised(epoch) if epoch <= self.room.lease().epoch => {}
            Command::Raised(_) | Command::Reload => Box::pin(self.reload()).await,
            Command::Stop => self.end(close::RESTART, "restart"),
        }
        None
    }

    async fn on_input(&mut self, viewer: ViewerId, input: &Input) -> Result<(), RoomError> {
        // A fenced write is known not to have happened, so the message is judged once more after the reload.
        for _ in 0..2 {
            let action = self.room.decide(viewer, &input.body, Timestamp::now(), &mut rand::rng())?;
            match action {
                Action::Save(_) if self.reload_at.is_some() || self.ended => break,
                Action::Save(step) => match self.save(*step).await {
                    Ok(()) => {}
                    Err(StoreError::Fenced) => continue,
                    Err(_) => break,
                },
                Action::Done => {}
                Action::Snapshot => self.outboxes.owe_snapshot(viewer),
                Action::Say(chat) => self.outboxes.send_to_all(&Outgoing::from(&ServerMessage::Chat(chat))),
                Action::Tell(hint) => self.outboxes.send(viewer, Outgoing::from(&ServerMessage::Hint(hint))),
                Action::FindHint(view) => {
                    let seat = view.seat;
                    let hint = Box::pin(self.think(move || meldroom_solver::hint(&view))).await;
                    self.room.remember_hint(seat, hint.ok_or(RoomError::Unavailable)?);
                    continue;
                }
            }
            return Ok(());
        }
        Err(RoomError::Unavailable)
    }

    /// Breaks when the room can be unloaded.
    async fn on_timer(&mut self, planned: Timestamp) -> ControlFlow<()> {
        let now = Timestamp::now();
        if now.since(planned) > STALL {
            self.room.note_outage();
        }
        if self.room.is_idle(now) {
            return ControlFlow::Break(());
        }
        if let Some(reload_at) = self.reload_at {
            if reload_at <= now {
                self.reload().await;
            }
            return ControlFlow::Continue(());
        }
        let due = self.room.due(now, &mut rand::rng());
        let step = match due {
            None => None,
            Some(Due::Save(step)) => Some(*step),
            Some(Due::Bot(level, view)) => {
                let seat = view.seat;
                let mv = self.think(move || meldroom_solver::bot_move(level, &view, &mut rand::rng())).await;
                self.room.bot_moved(seat, mv, Timestamp::now(), &mut rand::rng())
            }
        };
        if let Some(step) = step {
            self.save(step).await.ok();
        }
        ControlFlow::Continue(())
    }

    async fn think<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let _thinker = self.rooms.0.thinkers.acquire().await.ok()?;
        tokio::task::spawn_blocking(work).await.ok()
    }

    /// Nobody may see a step that a power cut could take back, so the room takes it only once it is committed.
    async fn save(&mut self, step: Step) -> Result<(), StoreError> {
        let Some((commit, next)) = self.room.prepare(step, Timestamp::now()) else { return Ok(()) };
        let moves = u64::from(commit.entry.is_some());
        let saved = self.rooms.0.store.commit(commit).await;
        match &saved {
            Ok(()) => {
                metrics::counter!("meldroom_moves_total").increment(moves);
                self.room.advance(next, Timestamp::now(), &mut rand::rng());
            }
            Err(StoreError::Fenced) => Box::pin(self.reload()).await,
            Err(error) => self.failed(error),
        }
        saved
    }

    fn failed(&mut self, error: &StoreError) {
        if self.reload_at.is_none() {
            metrics::counter!("meldroom_failed_saves_total").increment(1);
            tracing::debug!(%error, "a room could not be saved, and will load again");
        }
        self.room.set_saving(false);
        self.reload_at = Some(Timestamp::now() + RETRY);
    }

    /// Raising the epoch makes sure that a commit of unknown fate cannot land behind what is read here.
    async fn reload(&mut self) {
        if let Err(error) = self.try_reload().await {
            self.failed(&error);
        }
    }

    async fn try_reload(&mut self) -> Result<(), StoreError> {
        let store = &self.rooms.0.store;
        let Some(stored) = store.reload_room(self.room.lease()).await? else {
            match store.room(self.room.code()).await? {
                Some(_) => self.end(close::RESTART, "moved"),
                None => self.end(close::ROOM_CLOSED, "closed"),
            }
            return Ok(());
        };
        let players = store.players(&self.room.players_present()).await?;
        self.room.reload(stored, &players, Timestamp::now(), &mut rand::rng());
        self.reload_at = None;
        Ok(())
    }

    fn show(&mut self, now: Timestamp) {
        while let Some((viewer, code, reason)) = self.room.unwelcome(now) {
            self.outboxes.send(viewer, Outgoing::Close(code, reason));
            self.remove(viewer, now);
        }
        self.outboxes.publish(&self.room, now);
        while let Some(viewer) = self.outboxes.closed() {
            self.remove(viewer, now);
            self.outboxes.publish(&self.room, now);
        }
    }

    fn remove(&mut self, viewer: ViewerId, now: Timestamp) {
        self.outboxes.remove(viewer);
        self.room.leave(viewer, now);
    }

    fn end(&mut self, code: u16, reason: &'static str) {
        self.outboxes.send_to_all(&Outgoing::Close(code, reason));
        self.ended = true;
    }
}

//! Rooms on a clock that the test winds, with a value in place of the database.

mod evening;
mod simulation;
mod timing;

use std::time::Duration;

use meldroom_protocol::{
    ClientMessage, GameView, Level, Move, Name, NewRoom, Phase, Player, PlayerId, RoomView, Timestamp, View,
};
use meldroom_store::{Commit, Lease, Progress, StoredGame, StoredRoom};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::{Action, Arrival, Due, Room, Step, ViewerId, Visitor, new_setup};
use crate::{Config, input::Body};

const SECOND: Duration = Duration::from_secs(1);

fn player(name: &str) -> Player {
    Player { id: PlayerId::random(), name: Name::trusted(name), avatar: None }
}

/// Drives a room as its task does.
struct Driver {
    room: Room,
    stored: StoredRoom,
    now: Timestamp,
    rng: StdRng,
    /// The close codes and reasons of the viewers who were sent away.
    closed: Vec<(ViewerId, u16, &'static str)>,
}

impl Driver {
    fn new(host: &Player, room: Value, seed: u64) -> Self {
        let room: NewRoom = serde_json::from_value(room).unwrap();
        let stored = StoredRoom {
            lease: Lease { room: 1, epoch: 1 },
            setup: new_setup(host, &room).unwrap(),
            progress: Progress { phase: Phase::Lobby, turn: 0, active: None, deadline: None, wake_at: None },
            game: None,
        };
        let now = Timestamp::from_millis(1_800_000_000_000);
        let room = Room::load("KM7R4X".parse().unwrap(), stored.clone(), Arrival::Visit, now);
        Self { room, stored, now, rng: StdRng::seed_from_u64(seed), closed: Vec::new() }
    }

    /// A running game between Mira, who is host, and Bram.
    fn game_of_two(room: Value) -> (Self, [Player; 2], [ViewerId; 2]) {
        let players = [player("Mira"), player("Bram")];
        let mut driver = Self::new(&players[0], room, 1);
        let viewers = [driver.join(&players[0]), driver.join(&players[1])];
        driver.send(viewers[1], json!({ "type": "sit" })).unwrap();
        driver.send(viewers[0], json!({ "type": "start" })).unwrap();
        (driver, players, viewers)
    }

    fn join(&mut self, player: &Player) -> ViewerId {
        let visitor = Visitor { player: player.clone(), seat: None, screen: false };
        let viewer = self.room.join(visitor, &Config::default(), self.now).unwrap();
        self.settle();
        viewer
    }

    fn leave(&mut self, viewer: ViewerId) {
        self.room.leave(viewer, self.now);
        self.settle();
    }

    /// Returns the code of a refusal.
    fn send(&mut self, viewer: ViewerId, message: Value) -> Result<(), &'static str> {
        self.ask(viewer, serde_json::from_value(message).unwrap())
    }

    fn ask(&mut self, viewer: ViewerId, message: ClientMessage) -> Result<(), &'static str> {
        let action = self.room.decide(viewer, &Body::Message(message), self.now, &mut self.rng);
        if let Action::Save(step) = action.map_err(|error| error.code())? {
            self.save(*step);
        }
        self.settle();
        Ok(())
    }

    fn play(&mut self, viewer: ViewerId, mv: Move) -> Result<(), &'static str> {
        self.ask(viewer, ClientMessage::Move { turn: self.game().turn, mv })
    }

    fn save(&mut self, step: Step) {
        let Some((commit, next)) = self.room.prepare(step, self.now) else { return };
        let Commit { progress, setup, start, entry, outcome, .. } = commit;
        let stored = &mut self.stored;
        stored.progress = progress;
        if let Some(setup) = setup {
            stored.setup = *setup;
        }
        if let Some(start) = start {
            stored.game = Some(StoredGame { start: *start, journal: Vec::new(), abandoned: false });
        }
        if let Some(game) = &mut stored.game {
            game.abandoned |= outcome.is_some() && entry.is_none();
            game.journal.extend(entry);
        }
        self.room.advance(next, self.now, &mut self.rng);
    }

    fn settle(&mut self) {
        for chores in 0.. {
            assert!(chores < 20, "the chores do not end");
            let Some(step) = self.room.chore(self.now) else { break };
            self.save(step);
        }
        while let Some(closed) = self.room.unwelcome(self.now) {
            self.closed.push(closed);
            self.room.leave(closed.0, self.now);
        }
    }

    /// Lets time pass. The room acts only at the moments at which it has asked to be woken.
    fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.room.next_wake(self.now) <= end {
            self.wake();
        }
        self.now = end;
    }

    fn wake(&mut self) {
        self.now = self.room.next_wake(self.now).max(self.now);
        let step = match self.room.due(self.now, &mut self.rng) {
            None => None,
            Some(Due::Save(step)) => Some(*step),
            Some(Due::Bot(_, view)) => {
                let mv = meldroom_solver::bot_move(Level::Easy, &view, &mut self.rng);
                self.room.bot_moved(view.seat, Some(mv), self.now, &mut self.rng)
            }
        };
        if let Some(step) = step {
            self.save(step);
        }
        self.settle();
    }

    fn restart(&mut self, down_for: Duration, arrival: Arrival) {
        self.now = self.now + down_for;
        self.room = Room::load(self.room.code(), self.stored.clone(), arrival, self.now);
        self.settle();
    }

    fn room(&self) -> RoomView {
        self.room.room_view(self.now)
    }

    fn game(&self) -> GameView {
        self.room.game_view(self.now).unwrap()
    }

    fn view(&self, viewer: ViewerId) -> Option<View> {
        Some(View { you: self.room.private(viewer)?.you(), room: self.room(), game: self.room.game_view(self.now) })
    }

    fn active(&self) -> usize {
        self.game().active.unwrap()
    }

    fn time_left(&self) -> Duration {
        self.game().deadline.unwrap().since(self.now)
    }
}

//! A room as a value. It is told the time and given its chance, and it saves and sends nothing itself.
//!
//! What must last is `Saved`, and changes only by a `Step` that has been committed. The rest lives and dies with the task.

mod absence;
mod bots;
mod clock;
mod hosting;
mod play;
mod presence;
mod saved;
mod seats;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use meldroom_protocol::{
    Chat, ChatText, ClientMessage, Hint, Level, Player, PlayerId, Reaction, RoomCode, Seat, Table, Timestamp,
};
use meldroom_rules::SeatView;
use meldroom_store::{Commit, Lease, StoredRoom};
use rand::Rng;

use self::{presence::Presence, saved::Saved};
pub use self::{
    presence::{ViewerId, Visitor},
    saved::Step,
    seats::new_setup,
    view::Private,
};
use crate::{RoomError, input::Body};

/// An empty room stays loaded this long, or while its long clock is this near to running out.
const LINGER: Duration = Duration::from_secs(60);

pub struct Room {
    code: RoomCode,
    lease: Lease,
    saved: Saved,
    presence: Presence,
    turn: ThisTurn,
    /// Seats whose claims are refused, and until when.
    lockouts: Vec<(Seat, Timestamp)>,
    /// The next bot to move, and when.
    bot: Option<(Timestamp, Seat)>,
    /// The clock has run while the players could not play, and has yet to make up for it.
    clock_owes_time: bool,
    saving: bool,
}

/// What is forgotten with every move.
struct ThisTurn {
    /// When the turn began or its player last touched the table; between games, when the host last did anything.
    stirred_at: Timestamp,
    /// The end of the intermission before it.
    rest_until: Option<Timestamp>,
    draft: Option<Table>,
    /// So that asking again costs no second search.
    hints: Vec<(Seat, Option<meldroom_solver::Hint>)>,
}

impl ThisTurn {
    fn new(now: Timestamp) -> Self {
        Self { stirred_at: now, rest_until: None, draft: None, hints: Vec::new() }
    }
}

/// Why a room is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Someone has come, or the server has: the clock makes up for the time in which it could not be met.
    Visit,
    /// Its long clock has run out while the server was there to be asked.
    Sweep,
}

/// What the task is to do about a message.
pub enum Action {
    Done,
    Save(Box<Step>),
    Snapshot,
    Say(Chat),
    Tell(Hint),
    /// Search, pass the result to `remember_hint`, and ask again.
    FindHint(Box<SeatView>),
}

impl From<Step> for Action {
    fn from(step: Step) -> Self {
        Self::Save(Box::new(step))
    }
}

/// What the task is to do because time has passed.
pub enum Due {
    Save(Box<Step>),
    /// Think, and pass the move to `bot_moved`.
    Bot(Level, Box<SeatView>),
}

impl Room {
    pub fn load(code: RoomCode, stored: StoredRoom, arrival: Arrival, now: Timestamp) -> Self {
        let mut room = Self {
            code,
            lease: stored.lease,
            saved: Saved::fold(stored),
            presence: Presence::new(now),
            turn: ThisTurn::new(now),
            lockouts: Vec::new(),
            bot: None,
            clock_owes_time: arrival == Arrival::Visit,
            saving: true,
        };
        let first_bot = room.bots_to_move().next();
        room.bot = first_bot.map(|(seat, _)| (now + bots::PAUSE_AFTER_LOADING, seat));
        room
    }

    /// Takes the database's word for everything, and keeps the viewers who are among `players`.
    pub fn reload(&mut self, stored: StoredRoom, players: &[Player], now: Timestamp, rng: &mut impl Rng) {
        self.lease = stored.lease;
        self.saving = true;
        self.presence.refresh(players);
        self.advance(Saved::fold(stored), now, rng);
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn lease(&self) -> Lease {
        self.lease
    }

    pub fn set_saving(&mut self, saving: bool) {
        self.saving = saving;
        self.clock_owes_time |= !saving;
    }

    /// Judges a viewer's message.
    pub fn decide(
        &mut self,
        viewer: ViewerId,
        body: &Body,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Action, RoomError> {
        let player = self.presence.viewer(viewer).ok_or(RoomError::NoSuchPlayer)?.player.clone();
        let me = player.id;
        if self.as_host(me).and(self.between_games()).is_ok() {
            self.turn.stirred_at = now;
        }
        let message = match body {
            Body::Message(message) => message,
            Body::UnknownMove { turn, cause } => return Err(self.refuse_unknown_move(viewer, *turn, cause, now)),
        };
        let step = match message {
            ClientMessage::Move { turn, mv } => self.make_move(viewer, *turn, mv, now, rng),
            ClientMessage::Draft { turn, table } => return self.draft(viewer, *turn, table, now),
            ClientMessage::Hint { turn, step } => return self.hint(viewer, *turn, *step, now),
            ClientMessage::Start { first_seat } => self.start(me, *first_seat, now, rng),
            ClientMessage::Sit => self.sit(&player),
            ClientMessage::AddSeat { name, avatar } => self.add_seat(me, name, avatar.as_ref()),
            ClientMessage::RenameSeat { seat, name, avatar } => self.rename_seat(me, *seat, name, avatar.as_ref()),
            ClientMessage::Look { seat } => return self.look(viewer, *seat),
            ClientMessage::Stand { seat } => self.stand(me, seat.or(self.seat_of(viewer))),
            ClientMessage::Leave => Ok(self.leave_for_good(me)),
            ClientMessage::AddBot { level } => self.add_bot(me, *level),
            ClientMessage::RemoveSeat { seat } => self.remove_seat(me, *seat, now),
            ClientMessage::RemovePlayer { player_id } => self.remove_player(me, *player_id, now),
            ClientMessage::HandOver { player_id } => self.hand_over(me, *player_id),
            ClientMessage::TakeHost => self.take_host(me, now),
            ClientMessage::Configure(changes) => self.configure(me, changes),
            ClientMessage::Reorder { order } => self.reorder(me, order),
            ClientMessage::StandIn { seat } => self.stand_in(me, *seat, now),
            ClientMessage::TakeBack => self.take_back(me),
            ClientMessage::GiveSeat { seat, player_id } => self.give_seat(me, *seat, *player_id, now),
            ClientMessage::Pause { paused } => self.pause(me, *paused, now),
            ClientMessage::VoteEnd { agree } => self.vote_end(me, *agree),
            ClientMessage::Chat { text } => return self.say(viewer, Some(text.clone()), None, now),
            ClientMessage::React { reaction } => return self.say(viewer, None, Some(*reaction), now),
            ClientMessage::Sync => return Ok(Action::Snapshot),
            ClientMessage::Ping => return Ok(Action::Done),
        };
        step.map(Action::from)
    }

    fn say(
        &self,
        viewer: ViewerId,
        text: Option<ChatText>,
        reaction: Option<Reaction>,
        now: Timestamp,
    ) -> Result<Action, RoomError> {
        if !self.saved.setup.options.chat {
            return Err(RoomError::ChatOff);
        }
        let from = self.person(viewer, now).ok_or(RoomError::NoSuchPlayer)?;
        Ok(Action::Say(Chat { from, seat: self.seat_of(viewer), text, reaction }))
    }

    /// A step that follows from the state of things, with no message or timer behind it. Ask until there is none.
    pub fn chore(&mut self, now: Timestamp) -> Option<Step> {
        self.make_up_time(now)
            .or_else(|| self.welcome_back())
            .or_else(|| self.clear_vacated_seats())
            .or_else(|| self.pass_host_on(now))
            .or_else(|| self.end_if_agreed(now))
    }

    /// A move that the clock or a bot is to make by now.
    pub fn due(&self, now: Timestamp, rng: &mut impl Rng) -> Option<Due> {
        if !self.plays_on() || self.clock_owes_time {
            return None;
        }
        self.due_bot(now).or_else(|| self.run_out(now, rng).map(|step| Due::Save(Box::new(step))))
    }

    /// When `chore`, `due`, `is_idle` or the view may next change by time alone.
    pub fn next_wake(&self, now: Timestamp) -> Timestamp {
        let moves = [self.bot.map(|(at, _)| at), self.saved.progress.deadline].into_iter().filter(|_| self.plays_on());
        let absences = (0..self.saved.setup.seats.len()).map(|seat| self.absent_from(seat));
        let idle = self.presence.empty_since().map(|since| since + LINGER);
        let changes =
            absences.chain([self.turn.rest_until, self.host_gone_from(), self.host_idle_from(), idle]).flatten();
        moves.flatten().chain(changes.filter(|at| *at > now)).fold(now + LINGER, Timestamp::min)
    }

    /// Whether the room can be unloaded.
    pub fn is_idle(&self, now: Timestamp) -> bool {
        self.presence.empty_since().is_some_and(|since| now >= since + LINGER)
            && (!self.saving || self.saved.progress.wake_at.is_none_or(|at| at > now + LINGER))
    }

    /// A game goes on by itself only for someone who is there, or on a long clock.
    fn plays_on(&self) -> bool {
        self.presence.anyone() || self.saved.progress.wake_at.is_some()
    }

    /// What to commit for a step, and what the room is after it. None if the step changes nothing.
    pub fn prepare(&self, mut step: Step, now: Timestamp) -> Option<(Commit, Saved)> {
        if !step.changes(&self.saved) {
            return None;
        }
        step.next.progress.wake_at = step.next.wake_at(now);
        Some(step.into_commit(self.lease, &self.saved))
    }

    /// Takes a step that has been committed.
    pub fn advance(&mut self, next: Saved, now: Timestamp, rng: &mut impl Rng) {
        let before = std::mem::replace(&mut self.saved, next);
        let new_turn = self.saved.progress.turn != before.progress.turn;
        if new_turn {
            self.turn = ThisTurn { rest_until: self.saved.intermission().map(|rest| now + rest), ..ThisTurn::new(now) };
        }
        if self.saved.running().is_none() {
            if self.saved.setup.host != before.setup.host {
                self.turn.stirred_at = now;
            }
            self.lockouts.clear();
        }
        self.plan_bot(new_turn, now, rng);
    }

    fn step(&self) -> Step {
        Step::from(self.saved.clone())
    }

    fn as_host(&self, me: PlayerId) -> Result<(), RoomError> {
        if self.saved.setup.host == Some(me) { Ok(()) } else { Err(RoomError::NotHost) }
    }

    /// The host counts too: a parent or a teacher who runs the room need not sit.
    fn as_player(&self, me: PlayerId) -> Result<(), RoomError> {
        if self.saved.is_seated(me) { Ok(()) } else { self.as_host(me).or(Err(RoomError::NotSeated)) }
    }

    fn between_games(&self) -> Result<(), RoomError> {
        if self.saved.running().is_some() { Err(RoomError::GameRunning) } else { Ok(()) }
    }
}

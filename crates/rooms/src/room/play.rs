//! Starting a game, its moves and drafts, and its end.

use meldroom_protocol::{By, Deal, Ending, MatchId, Move, Phase, PlayerId, Seat, Table, Timestamp, Turn};
use meldroom_rules::{Game, Outcome, Refusal};
use meldroom_store::{Entry, GameStart};
use rand::Rng;

use super::{Action, Room, Step, ViewerId, saved::Played};
use crate::RoomError;

impl Step {
    /// Brings the turn, the clock and, at the end, the totals up to date with the game.
    pub fn next_turn(&mut self, now: Timestamp) {
        let Some(Played { game, .. }) = &self.next.played else { return };
        let (progress, outcome) = (&mut self.next.progress, game.outcome());
        // An intermission shows the number that is skipped here, so its end needs no write.
        progress.turn += if game.intermission().is_some() { 2 } else { 1 };
        progress.active = game.active();
        let same_clock = progress.deadline.is_some() && game.public().second_action;
        match outcome {
            Some(outcome) => self.finish(&outcome),
            None if same_clock => {}
            None => self.restart_clock(now),
        }
    }

    fn finish(&mut self, outcome: &Outcome) {
        (self.next.progress.phase, self.next.progress.deadline) = (Phase::Finished, None);
        let setup = self.setup();
        for (number, (seat, score)) in setup.seats.iter_mut().zip(&outcome.scores).enumerate() {
            seat.stand_in = false;
            seat.total = seat.total.saturating_add(*score);
            seat.wins += u32::from(outcome.winners.contains(&number));
        }
        setup.notes.games += u32::from(outcome.ending != Ending::Abandoned);
        setup.notes.paused = None;
        setup.notes.end_votes.clear();
        self.clear_vacated_seats();
    }
}

impl Room {
    pub(super) fn start(
        &self,
        me: PlayerId,
        first_seat: Option<Seat>,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Step, RoomError> {
        self.as_host(me)?;
        self.between_games()?;
        let (variant, options) = (self.saved.setup.variant, self.saved.options());
        let seats: Vec<_> = self.saved.setup.seats.iter().map(|seat| seat.holder.clone()).collect();
        let least = *variant.seats().start();
        if seats.len() < least {
            return Err(RoomError::TooFewPlayers { least });
        }
        let deal = Deal::new(variant, &options.rules, seats.len(), first_seat, rng).or(Err(RoomError::NoSuchSeat))?;
        let start = GameStart { id: MatchId::random(), variant, options, host: Some(me), deal, seats, started_at: now };
        let mut step = self.step();
        for (number, seat) in step.setup().seats.iter_mut().enumerate() {
            seat.game_seat = Some(number);
        }
        step.next.played = Some(Played::new(start));
        step.next.progress.phase = Phase::Playing;
        step.next_turn(now);
        Ok(step)
    }

    pub(super) fn is_resting(&self, now: Timestamp) -> bool {
        self.turn.rest_until.is_some_and(|until| now < until)
    }

    /// The checks that moves, drafts and hints share, in the protocol's order.
    pub(super) fn seat_to_move(
        &self,
        viewer: ViewerId,
        turn: Turn,
        now: Timestamp,
    ) -> Result<(Seat, &Game), RoomError> {
        let seat = self.seat_of(viewer).ok_or(RoomError::NotSeated)?;
        if !self.saving {
            // The database may be a move ahead, so not even a refusal can be trusted.
            return Err(RoomError::Unavailable);
        }
        let current = turn == self.saved.progress.turn && !self.is_resting(now);
        let game = &self.saved.running().filter(|_| current).ok_or(RoomError::StaleTurn)?.game;
        if game.may_move(seat) { Ok((seat, game)) } else { Err(Refusal::NotYourTurn.into()) }
    }

    pub(super) fn refuse_unknown_move(&self, viewer: ViewerId, turn: Turn, cause: &str, now: Timestamp) -> RoomError {
        self.seat_to_move(viewer, turn, now).err().unwrap_or_else(|| RoomError::BadMove { cause: cause.to_owned() })
    }

    pub(super) fn make_move(
        &mut self,
        viewer: ViewerId,
        turn: Turn,
        mv: &Move,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Step, RoomError> {
        self.lockouts.retain(|(_, until)| now < *until);
        let (seat, game) = self.seat_to_move(viewer, turn, now)?;
        if self.lockouts.iter().any(|(locked, _)| *locked == seat) {
            return Err(Refusal::LockedOut.into());
        }
        let mut step = match self.moved(seat, mv, By::Player, now, rng) {
            Ok(step) => step,
            Err(error) => {
                let lockout = if let RoomError::Refusal(refusal) = &error { game.lockout(refusal) } else { None };
                self.lockouts.extend(lockout.map(|time| (seat, now + time)));
                return Err(error);
            }
        };
        let record = self.saved.seat(seat)?;
        if let Some(owner) = record.holder.owner {
            if record.stand_in {
                step.take_back(owner);
            }
            // Playing on is a way of saying no.
            let votes = &step.next.setup.notes.end_votes;
            if !votes.is_empty() && !votes.contains(&owner) {
                step.setup().notes.end_votes.clear();
            }
        }
        Ok(step)
    }

    /// The step that a move makes, whoever makes it.
    pub(super) fn moved(
        &self,
        seat: Seat,
        mv: &Move,
        by: By,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Step, RoomError> {
        let event = self.saved.running().ok_or(RoomError::NoGame)?.game.judge(seat, mv, rng.random())?;
        let entry = Entry { event, by, at: now };
        let mut step = self.step();
        step.next.played.as_mut().ok_or(RoomError::NoGame)?.apply(&entry);
        step.entry = Some(entry);
        step.next_turn(now);
        Ok(step)
    }

    pub(super) fn draft(
        &mut self,
        viewer: ViewerId,
        turn: Turn,
        table: &Table,
        now: Timestamp,
    ) -> Result<Action, RoomError> {
        let (seat, game) = self.seat_to_move(viewer, turn, now)?;
        game.judge_draft(seat, table)?;
        (self.turn.draft, self.turn.stirred_at) = (Some(table.clone()), now);
        Ok(Action::Done)
    }
}

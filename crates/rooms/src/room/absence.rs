//! Going on without someone: stand-ins, giving a seat away, and ending a game by agreement.

use std::time::Duration;

use meldroom_protocol::{PlayerId, Seat, Timestamp};
use meldroom_store::Handover;

use super::{Room, Step, seats::holder_for};
use crate::RoomError;

/// With no connection. A reload or a change of network takes less.
const ABSENT_AFTER: Duration = Duration::from_secs(10);
/// Connected, but doing nothing while the others depend on them.
pub const IDLE_AFTER: Duration = Duration::from_secs(120);

impl Step {
    pub fn take_back(&mut self, player: PlayerId) {
        for seat in self.setup().seats.iter_mut().filter(|seat| seat.holder.owner == Some(player)) {
            (seat.stand_in, seat.vacated) = (false, false);
        }
    }
}

impl Room {
    /// From when a seat's owner counts as absent, if nothing changes.
    pub(super) fn absent_from(&self, seat: Seat) -> Option<Timestamp> {
        let owner = self.saved.setup.seats.get(seat)?.holder.owner?;
        let progress = &self.saved.progress;
        if progress.wake_at.is_some() {
            // Being away is how a long clock is played.
            return None;
        }
        let holds_up = progress.active == Some(seat) && progress.deadline.is_none();
        let away = self.presence.away_since(owner).map(|since| since + ABSENT_AFTER);
        away.or(holds_up.then(|| self.turn.stirred_at + IDLE_AFTER))
    }

    pub(super) fn is_absent(&self, seat: Seat, now: Timestamp) -> bool {
        self.absent_from(seat).is_some_and(|from| from <= now)
    }

    /// Whether a person's seat has nobody behind it.
    fn is_unattended(&self, seat: Seat, now: Timestamp) -> Result<(), RoomError> {
        let is_bots_own = self.saved.seat(seat)?.holder.bot.is_some();
        let unattended = !is_bots_own && (self.saved.bot_in(seat).is_some() || self.is_absent(seat, now));
        if unattended { Ok(()) } else { Err(RoomError::NotAbsent) }
    }

    pub(super) fn stand_in(&self, me: PlayerId, seat: Seat, now: Timestamp) -> Result<Step, RoomError> {
        self.as_player(me)?;
        self.saved.running().ok_or(RoomError::NoGame)?;
        if self.key_of_own_seat(me, seat).is_err() {
            self.is_unattended(seat, now)?;
        }
        let mut step = self.step();
        step.seat(seat)?.stand_in = true;
        Ok(step)
    }

    pub(super) fn take_back(&self, me: PlayerId) -> Result<Step, RoomError> {
        if !self.saved.is_seated(me) {
            return Err(RoomError::NotSeated);
        }
        let mut step = self.step();
        step.take_back(me);
        Ok(step)
    }

    pub(super) fn welcome_back(&mut self) -> Option<Step> {
        loop {
            let player = self.presence.take_arrival()?;
            if self.saved.seats_of(player).any(|(_, seat)| seat.stand_in) {
                return self.take_back(player).ok();
            }
        }
    }

    pub(super) fn give_seat(&self, me: PlayerId, seat: Seat, to: PlayerId, now: Timestamp) -> Result<Step, RoomError> {
        self.as_host(me)?;
        self.is_unattended(seat, now)?;
        let newcomer = self.presence.find(to).filter(|_| self.saved.own_seat(to).is_none());
        let holder = holder_for(newcomer.ok_or(RoomError::NoSuchPlayer)?);
        let mut step = self.step();
        step.handover = self.saved.running().map(|played| Handover { seat, to: holder.clone(), moves: played.moves });
        let record = step.seat(seat)?;
        (record.holder, record.stand_in, record.vacated) = (holder, false, false);
        Ok(step)
    }

    pub(super) fn vote_end(&self, me: PlayerId, agree: bool) -> Result<Step, RoomError> {
        self.as_player(me)?;
        self.saved.running().ok_or(RoomError::NoGame)?;
        let mut step = self.step();
        let votes = &mut step.setup().notes.end_votes;
        if !agree {
            votes.clear();
        } else if !votes.contains(&me) {
            votes.push(me);
        }
        Ok(step)
    }

    pub(super) fn end_if_agreed(&self, now: Timestamp) -> Option<Step> {
        let setup = &self.saved.setup;
        let votes = &setup.notes.end_votes;
        // Or a vote that nobody waits for would end the game as soon as the others go.
        votes.iter().find(|voter| self.presence.find(**voter).is_some())?;
        let agrees = |(seat, record): (Seat, &meldroom_store::SeatRecord)| {
            record.holder.owner.is_none_or(|owner| votes.contains(&owner)) || self.is_unattended(seat, now).is_ok()
        };
        setup.seats.iter().enumerate().all(agrees).then_some(())?;
        self.saved.running()?;
        let mut step = self.step();
        step.next.played.as_mut()?.game.abandon();
        step.next_turn(now);
        Some(step)
    }
}

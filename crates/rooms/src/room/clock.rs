//! The turn clock.

use std::time::Duration;

use meldroom_protocol::{By, Move, PlayerId, Timestamp};
use rand::Rng;

use super::{Room, Step, saved::Saved};
use crate::RoomError;

/// A clock of this length or more runs on while nobody is in the room.
const LONG_CLOCK: Duration = Duration::from_secs(3600);
/// What a running clock has left, at least, after an outage.
const LEFT_AFTER_OUTAGE: Duration = Duration::from_secs(30);
/// A clock that ran out longer ago than this, in an outage, starts anew.
const ANEW_AFTER: Duration = Duration::from_secs(60);
/// If a bot has not moved by then, its node has died, and the sweeper takes over.
const BOT_WAKE: Duration = Duration::from_secs(20);

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Saved {
    fn turn_time(&self) -> Option<Duration> {
        self.running()?.start.options.turn_time()
    }

    /// When the room must act even if nobody is in it.
    pub fn wake_at(&self, now: Timestamp) -> Option<Timestamp> {
        let deadline = self.progress.deadline.filter(|_| self.turn_time().is_some_and(|time| time >= LONG_CLOCK))?;
        let bots_turn = self.progress.active.and_then(|seat| self.bot_in(seat)).is_some();
        Some(if bots_turn { deadline.min(now + BOT_WAKE) } else { deadline })
    }
}

impl Step {
    /// Gives the active seat a whole turn's time, which waits if the clock is paused.
    pub fn restart_clock(&mut self, now: Timestamp) {
        let time = self.next.turn_time();
        if self.next.setup.notes.paused.is_some() {
            self.setup().notes.paused = time.map(millis);
        } else {
            self.next.progress.deadline = time.map(|time| now + time);
        }
    }
}

impl Room {
    pub(super) fn pause(&self, me: PlayerId, paused: bool, now: Timestamp) -> Result<Step, RoomError> {
        self.as_player(me)?;
        self.saved.running().ok_or(RoomError::NoGame)?;
        self.saved.turn_time().ok_or(RoomError::NoClock)?;
        let mut step = self.step();
        if paused && let Some(deadline) = step.next.progress.deadline.take() {
            step.setup().notes.paused = Some(millis(deadline.since(now)));
        } else if !paused && let Some(left) = step.setup().notes.paused.take() {
            step.next.progress.deadline = Some(now + Duration::from_millis(left));
        }
        Ok(step)
    }

    /// The server has stood still, so the clock is not to be believed.
    pub fn note_outage(&mut self) {
        self.clock_owes_time = true;
    }

    /// An outage never costs a turn.
    pub(super) fn make_up_time(&mut self, now: Timestamp) -> Option<Step> {
        std::mem::take(&mut self.clock_owes_time).then_some(())?;
        let deadline = self.saved.progress.deadline.filter(|deadline| deadline.since(now) < LEFT_AFTER_OUTAGE)?;
        let anew = self.saved.turn_time().filter(|_| now.since(deadline) > ANEW_AFTER);
        let mut step = self.step();
        // A second more, so that the full time is left when the players get to see it.
        let least = LEFT_AFTER_OUTAGE + Duration::from_secs(1);
        step.next.progress.deadline = Some(now + anew.unwrap_or_default().max(least));
        Some(step)
    }

    /// When time is up, the draft is played if it is a legal move. Otherwise the player draws or passes.
    pub(super) fn run_out(&self, now: Timestamp, rng: &mut impl Rng) -> Option<Step> {
        self.saved.progress.deadline.filter(|deadline| *deadline <= now)?;
        let (game, seat) = (&self.saved.running()?.game, self.saved.progress.active?);
        let sets = |draft: &Vec<Vec<_>>| draft.iter().filter(|set| !set.is_empty()).cloned().collect();
        let draft = self.turn.draft.as_ref().map(|draft| Move::Play { table: sets(draft) });
        draft.into_iter().chain([game.idle_move()]).find_map(|mv| self.moved(seat, &mv, By::Clock, now, rng).ok())
    }
}

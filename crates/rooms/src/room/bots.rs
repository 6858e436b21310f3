//! When bots move, and hints. The thinking itself is the solver's, off the async threads.

use std::time::Duration;

use meldroom_protocol::{By, Hint, HintStep, Level, Move, Pace, Seat, Timestamp, Turn};
use rand::Rng;

use super::{Action, Due, Room, Step, ViewerId};
use crate::RoomError;

/// Lets the players reconnect and see the table first.
pub const PAUSE_AFTER_LOADING: Duration = Duration::from_secs(1);

impl Room {
    /// In a race that is every bot.
    pub(super) fn bots_to_move(&self) -> impl Iterator<Item = (Seat, Level)> {
        let may_move = |seat: &Seat| self.saved.running().is_some_and(|played| played.game.may_move(*seat));
        (0..self.saved.setup.seats.len()).filter(may_move).filter_map(|seat| Some((seat, self.saved.bot_in(seat)?)))
    }

    pub(super) fn plan_bot(&mut self, new_turn: bool, now: Timestamp, rng: &mut impl Rng) {
        if !new_turn && self.bots_to_move().any(|(seat, _)| self.bot.is_some_and(|(_, planned)| planned == seat)) {
            return;
        }
        let from = self.turn.rest_until.unwrap_or(now).max(now);
        self.bot = self.bots_to_move().map(|(seat, level)| (from + self.bot_pause(seat, level, rng), seat)).min();
    }

    fn bot_pause(&self, seat: Seat, level: Level, rng: &mut impl Rng) -> Duration {
        let Some(played) = self.saved.running() else { return Duration::ZERO };
        if played.start.options.pace == Pace::Instant {
            // In a race, the bot in the first seat would otherwise always win.
            return Duration::from_millis(if played.game.active().is_some() { 0 } else { rng.random_range(0..8) });
        }
        let pause = meldroom_solver::bot_pause(level, &played.game.seat_view(seat), rng);
        // Nobody has a next turn to plan in a game of bots alone, so it is shown at a brisker pace.
        if played.start.seats.iter().all(|holder| holder.bot.is_some()) { pause / 2 } else { pause }
    }

    pub(super) fn due_bot(&self, now: Timestamp) -> Option<Due> {
        let (_, seat) = self.bot.filter(|(at, _)| *at <= now)?;
        Some(Due::Bot(self.saved.bot_in(seat)?, Box::new(self.saved.running()?.game.seat_view(seat))))
    }

    /// A bot goes through the same checks as a person. If it fails them, it draws or passes rather than hold the room up.
    pub fn bot_moved(&mut self, seat: Seat, mv: Option<Move>, now: Timestamp, rng: &mut impl Rng) -> Option<Step> {
        if let Some(step) = mv.and_then(|mv| self.moved(seat, &mv, By::Bot, now, rng).ok()) {
            return Some(step);
        }
        tracing::error!(variant = %self.saved.setup.variant, "a bot found no legal move");
        self.bot = Some((now + PAUSE_AFTER_LOADING, seat));
        self.moved(seat, &self.saved.running()?.game.idle_move(), By::Bot, now, rng).ok()
    }

    pub(super) fn hint(
        &self,
        viewer: ViewerId,
        turn: Turn,
        step: HintStep,
        now: Timestamp,
    ) -> Result<Action, RoomError> {
        if !self.saved.setup.options.hints {
            return Err(RoomError::HintsOff);
        }
        let (seat, game) = self.seat_to_move(viewer, turn, now)?;
        let Some((_, hint)) = self.turn.hints.iter().find(|(asker, _)| *asker == seat) else {
            return Ok(Action::FindHint(Box::new(game.seat_view(seat))));
        };
        let from = |least| hint.as_ref().filter(|_| step >= least);
        Ok(Action::Tell(Hint {
            turn,
            possible: hint.is_some(),
            tiles: from(HintStep::Tiles).map(|hint| hint.tiles.clone()),
            mv: from(HintStep::Move).map(|hint| hint.mv.clone()),
        }))
    }

    pub fn remember_hint(&mut self, seat: Seat, hint: Option<meldroom_solver::Hint>) {
        self.turn.hints.push((seat, hint));
    }
}

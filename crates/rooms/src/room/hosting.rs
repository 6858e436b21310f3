//! What only the host may do, and how the role passes on.

use std::time::Duration;

use meldroom_protocol::{Avatar, Configure, Level, Name, PlayerId, RoomOptions, Seat, Timestamp};
use meldroom_store::Holder;

use super::{Room, Step, absence::IDLE_AFTER};
use crate::RoomError;

/// Long enough for a reload, or for sending the link from another app.
const HOST_GONE_AFTER: Duration = Duration::from_secs(20);
const BAN: Duration = Duration::from_secs(15 * 60);
const MOST_BANS: usize = 200;
const BOT_NAMES: [&str; 6] = ["Bolt", "Pixel", "Cog", "Widget", "Sprocket", "Gizmo"];

impl Room {
    pub(super) fn add_bot(&self, me: PlayerId, level: Level) -> Result<Step, RoomError> {
        self.as_host(me)?;
        let is_unused = |name: &&str| self.saved.setup.seats.iter().all(|seat| seat.holder.name.as_str() != *name);
        let name = Name::trusted(BOT_NAMES.into_iter().find(is_unused).unwrap_or(BOT_NAMES[0]));
        let avatar = Some(Avatar::trusted("robot"));
        self.with_seat_for(Holder { owner: None, added: false, bot: Some(level), name, avatar })
    }

    pub(super) fn remove_seat(&self, me: PlayerId, seat: Seat, now: Timestamp) -> Result<Step, RoomError> {
        self.as_host(me)?;
        let holder = &self.saved.seat(seat)?.holder;
        if let Some(player) = holder.player_id().filter(|player| *player != me) {
            return self.remove_player(me, player, now);
        }
        if holder.bot.is_some() {
            self.between_games()?;
        }
        let mut step = self.step();
        step.vacate(|number, _| number == seat);
        Ok(step)
    }

    pub(super) fn remove_player(&self, me: PlayerId, player: PlayerId, now: Timestamp) -> Result<Step, RoomError> {
        self.as_host(me)?;
        if player == me || !(self.saved.is_seated(player) || self.players_present().contains(&player)) {
            return Err(RoomError::NoSuchPlayer);
        }
        let mut step = self.step();
        step.vacate(|_, seat| seat.holder.owner == Some(player));
        let notes = &mut step.setup().notes;
        notes.admitted.retain(|other| *other != player);
        notes.end_votes.retain(|other| *other != player);
        notes.banned.retain(|(other, until)| *other != player && now < *until);
        notes.banned.push((player, now + BAN));
        notes.banned.drain(..notes.banned.len().saturating_sub(MOST_BANS));
        Ok(step)
    }

    pub(super) fn hand_over(&self, me: PlayerId, player: PlayerId) -> Result<Step, RoomError> {
        self.as_host(me)?;
        self.presence.find(player).ok_or(RoomError::NoSuchPlayer)?;
        let mut step = self.step();
        step.setup().host = Some(player);
        Ok(step)
    }

    /// A host who has gone to bed with the tab open is still connected, and only the host can start a game.
    pub(super) fn host_idle_from(&self) -> Option<Timestamp> {
        self.between_games().ok().map(|()| self.turn.stirred_at + IDLE_AFTER)
    }

    pub(super) fn is_host_idle(&self, now: Timestamp) -> bool {
        self.host_idle_from().is_some_and(|from| from <= now)
    }

    pub(super) fn take_host(&self, me: PlayerId, now: Timestamp) -> Result<Step, RoomError> {
        self.as_player(me)?;
        if !self.is_host_idle(now) {
            return Err(RoomError::NotAbsent);
        }
        let mut step = self.step();
        step.setup().host = Some(me);
        Ok(step)
    }

    pub(super) fn configure(&self, me: PlayerId, changes: &Configure) -> Result<Step, RoomError> {
        self.as_host(me)?;
        let before = &self.saved.setup;
        let variant = changes.variant.unwrap_or(before.variant);
        let options = match &changes.options {
            Some(changes) => before.options.changed(variant, changes)?,
            None => before.options.clone(),
        };
        if variant != before.variant || options != (RoomOptions { chat: options.chat, ..before.options.clone() }) {
            self.between_games()?;
        }
        let most = *variant.seats().end();
        if before.seats.len() > most {
            return Err(RoomError::TooManyPlayers { most });
        }
        let mut step = self.step();
        let setup = step.setup();
        (setup.variant, setup.options) = (variant, options);
        setup.public = changes.public.unwrap_or(before.public);
        if let Some(locked) = changes.locked.filter(|locked| *locked != before.locked) {
            setup.locked = locked;
            setup.notes.admitted = if locked { self.players_present() } else { Vec::new() };
        }
        Ok(step)
    }

    pub(super) fn reorder(&self, me: PlayerId, order: &[Seat]) -> Result<Step, RoomError> {
        self.as_host(me)?;
        self.between_games()?;
        let seats = self.saved.setup.seats.len();
        if order.len() != seats || !(0..seats).all(|seat| order.contains(&seat)) {
            return Err(RoomError::BadMessage { cause: "the order must name every seat once".to_owned() });
        }
        let mut step = self.step();
        step.setup().seats = order.iter().map(|seat| self.saved.seat(*seat).cloned()).collect::<Result<_, _>>()?;
        Ok(step)
    }

    /// Whether the player plays a seat themselves, rather than through a stand-in.
    fn is_playing(&self, player: PlayerId) -> bool {
        self.saved.seats_of(player).any(|(_, seat)| !seat.stand_in)
    }

    /// Who would follow the host: the first player who is here, else the spectator who has been here longest.
    pub(super) fn heir(&self) -> Option<PlayerId> {
        let setup = &self.saved.setup;
        let is_here = |player: &PlayerId| Some(*player) != setup.host && self.presence.find(*player).is_some();
        let mut players = setup.seats.iter().filter(|seat| !seat.stand_in).filter_map(|seat| seat.holder.owner);
        // On a long clock players are seldom here, and a passer-by must not get to hand out their seats.
        let spectators_may = self.saved.progress.wake_at.is_none();
        let spectators = self.presence.people().map(|person| person.id).filter(|_| spectators_may);
        players.find(is_here).or_else(|| spectators.into_iter().find(is_here))
    }

    pub(super) fn host_gone_from(&self) -> Option<Timestamp> {
        self.presence.away_since(self.saved.setup.host?).map(|since| since + HOST_GONE_AFTER)
    }

    pub(super) fn pass_host_on(&self, now: Timestamp) -> Option<Step> {
        let heir = match self.saved.setup.host {
            None => self.heir()?,
            Some(_) if self.host_gone_from().is_some_and(|from| from <= now) => self.heir()?,
            // The host's tab is still open, but the others have had to let a bot play for them.
            Some(host) if self.saved.seats_of(host).any(|(_, seat)| !seat.vacated) && !self.is_playing(host) => {
                self.heir().filter(|heir| self.is_playing(*heir))?
            }
            Some(_) => return None,
        };
        let mut step = self.step();
        step.setup().host = Some(heir);
        Some(step)
    }
}

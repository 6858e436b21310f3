//! Who is connected, who may come in, and through which seat each connection looks.

use std::time::Duration;

use meldroom_protocol::{Player, PlayerId, Seat, Timestamp, close};

use super::{Action, Room};
use crate::{Config, JoinError, RoomError};

/// Tabs and devices of one player in one room.
const MOST_CONNECTIONS: usize = 16;
/// A socket is called silent about this long after it was last heard.
const SILENT_FOR: Duration = Duration::from_secs(20);

#[derive(Clone, Debug)]
pub struct Visitor {
    pub player: Player,
    /// One of the player's seats to look through, in place of their first.
    pub seat: Option<Seat>,
    /// A television: it shows no rack, and is nobody.
    pub screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewerId(u32);

pub struct Viewer {
    id: ViewerId,
    pub player: Player,
    /// The key of the seat that was asked for.
    seat_key: Option<u32>,
    screen: bool,
    /// The socket is open, but its pings go unanswered.
    silent: bool,
    /// The player has just come, so any stand-in of theirs steps down.
    arrived: bool,
    /// The close code and reason of someone who must go.
    turned_away: Option<(u16, &'static str)>,
}

impl Viewer {
    fn is_present(&self) -> bool {
        !self.screen && !self.silent && self.turned_away.is_none()
    }
}

pub struct Presence {
    viewers: Vec<Viewer>,
    next_id: u32,
    /// When players who matter to the room were last here.
    last_seen: Vec<(PlayerId, Timestamp)>,
    /// When the room last stopped being without people. Nobody counts as away from before: nobody was waiting.
    occupied_at: Timestamp,
    last_left_at: Timestamp,
}

impl Presence {
    pub fn new(now: Timestamp) -> Self {
        Self { viewers: Vec::new(), next_id: 0, last_seen: Vec::new(), occupied_at: now, last_left_at: now }
    }

    pub fn viewer(&self, id: ViewerId) -> Option<&Viewer> {
        self.viewers.iter().find(|viewer| viewer.id == id)
    }

    fn viewer_mut(&mut self, id: ViewerId) -> Option<&mut Viewer> {
        self.viewers.iter_mut().find(|viewer| viewer.id == id)
    }

    /// In the order in which they came, once for each connection.
    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.viewers.iter().filter(|viewer| viewer.is_present()).map(|viewer| &viewer.player)
    }

    pub fn find(&self, player: PlayerId) -> Option<&Player> {
        self.people().find(|person| person.id == player)
    }

    pub fn anyone(&self) -> bool {
        self.people().next().is_some()
    }

    pub fn empty_since(&self) -> Option<Timestamp> {
        self.viewers.is_empty().then_some(self.last_left_at)
    }

    pub fn away_since(&self, player: PlayerId) -> Option<Timestamp> {
        let seen = self.last_seen.iter().find(|(who, _)| *who == player).map(|(_, at)| *at);
        self.find(player).is_none().then(|| seen.map_or(self.occupied_at, |at| at.max(self.occupied_at)))
    }

    /// A player who has come since this was last asked.
    pub fn take_arrival(&mut self) -> Option<PlayerId> {
        let viewer = self.viewers.iter_mut().find(|viewer| viewer.arrived && viewer.is_present())?;
        viewer.arrived = false;
        Some(viewer.player.id)
    }

    /// Takes new names from `players`. Whoever is not among them has been deleted.
    pub fn refresh(&mut self, players: &[Player]) {
        for viewer in &mut self.viewers {
            match players.iter().find(|player| player.id == viewer.player.id) {
                Some(player) => viewer.player = player.clone(),
                None => viewer.turned_away = Some((close::TOKEN_ENDED, "token ended")),
            }
        }
    }
}

impl Room {
    /// Whoever may not come in is still given an id, and is `unwelcome` at once.
    pub fn join(&mut self, visitor: Visitor, config: &Config, now: Timestamp) -> Result<ViewerId, JoinError> {
        let Visitor { player, seat, screen } = visitor;
        let turned_away = self.reason_to_refuse(player.id, config, now).map(|reason| (close::REMOVED, reason));
        let seat_key = seat.filter(|_| turned_away.is_none()).map(|seat| self.key_of_own_seat(player.id, seat));
        let seat_key = seat_key.transpose().or(Err(JoinError::NotYourSeat))?;
        let id = ViewerId(self.presence.next_id);
        self.presence.next_id = self.presence.next_id.wrapping_add(1);
        let viewer = Viewer { id, player, seat_key, screen, silent: false, arrived: true, turned_away };
        if viewer.is_present() {
            self.before_arrival(now);
        }
        self.presence.viewers.push(viewer);
        Ok(id)
    }

    fn reason_to_refuse(&self, player: PlayerId, config: &Config, now: Timestamp) -> Option<&'static str> {
        let setup = &self.saved.setup;
        let viewers = || self.presence.viewers.iter().map(|viewer| viewer.player.id);
        let is_guest = !self.belongs(player);
        if self.is_banned(player, now) {
            Some("removed")
        } else if is_guest && setup.locked && !setup.notes.admitted.contains(&player) {
            Some("locked")
        } else if is_guest && viewers().filter(|other| !self.belongs(*other)).count() >= config.max_spectators
            || config.limit_rates && viewers().filter(|other| *other == player).count() >= MOST_CONNECTIONS
        {
            Some("full")
        } else {
            None
        }
    }

    fn belongs(&self, player: PlayerId) -> bool {
        self.as_player(player).is_ok()
    }

    fn is_banned(&self, player: PlayerId, now: Timestamp) -> bool {
        self.saved.setup.notes.banned.iter().any(|(who, until)| *who == player && now < *until)
    }

    fn before_arrival(&mut self, now: Timestamp) {
        if !self.presence.anyone() {
            self.clock_owes_time |= !self.plays_on();
            self.presence.occupied_at = now;
            self.turn.stirred_at = now;
        }
    }

    fn note_seen(&mut self, viewer: ViewerId, at: Timestamp) {
        let Some(player) = self.presence.viewer(viewer).filter(|viewer| viewer.is_present()) else { return };
        let player = player.player.id;
        let mut last_seen = std::mem::take(&mut self.presence.last_seen);
        last_seen.retain(|(who, _)| *who != player && self.belongs(*who));
        last_seen.push((player, at));
        self.presence.last_seen = last_seen;
    }

    pub fn leave(&mut self, viewer: ViewerId, now: Timestamp) {
        self.note_seen(viewer, now);
        self.presence.viewers.retain(|other| other.id != viewer);
        self.presence.last_left_at = now;
    }

    pub fn set_silent(&mut self, viewer: ViewerId, silent: bool, now: Timestamp) {
        if silent {
            self.note_seen(viewer, now - SILENT_FOR);
        } else {
            self.before_arrival(now);
        }
        if let Some(viewer) = self.presence.viewer_mut(viewer) {
            (viewer.silent, viewer.arrived) = (silent, !silent);
        }
    }

    /// A viewer whose socket must be closed, with the code and the reason.
    pub fn unwelcome(&self, now: Timestamp) -> Option<(ViewerId, u16, &'static str)> {
        self.presence.viewers.iter().find_map(|viewer| {
            let banned = self.is_banned(viewer.player.id, now).then_some((close::REMOVED, "removed"));
            viewer.turned_away.or(banned).map(|(code, reason)| (viewer.id, code, reason))
        })
    }

    /// Everyone with a connection, screens included, once each.
    pub fn players_present(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.presence.viewers.iter().map(|viewer| viewer.player.id).collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    /// The seat through which a viewer looks: the one asked for while they own it, else their own, else an added one.
    pub(super) fn seat_of(&self, viewer: ViewerId) -> Option<Seat> {
        let viewer = self.presence.viewer(viewer).filter(|viewer| !viewer.screen)?;
        let seats = self.saved.seats_of(viewer.player.id);
        seats.min_by_key(|(_, seat)| (Some(seat.key) != viewer.seat_key, seat.holder.added)).map(|(seat, _)| seat)
    }

    pub(super) fn key_of_own_seat(&self, player: PlayerId, seat: Seat) -> Result<u32, RoomError> {
        let seat = self.saved.seat(seat)?;
        if seat.holder.owner == Some(player) { Ok(seat.key) } else { Err(RoomError::NotYourSeat) }
    }

    pub(super) fn look(&mut self, viewer: ViewerId, seat: Seat) -> Result<Action, RoomError> {
        let player = self.presence.viewer(viewer).ok_or(RoomError::NoSuchPlayer)?.player.id;
        let key = self.key_of_own_seat(player, seat)?;
        if let Some(viewer) = self.presence.viewer_mut(viewer) {
            viewer.seat_key = Some(key);
        }
        Ok(Action::Done)
    }
}

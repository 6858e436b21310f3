//! Taking seats, and giving them up.

use meldroom_protocol::{Avatar, BadOption, Name, NewRoom, Player, PlayerId, RoomOptions, Seat};
use meldroom_store::{Holder, Notes, SeatRecord, Setup};

use super::{Room, Step};
use crate::RoomError;

/// How many players who have stood up keep their totals for when they sit down again.
const BENCH: usize = 32;

pub fn new_setup(host: &Player, room: &NewRoom) -> Result<Setup, BadOption> {
    let mut setup = Setup {
        variant: room.variant,
        options: RoomOptions::default().changed(room.variant, &room.options)?,
        public: room.public,
        locked: false,
        host: Some(host.id),
        seats: Vec::new(),
        notes: Notes::default(),
    };
    if room.sit {
        seat(&mut setup, holder_for(host));
    }
    Ok(setup)
}

pub fn holder_for(player: &Player) -> Holder {
    Holder { owner: Some(player.id), added: false, bot: None, name: player.name.clone(), avatar: player.avatar.clone() }
}

fn seat(setup: &mut Setup, holder: Holder) {
    let Notes { benched, next_seat_key, .. } = &mut setup.notes;
    let returning = benched.iter().position(|(player, ..)| Some(*player) == holder.player_id());
    let (total, wins) = returning.map(|at| benched.remove(at)).map_or((0, 0), |(_, total, wins)| (total, wins));
    let key = *next_seat_key;
    *next_seat_key = key.wrapping_add(1);
    setup.seats.push(SeatRecord { key, holder, stand_in: false, vacated: false, game_seat: None, total, wins });
}

fn is_free(seat: &SeatRecord) -> bool {
    seat.vacated || seat.holder.owner.is_none() && seat.holder.bot.is_none()
}

impl Step {
    /// A running game keeps its seats, so there a bot plays them until the end.
    pub fn vacate(&mut self, chosen: impl Fn(Seat, &SeatRecord) -> bool) {
        for (_, seat) in self.setup().seats.iter_mut().enumerate().filter(|(number, seat)| chosen(*number, seat)) {
            (seat.vacated, seat.stand_in) = (true, true);
        }
        if self.next.running().is_none() {
            self.clear_vacated_seats();
        }
    }

    pub fn clear_vacated_seats(&mut self) {
        let Setup { seats, notes, .. } = self.setup();
        for seat in seats.extract_if(.., |seat| is_free(seat)).filter(|seat| (seat.total, seat.wins) != (0, 0)) {
            notes.benched.extend(seat.holder.player_id().map(|player| (player, seat.total, seat.wins)));
        }
        notes.benched.drain(..notes.benched.len().saturating_sub(BENCH));
    }
}

impl Room {
    pub(super) fn with_seat_for(&self, holder: Holder) -> Result<Step, RoomError> {
        self.between_games()?;
        let most = *self.saved.setup.variant.seats().end();
        if self.saved.setup.seats.len() >= most {
            return Err(RoomError::RoomFull { most });
        }
        let mut step = self.step();
        seat(step.setup(), holder);
        Ok(step)
    }

    pub(super) fn sit(&self, player: &Player) -> Result<Step, RoomError> {
        if self.saved.own_seat(player.id).is_some() { Ok(self.step()) } else { self.with_seat_for(holder_for(player)) }
    }

    pub(super) fn add_seat(&self, me: PlayerId, name: &Name, avatar: Option<&Avatar>) -> Result<Step, RoomError> {
        let (name, avatar) = (name.clone(), avatar.cloned());
        self.with_seat_for(Holder { owner: Some(me), added: true, bot: None, name, avatar })
    }

    pub(super) fn rename_seat(
        &self,
        me: PlayerId,
        seat: Seat,
        name: &Name,
        avatar: Option<&Avatar>,
    ) -> Result<Step, RoomError> {
        let mut step = self.step();
        let holder = &mut step.seat(seat)?.holder;
        // A player's own seat takes its name from the player.
        if holder.owner != Some(me) || !holder.added {
            return Err(RoomError::NotYourSeat);
        }
        self.between_games()?;
        holder.name = name.clone();
        holder.avatar = avatar.cloned().or(holder.avatar.take());
        Ok(step)
    }

    pub(super) fn stand(&self, me: PlayerId, seat: Option<Seat>) -> Result<Step, RoomError> {
        let key = self.key_of_own_seat(me, seat.ok_or(RoomError::NotSeated)?)?;
        let mut step = self.step();
        step.vacate(|_, seat| seat.key == key);
        Ok(step)
    }

    pub(super) fn leave_for_good(&self, me: PlayerId) -> Step {
        let mut step = self.step();
        step.vacate(|_, seat| seat.holder.owner == Some(me));
        if self.as_host(me).is_ok() {
            step.setup().host = self.heir();
        }
        step
    }

    /// Between games, the seats of a player who has been deleted go.
    pub(super) fn clear_vacated_seats(&self) -> Option<Step> {
        (self.saved.running().is_none() && self.saved.setup.seats.iter().any(is_free)).then(|| {
            let mut step = self.step();
            step.clear_vacated_seats();
            step
        })
    }
}

//! What viewers see. Only `private` reads a rack, and only that of the seat looked through.

use meldroom_protocol::{
    GameResult, GameSeat, GameView, LastMove, Name, Person, Player, PlayerId, RoomSeat, RoomView, Seat, Timestamp, You,
};
use meldroom_rules::Tiles;

use super::{Room, ViewerId, saved::Played};

/// Leaves room for a number within a name's 24 characters.
const STEM: usize = 20;

/// What one viewer alone sees. A move changes it for few of them, so it is kept in a form that is cheap to compare.
#[derive(PartialEq)]
pub struct Private {
    player_id: PlayerId,
    seat: Option<Seat>,
    /// One bit for each seat that the player owns.
    seats: u32,
    host: bool,
    rack: Tiles,
}

impl Private {
    pub fn you(&self) -> You {
        let Self { player_id, seat, seats, host, ref rack } = *self;
        let seats = (0..u32::BITS as Seat).filter(|seat| seats >> seat & 1 == 1).collect();
        You { player_id, seat, seats, host, rack: rack.to_vec() }
    }
}

/// Numbers a name that is taken, so that two people with one name can be told apart.
fn distinct<'a>(name: &Name, taken: impl Iterator<Item = &'a Name> + Clone) -> Name {
    let lower = |name: &Name| name.as_str().chars().flat_map(char::to_lowercase).collect::<String>();
    let alike = |one: &Name, other: &Name| match one.as_str().is_ascii() {
        true => one.as_str().eq_ignore_ascii_case(other.as_str()),
        false => lower(one) == lower(other),
    };
    let (mut distinct, mut number) = (name.clone(), 1);
    while taken.clone().any(|other| alike(&distinct, other)) {
        number += 1;
        distinct = Name::trusted(&format!("{} {number}", String::from_iter(name.as_str().chars().take(STEM))));
    }
    distinct
}

impl Room {
    pub fn room_view(&self, now: Timestamp) -> RoomView {
        let setup = &self.saved.setup;
        let mut seats: Vec<RoomSeat> = Vec::with_capacity(setup.seats.len());
        for (number, seat) in setup.seats.iter().enumerate() {
            let holder = &seat.holder;
            seats.push(RoomSeat {
                player_id: holder.player_id(),
                owner_id: holder.owner,
                name: distinct(&holder.name, seats.iter().map(|seat| &seat.name)),
                avatar: holder.avatar.clone(),
                bot: holder.bot,
                connected: holder.owner.map_or(holder.bot.is_some(), |owner| self.presence.find(owner).is_some()),
                stand_in: holder.bot.is_none() && self.saved.bot_in(number).is_some(),
                absent: self.is_absent(number, now),
                wants_end: holder.owner.is_some_and(|owner| setup.notes.end_votes.contains(&owner)),
                game_seat: seat.game_seat,
                total: seat.total,
                wins: seat.wins,
            });
        }
        let mut watchers: Vec<Person> = Vec::new();
        for player in self.presence.people().filter(|player| self.saved.own_seat(player.id).is_none()) {
            if watchers.iter().all(|watcher| watcher.player_id != player.id) {
                let taken = seats.iter().map(|seat| &seat.name).chain(watchers.iter().map(|watcher| &watcher.name));
                watchers.push(person(player, distinct(&player.name, taken)));
            }
        }
        RoomView {
            code: self.code,
            variant: setup.variant,
            options: self.saved.options(),
            phase: self.saved.progress.phase,
            host: setup.host.and_then(|host| self.saved.own_seat(host)),
            host_id: setup.host,
            host_idle: self.is_host_idle(now),
            public: setup.public,
            locked: setup.locked,
            seats,
            watchers,
            games: setup.notes.games,
            saving: self.saving,
        }
    }

    /// A viewer under the name by which the room knows them.
    pub(super) fn person(&self, viewer: ViewerId, now: Timestamp) -> Option<Person> {
        let player = &self.presence.viewer(viewer)?.player;
        let RoomView { seats, watchers, .. } = self.room_view(now);
        let seated = seats.into_iter().find(|seat| seat.player_id == Some(player.id)).map(|seat| seat.name);
        let watching = watchers.into_iter().find(|watcher| watcher.player_id == player.id).map(|watcher| watcher.name);
        Some(person(player, seated.or(watching).unwrap_or_else(|| player.name.clone())))
    }

    pub fn private(&self, viewer: ViewerId) -> Option<Private> {
        let player_id = self.presence.viewer(viewer)?.player.id;
        let seat = self.seat_of(viewer);
        let game_seat = seat.and_then(|seat| self.saved.setup.seats.get(seat)?.game_seat);
        let rack = game_seat.and_then(|seat| self.saved.played.as_ref()?.game.tiles_of(seat));
        Some(Private {
            player_id,
            seat,
            seats: self.saved.seats_of(player_id).fold(0, |seats, (seat, _)| seats | 1 << seat),
            host: self.as_host(player_id).is_ok(),
            rack: rack.cloned().unwrap_or_default(),
        })
    }

    pub fn game_view(&self, now: Timestamp) -> Option<GameView> {
        let Played { start, game, moves, last_by } = self.saved.played.as_ref()?;
        let mut public = game.public();
        let resting = self.is_resting(now);
        let uncalled = public.called.take_if(|_| resting);
        let mut seats: Vec<GameSeat> = Vec::with_capacity(start.seats.len());
        for (holder, seat) in start.seats.iter().zip(public.seats) {
            seats.push(GameSeat {
                player_id: holder.player_id(),
                name: distinct(&holder.name, seats.iter().map(|seat| &seat.name)),
                avatar: holder.avatar.clone(),
                bot: holder.bot,
                tiles: seat.tiles,
                opened: seat.opened,
                stars: seat.stars,
                skips: seat.skips,
            });
        }
        Some(GameView {
            variant: start.variant,
            options: start.options.rules,
            turn: self.saved.progress.turn - i64::from(resting),
            active: public.active,
            second_action: public.second_action,
            direction: public.direction,
            deadline: self.saved.progress.deadline.filter(|_| self.saving),
            paused: self.saved.setup.notes.paused.is_some(),
            last: public.last.map(|last| LastMove {
                seat: last.seat,
                kind: last.kind,
                by: *last_by,
                card: last.card,
                target: last.target,
                starred: last.starred,
            }),
            pool: public.pool + usize::from(uncalled.is_some()),
            seats,
            table: public.table,
            draft: self.turn.draft.clone(),
            board: public.board,
            called: public.called,
            start_draw: if *moves == 0 { start.deal.start_draw.clone() } else { Vec::new() },
            result: game.outcome().map(|outcome| GameResult {
                match_id: start.id,
                ending: outcome.ending,
                scores: outcome.scores,
                winners: outcome.winners,
                racks: outcome.racks,
            }),
        })
    }
}

fn person(player: &Player, name: Name) -> Person {
    Person { player_id: player.id, name, avatar: player.avatar.clone() }
}

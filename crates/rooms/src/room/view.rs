//! What viewers see. Only `you` reads a rack, and only that of the seat looked through.

use meldroom_protocol::{
    GameResult, GameSeat, GameView, LastMove, Name, Person, Player, RoomSeat, RoomView, Timestamp, You,
};

use super::{Room, ViewerId, saved::Played};

/// Leaves room for a number within a name's 24 characters.
const STEM: usize = 20;

/// Numbers each name that has come before, so that two people with one name can be told apart.
#[derive(Default)]
struct Names(Vec<Name>);

impl Names {
    fn distinct(&mut self, name: &Name) -> Name {
        let lower = |name: &Name| name.as_str().chars().flat_map(char::to_lowercase).collect::<String>();
        let alike = |one: &Name, other: &Name| match one.as_str().is_ascii() {
            true => one.as_str().eq_ignore_ascii_case(other.as_str()),
            false => lower(one) == lower(other),
        };
        let (mut distinct, mut number) = (name.clone(), 1);
        while self.0.iter().any(|other| alike(&distinct, other)) {
            number += 1;
            distinct = Name::trusted(&format!("{} {number}", String::from_iter(name.as_str().chars().take(STEM))));
        }
        self.0.push(distinct.clone());
        distinct
    }
}

impl Room {
    pub fn room_view(&self, now: Timestamp) -> RoomView {
        let setup = &self.saved.setup;
        let mut names = Names::default();
        let seats = setup.seats.iter().enumerate().map(|(number, seat)| {
            let holder = &seat.holder;
            RoomSeat {
                player_id: holder.player_id(),
                owner_id: holder.owner,
                name: names.distinct(&holder.name),
                avatar: holder.avatar.clone(),
                bot: holder.bot,
                connected: holder.owner.map_or(holder.bot.is_some(), |owner| self.presence.find(owner).is_some()),
                stand_in: holder.bot.is_none() && self.saved.bot_in(number).is_some(),
                absent: self.is_absent(number, now),
                wants_end: holder.owner.is_some_and(|owner| setup.notes.end_votes.contains(&owner)),
                game_seat: seat.game_seat,
                total: seat.total,
                wins: seat.wins,
            }
        });
        let seats = seats.collect();
        let mut watchers: Vec<Person> = Vec::new();
        for player in self.presence.people().filter(|player| self.saved.own_seat(player.id).is_none()) {
            if watchers.iter().all(|watcher| watcher.player_id != player.id) {
                watchers.push(person(player, names.distinct(&player.name)));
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

    pub fn you(&self, viewer: ViewerId) -> Option<You> {
        let player = self.presence.viewer(viewer)?.player.id;
        let seat = self.seat_of(viewer);
        let game_seat = seat.and_then(|seat| self.saved.setup.seats.get(seat)?.game_seat);
        Some(You {
            player_id: player,
            seat,
            seats: self.saved.seats_of(player).map(|(seat, _)| seat).collect(),
            host: self.as_host(player).is_ok(),
            rack: game_seat
                .zip(self.saved.played.as_ref())
                .map(|(seat, played)| played.game.rack(seat))
                .unwrap_or_default(),
        })
    }

    pub fn game_view(&self, now: Timestamp) -> Option<GameView> {
        let Played { start, game, moves, last_by } = self.saved.played.as_ref()?;
        let mut public = game.public();
        let resting = self.is_resting(now);
        let uncalled = public.called.take_if(|_| resting);
        let mut names = Names::default();
        let seats = start.seats.iter().zip(public.seats).map(|(holder, seat)| GameSeat {
            player_id: holder.player_id(),
            name: names.distinct(&holder.name),
            avatar: holder.avatar.clone(),
            bot: holder.bot,
            tiles: seat.tiles,
            opened: seat.opened,
            stars: seat.stars,
            skips: seat.skips,
        });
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
            seats: seats.collect(),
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

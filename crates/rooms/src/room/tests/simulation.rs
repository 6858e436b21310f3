//! Thousands of rooms go through random evenings, and in each the people who are left must be able to go on.

use meldroom_protocol::{Variant, You};
use rand::{Rng, seq::IndexedRandom};

use super::*;
use crate::diff::tests::assert_patch_applies;

const ROOMS: u64 = 3000;
const HAPPENINGS: usize = 60;
/// Applying patches as JSON is slow, so only every so many rooms check theirs.
const PATCHED_EVERY: u64 = 30;

struct Evening {
    driver: Driver,
    players: Vec<Player>,
    viewers: Vec<ViewerId>,
    rng: StdRng,
}

impl Evening {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let players: Vec<_> = ["Mira", "Bram", "Ilona", "Theo", "Mira"].map(player).into();
        let room = json!({
            "variant": Variant::ALL.choose(&mut rng),
            "options": { "turn_seconds": ([None, None, Some(10), Some(120), Some(3600)].choose(&mut rng)) },
            "sit": rng.random_bool(0.8),
        });
        Self { driver: Driver::new(&players[0], room, seed), players, viewers: Vec::new(), rng }
    }

    fn present(&self) -> Vec<(ViewerId, You)> {
        self.viewers.iter().filter_map(|viewer| Some((*viewer, self.driver.room.private(*viewer)?.you()))).collect()
    }

    fn happen(&mut self) {
        let someone = self.present().choose(&mut self.rng).map(|(viewer, _)| *viewer);
        match (self.rng.random_range(0..100), someone) {
            (0..14, _) | (_, None) => {
                if let Some(player) = self.players.choose(&mut self.rng) {
                    self.viewers.push(self.driver.join(player));
                }
            }
            (14..22, Some(viewer)) => self.driver.leave(viewer),
            (22..24, _) => self.restart(),
            (24, _) => self.delete_a_player(),
            (25..36, _) => self.driver.wait(*[1, 5, 15, 40, 130].choose(&mut self.rng).unwrap() * SECOND),
            (36..52, _) => _ = self.someone_moves(),
            (_, Some(viewer)) => {
                let host = self.present().into_iter().find(|(_, you)| you.host && self.rng.random_bool(0.5));
                let message = self.random_message();
                self.driver.send(host.map_or(viewer, |(viewer, _)| viewer), message).ok();
            }
        }
    }

    fn random_message(&mut self) -> Value {
        let kinds = [
            "sit",
            "sit",
            "sit",
            "start",
            "start",
            "start",
            "add_seat",
            "add_bot",
            "stand",
            "leave",
            "look",
            "remove_seat",
            "remove_player",
            "hand_over",
            "configure",
            "reorder",
            "stand_in",
            "stand_in",
            "take_back",
            "give_seat",
            "give_seat",
            "pause",
            "vote_end",
        ];
        let rng = &mut self.rng;
        json!({
            "type": kinds.choose(rng),
            "name": "Kid", "level": "easy", "seat": rng.random_range(0..4),
            "player_id": self.players.choose(rng).map_or_else(PlayerId::random, |player| player.id),
            "variant": Variant::ALL.choose(rng).filter(|_| rng.random()), "locked": rng.random_bool(0.3),
            "order": (0..self.driver.stored.setup.seats.len()).rev().collect::<Vec<_>>(),
            "paused": rng.random_bool(0.7), "agree": rng.random_bool(0.8),
        })
    }

    /// Also checks that the database held all that the room knew.
    fn restart(&mut self) {
        let lasting = |driver: &Driver| {
            let saved = &driver.room.saved;
            let game = saved.played.as_ref().map(|played| (played.game.public(), played.game.outcome(), played.moves));
            (saved.setup.clone(), saved.progress.turn, game)
        };
        let before = lasting(&self.driver);
        self.driver.restart(self.rng.random_range(0..200) * SECOND, Arrival::Visit);
        assert_eq!(lasting(&self.driver), before);
        self.viewers.clear();
    }

    fn delete_a_player(&mut self) {
        if self.players.len() < 3 {
            return;
        }
        let gone = Some(self.players.swap_remove(self.rng.random_range(0..self.players.len())).id);
        let Driver { room, stored, now, rng, .. } = &mut self.driver;
        stored.setup.host.take_if(|host| Some(*host) == gone);
        stored.setup.seats.iter_mut().for_each(|seat| _ = seat.holder.owner.take_if(|owner| Some(*owner) == gone));
        room.reload(stored.clone(), &self.players, *now, rng);
        self.driver.settle();
    }

    /// Whoever is there and may move does so. False if nobody can.
    fn someone_moves(&mut self) -> bool {
        let Some(game) = self.driver.room.saved.running().map(|played| played.game.clone()) else { return false };
        self.present().into_iter().any(|(viewer, you)| {
            you.seats.into_iter().filter(|seat| game.may_move(*seat)).any(|seat| {
                let mv = meldroom_solver::bot_move(Level::Easy, &game.seat_view(seat), &mut self.rng);
                self.driver.ask(viewer, ClientMessage::Look { seat }).unwrap();
                self.driver.play(viewer, mv).is_ok()
            })
        })
    }

    /// The people present try what their screens offer, and otherwise wait, until a move is made or a game begins.
    fn go_on(&mut self) -> bool {
        let progress = self.driver.stored.progress;
        // A long clock is for being away: the game goes on when it runs out.
        let long_wait = self.driver.room.saved.options().turn_time().filter(|time| *time >= 3600 * SECOND);
        let end = self.driver.now + long_wait.unwrap_or_default() + 45 * SECOND;
        while self.driver.stored.progress.turn == progress.turn {
            for (viewer, _) in self.present() {
                self.try_everything(viewer);
            }
            if self.driver.stored.progress.turn == progress.turn && !self.someone_moves() {
                self.driver.wake();
            }
            if self.driver.now > end {
                return false;
            }
        }
        true
    }

    fn try_everything(&mut self, viewer: ViewerId) {
        let Some(View { room, game, you }) = self.driver.view(viewer) else { return };
        let mut messages = Vec::new();
        if room.phase == Phase::Playing {
            let absent = room.seats.iter().enumerate().filter(|(_, seat)| seat.absent && !seat.stand_in);
            messages.extend(absent.map(|(seat, _)| json!({ "type": "stand_in", "seat": seat })));
            messages.extend(game.filter(|game| game.paused).map(|_| json!({ "type": "pause", "paused": false })));
        } else if you.host {
            messages.extend(["sit", "add_bot", "start"].map(|kind| json!({ "type": kind, "level": "easy" })));
        }
        for message in messages {
            self.driver.send(viewer, message).ok();
        }
    }
}

#[test]
fn no_room_is_ever_stuck() {
    let (mut occupied, mut playing) = (0, 0);
    for seed in 0..ROOMS {
        let mut evening = Evening::new(seed);
        for _ in 0..HAPPENINGS {
            let views = |driver: &Driver| (driver.room(), driver.room.game_view(driver.now));
            let before = (seed % PATCHED_EVERY == 0).then(|| views(&evening.driver));
            evening.happen();
            if let Some((before, after)) = before.map(|before| (before, views(&evening.driver))) {
                assert_patch_applies(&before.0, &after.0);
                assert_patch_applies(&before.1, &after.1);
            }
        }
        if !evening.present().is_empty() {
            occupied += 1;
            playing += u64::from(evening.driver.room().phase == Phase::Playing);
            for _ in 0..3 {
                assert!(evening.go_on(), "seed {seed} is stuck: {:#?}", evening.driver.room());
            }
        }
    }
    assert!(occupied > ROOMS * 2 / 3 && playing > ROOMS / 3, "too few were tried: {occupied} and {playing}");
}

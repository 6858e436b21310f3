//! Many rooms at play, and a ledger of all that they were told.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use meldroom_client::{By, Client, Match, MatchId, MatchRecord, Move, Page, RoomCode, Seat, Server, Turn, Variant};
use meldroom_load::{Note, Party, Plan, play};
use serde_json::json;
use tokio::{sync::mpsc, task::JoinSet, time::timeout};

use crate::common::eventually;

/// The longest that the games still running at the end may take to finish.
const LAST_GAME: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Ledger {
    rooms: HashMap<RoomCode, RoomLedger>,
    pub unavailable: usize,
    pub disconnections: usize,
    faults: Vec<String>,
}

#[derive(Default)]
struct RoomLedger {
    acknowledged: BTreeMap<Turn, (Seat, Move)>,
    /// By the turn that the finished game showed.
    results: BTreeMap<Turn, MatchId>,
    /// When the latest acknowledged move was sent.
    moved_at: Option<Instant>,
}

impl Ledger {
    fn add(&mut self, code: RoomCode, note: Note) {
        let room = self.rooms.entry(code).or_default();
        match note {
            Note::Connected => {}
            Note::Disconnected => self.disconnections += 1,
            Note::Moved { turn, seat, mv, took } => {
                room.moved_at = Some(Instant::now() - took);
                if room.acknowledged.insert(turn, (seat, mv)).is_some() {
                    self.faults.push(format!("{code} forked: turn {turn} was acknowledged twice"));
                }
            }
            Note::Finished { turn, id } => {
                if room.results.insert(turn, id).is_some_and(|other| other != id) {
                    self.faults.push(format!("{code} forked: turn {turn} has two results"));
                }
            }
            Note::Failed(error) if error.is_passing() => {
                self.unavailable += usize::from(error.code() == Some("unavailable"))
            }
            Note::Failed(error) => self.faults.push(format!("{code}: {error}")),
        }
    }
}

pub struct Crowd {
    pub parties: Vec<Party>,
    plan: Arc<Plan>,
    players: JoinSet<RoomCode>,
    ledger: Arc<Mutex<Ledger>>,
}

impl Crowd {
    /// Rooms of all four games and of two to four seats, with ten-second clocks if `clocks`.
    pub async fn gather(server: &Server, rooms: usize, pace: Duration, clocks: bool) -> Self {
        let mut parties = Vec::new();
        for (number, variant) in Variant::ALL.into_iter().cycle().take(rooms).enumerate() {
            let options = json!({ "pace": "instant", "turn_seconds": clocks.then_some(10) });
            let room = json!({ "variant": variant, "options": options });
            parties.push(Party::gather(server, &room, 2 + number % 3).await.unwrap());
        }
        let (notes, mut noted) = mpsc::unbounded_channel();
        let ledger = Arc::new(Mutex::new(Ledger::default()));
        let kept = ledger.clone();
        tokio::spawn(async move {
            while let Some((code, note)) = noted.recv().await {
                kept.lock().unwrap().add(code, note);
            }
        });
        let plan = Arc::new(Plan { pace, drafts: 0, last_game: AtomicBool::new(false), notes });
        Self { parties, plan, players: JoinSet::new(), ledger }
    }

    pub async fn play(&mut self) {
        for party in &self.parties {
            for player in &party.players {
                let (player, code, plan) = (player.clone(), party.code, self.plan.clone());
                self.players.spawn(async move {
                    play(&player, code, &plan).await;
                    code
                });
            }
        }
        self.all_move().await;
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap()
    }

    /// How long it takes from now until every room has had a new move acknowledged.
    pub async fn all_move(&self) -> Duration {
        let since = Instant::now();
        let have_moved = async || {
            let ledger = self.ledger();
            assert_eq!(ledger.faults, [""; 0]);
            let moved = ledger.rooms.values().filter(|room| room.moved_at > Some(since)).count();
            (moved == self.parties.len()).then(|| since.elapsed())
        };
        eventually("every room to move", have_moved).await
    }

    /// Lets the running games end, checks the history, and says what it held.
    pub async fn finish(mut self, server: &Server) -> String {
        self.all_move().await;
        self.plan.last_game.store(true, Ordering::Relaxed);
        // Rooms are counted, not players: once a host has stopped, the role passes on, and the next one stops too.
        let mut ended = BTreeSet::new();
        while ended.len() < self.parties.len() {
            let stopped = timeout(LAST_GAME, self.players.join_next()).await.expect("the last games to end");
            ended.insert(stopped.unwrap().unwrap());
        }
        self.players.shutdown().await;
        // The ledger's task ends, and lets go of the ledger, once it has read the last note.
        drop(self.plan);
        eventually("the ledger", async || (Arc::strong_count(&self.ledger) == 1).then_some(())).await;
        let ledger = std::mem::take(&mut *self.ledger.lock().unwrap());
        assert_eq!(ledger.faults, [""; 0]);
        let (mut acknowledged, mut stored, mut matches) = (0, 0, 0);
        for party in &self.parties {
            let room = &ledger.rooms[&party.code];
            stored += audit(server, &party.players[0], room).await;
            acknowledged += room.acknowledged.len();
            matches += room.results.len();
        }
        format!(
            "{} rooms, {matches} matches, {acknowledged} moves acknowledged, {stored} stored, {} answers of unavailable",
            self.parties.len(),
            ledger.unavailable
        )
    }
}

/// Every turn of the room holds exactly one stored move, which is the acknowledged one where there was an `ack`.
async fn audit(server: &Server, player: &Client, room: &RoomLedger) -> usize {
    let (mut listed, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let path = format!("/api/v1/matches?player={}&limit=200&cursor={after}", player.player().id);
        let page: Page<Match> = server.get(&path).await.unwrap();
        listed.extend(page.items.iter().map(|stored| stored.id));
        cursor = page.next_cursor;
    }
    assert_eq!(listed.len(), room.results.len(), "one match for each finished game");
    assert_eq!(BTreeSet::from_iter(&listed), BTreeSet::from_iter(room.results.values()));

    let (mut stored, mut turn) = (BTreeMap::new(), 0);
    for (end, id) in &room.results {
        let record: MatchRecord = server.get(&format!("/api/v1/matches/{id}/moves")).await.unwrap();
        // In placement, the pause before each card has a number too.
        let step = if record.variant == Variant::Placement { 2 } else { 1 };
        for entry in record.moves {
            assert_eq!(entry.by, By::Player, "a clock ran out in {id}");
            turn += step;
            stored.insert(turn, (entry.seat, entry.mv));
        }
        turn += 1;
        assert_eq!(turn, *end, "{id} has a move too many or too few");
    }
    for (turn, acknowledged) in &room.acknowledged {
        assert_eq!(stored.get(turn), Some(acknowledged), "turn {turn}");
    }
    stored.len()
}

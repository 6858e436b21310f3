//! The figures of a run.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
    time::{Duration, Instant},
};

use hdrhistogram::{CreationError, Histogram};
use meldroom_client::{MatchId, RoomCode};
use meldroom_load::Note;

pub struct Tally {
    /// Microseconds from a move to its `ack`.
    latencies: Histogram<u64>,
    pub games: u64,
    last_results: HashMap<RoomCode, MatchId>,
    pub errors: BTreeMap<String, u64>,
    pub sockets: usize,
    all_sockets: usize,
    short_since: Option<Instant>,
    /// For each time that sockets were lost: how long it took from the first loss until all were back.
    pub recoveries: Vec<Duration>,
}

impl Tally {
    pub fn new(all_sockets: usize) -> Result<Self, CreationError> {
        Ok(Self {
            latencies: Histogram::new(3)?,
            games: 0,
            last_results: HashMap::new(),
            errors: BTreeMap::new(),
            sockets: 0,
            all_sockets,
            short_since: None,
            recoveries: Vec::new(),
        })
    }

    pub fn is_connected(&self) -> bool {
        self.sockets == self.all_sockets
    }

    pub fn moves(&self) -> u64 {
        self.latencies.len()
    }

    /// Forgets the moves and games so far, but no error.
    pub fn begin(&mut self) {
        self.latencies.reset();
        self.games = 0;
    }

    pub fn add(&mut self, room: RoomCode, note: Note) {
        match note {
            Note::Connected => {
                self.sockets += 1;
                if self.is_connected() {
                    self.recoveries.extend(self.short_since.take().map(|since| since.elapsed()));
                }
            }
            Note::Disconnected => {
                self.sockets -= 1;
                self.short_since.get_or_insert_with(Instant::now);
            }
            Note::Moved { took, .. } => _ = self.latencies.record(took.as_micros().try_into().unwrap_or(u64::MAX)),
            Note::Finished { id, .. } => self.games += u64::from(self.last_results.insert(room, id) != Some(id)),
            Note::Failed(error) => {
                *self.errors.entry(error.code().unwrap_or("connection").to_owned()).or_default() += 1
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let errors: u64 = self.errors.values().sum();
        write!(
            f,
            "{} sockets, {} moves, {} games, {errors} errors; ms to ack:",
            self.sockets,
            self.moves(),
            self.games
        )?;
        for (name, quantile) in [("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("max", 1.0)] {
            write!(f, " {name} {:.1}", self.latencies.value_at_quantile(quantile) as f64 / 1000.0)?;
        }
        Ok(())
    }
}

//! The rooms that this server has loaded. Only arriving and leaving come through here; moves never do.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use meldroom_protocol::{NewRoom, Player, PlayerId, RoomCode, Timestamp};
use meldroom_store::Store;
use rand::Rng;
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::{
    CreateError, Inbox, JoinError, Outbox, Visitor,
    room::{self, Arrival},
    sweeper,
    task::{self, Command},
};

const INBOX_COMMANDS: usize = 64;

#[derive(Clone, Debug)]
pub struct Config {
    /// A room in which nothing was saved for this long is closed.
    pub close_after: Duration,
    /// The most connections without a seat in one room.
    pub max_spectators: usize,
    /// Whether one player's connections to a room are limited in number.
    pub limit_rates: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self { close_after: Duration::from_secs(14 * 24 * 3600), max_spectators: 100, limit_rates: true }
    }
}

/// A handle on all the rooms of one server.
#[derive(Clone)]
pub struct Rooms(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub store: Store,
    pub config: Config,
    /// Bots and hints think on at most this many threads, so that people's moves never wait for a core.
    pub thinkers: Semaphore,
    loaded: Mutex<Loaded>,
}

#[derive(Default)]
struct Loaded {
    rooms: HashMap<RoomCode, mpsc::Sender<Command>>,
    /// One entry for each open connection.
    connections: HashMap<PlayerId, Vec<RoomCode>>,
    stopping: bool,
}

impl Rooms {
    /// Starts the sweeper, so this must be called inside a tokio runtime.
    pub fn new(store: Store, config: Config) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let thinkers = Semaphore::new(cores.saturating_sub(1).max(1));
        let rooms = Self(Arc::new(Shared { store, config, thinkers, loaded: Mutex::default() }));
        tokio::spawn(sweeper::watch_epochs(rooms.clone()));
        tokio::spawn(sweeper::sweep(rooms.clone()));
        rooms
    }

    pub async fn create(&self, host: &Player, room: &NewRoom) -> Result<RoomCode, CreateError> {
        let setup = room::new_setup(host, room)?;
        loop {
            let code = RoomCode::spell(|letters| rand::rng().random_range(0..letters));
            if self.0.store.create_room(code, &setup).await? {
                tracing::debug!(variant = %room.variant, "room made");
                return Ok(code);
            }
        }
    }

    /// Enters a room, loading it if need be. Someone who may not come in gets only a close frame that says why.
    pub async fn join(&self, code: RoomCode, visitor: Visitor, outbox: Arc<dyn Outbox>) -> Result<Inbox, JoinError> {
        let player = visitor.player.id;
        // A room may unload, or find that it has been lost, between being looked up and being asked.
        for _ in 0..3 {
            let room = self.load(code, Arrival::Visit).ok_or(JoinError::Unavailable)?;
            let (reply, replied) = oneshot::channel();
            if room.send(Command::Join(Box::new((visitor.clone(), outbox.clone())), reply)).await.is_ok()
                && let Ok(joined) = replied.await
            {
                let viewer = joined?;
                self.loaded().connections.entry(player).or_default().push(code);
                metrics::gauge!("meldroom_sockets_open").increment(1);
                return Ok(Inbox { room, viewer, player, code, rooms: self.clone() });
            }
        }
        Err(JoinError::Unavailable)
    }

    /// Shows a player's new name, or their deletion, at once. Other nodes find out by their epochs.
    pub async fn player_changed(&self, player: PlayerId) {
        let codes = self.loaded().connections.get(&player).cloned().unwrap_or_default();
        for room in codes.into_iter().filter_map(|code| self.find(code)) {
            room.send(Command::Reload).await.ok();
        }
        sweeper::tell_raised(self, Timestamp::now()).await.ok();
    }

    /// Lets every room finish the step that it is in, and closes its sockets.
    pub async fn shutdown(&self) {
        let rooms: Vec<_> = {
            let mut loaded = self.loaded();
            loaded.stopping = true;
            loaded.rooms.values().cloned().collect()
        };
        for room in &rooms {
            room.send(Command::Stop).await.ok();
        }
        for room in &rooms {
            room.closed().await;
        }
    }

    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.0.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn is_stopping(&self) -> bool {
        self.loaded().stopping
    }

    pub(crate) fn find(&self, code: RoomCode) -> Option<mpsc::Sender<Command>> {
        self.loaded().rooms.get(&code).cloned()
    }

    /// The room's inbox, with its task started if there was none. None once the server is stopping.
    pub(crate) fn load(&self, code: RoomCode, arrival: Arrival) -> Option<mpsc::Sender<Command>> {
        let (room, inbox) = {
            let mut loaded = self.loaded();
            if loaded.stopping {
                return None;
            }
            if let Some(room) = loaded.rooms.get(&code) {
                return Some(room.clone());
            }
            let (room, inbox) = mpsc::channel(INBOX_COMMANDS);
            loaded.rooms.insert(code, room.clone());
            (room, inbox)
        };
        metrics::gauge!("meldroom_rooms_loaded").increment(1);
        tokio::spawn(task::run(Registration { rooms: self.clone(), code, inbox }, arrival));
        Some(room)
    }

    pub(crate) fn forget_connection(&self, player: PlayerId, code: RoomCode) {
        metrics::gauge!("meldroom_sockets_open").decrement(1);
        let mut loaded = self.loaded();
        let Some(codes) = loaded.connections.get_mut(&player) else { return };
        if let Some(at) = codes.iter().position(|other| *other == code) {
            codes.swap_remove(at);
        }
        if codes.is_empty() {
            loaded.connections.remove(&player);
        }
    }
}

/// A room task's place in the registry. It is given up however the task ends, a panic included.
pub(crate) struct Registration {
    pub rooms: Rooms,
    pub code: RoomCode,
    pub inbox: mpsc::Receiver<Command>,
}

impl Drop for Registration {
    fn drop(&mut self) {
        metrics::gauge!("meldroom_rooms_loaded").decrement(1);
        self.rooms.loaded().rooms.remove(&self.code);
    }
}

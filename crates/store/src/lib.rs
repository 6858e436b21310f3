//! All of Meldroom's SQL, for SQLite and Postgres: players, rooms, the journal of moves and the match history.
//!
//! This crate is internal to Meldroom. It stores what it is given, and judges nothing.

mod cursor;
mod db;
mod error;
mod games;
mod history;
mod holders;
mod identity;
mod players;
mod records;
mod rooms;
#[cfg(feature = "testing")]
pub mod testing;
mod text;
mod tokens;
mod transfer;
mod writer;

use std::sync::Arc;

pub use cursor::BadCursor;
use db::{BRIEFLY, Db, Role, sql};
use error::Result;
pub use error::{OpenError, StoreError};
pub use history::{Filter, LeaderboardCursor, MatchCursor, NameCursor, StandingsCursor};
pub use records::*;
pub use rooms::RoomCursor;
pub use tokens::{Issued, TokenKind};
pub use transfer::TransferError;
use writer::Writer;

/// A handle to the database, cheap to clone. Every call has a deadline, and after an outage the next call connects
/// anew.
#[derive(Clone)]
pub struct Store {
    db: Arc<Db>,
    writer: Writer,
}

impl Store {
    /// Opens and migrates the database for a server. A SQLite file is made if it is missing, and is locked against a
    /// second server.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Ok(Self::new(Db::open(url, Role::Server).await?))
    }

    /// Opens an existing database for an operator's command, whether or not a server is using it.
    pub async fn open_beside(url: &str) -> Result<Self, OpenError> {
        Ok(Self::new(Db::open(url, Role::Command).await?))
    }

    fn new(db: Db) -> Self {
        let db = Arc::new(db);
        Self { writer: Writer::start(Arc::downgrade(&db)), db }
    }

    /// Where the database is, without any password.
    pub fn location(&self) -> String {
        self.db.location.to_string()
    }

    /// Whether a move could be saved now.
    pub async fn is_ready(&self) -> bool {
        let probe = async {
            let mut tx = self.db.begin(BRIEFLY).await?;
            // While all is well this writes nothing. After a failure only a real write shows that the disk has room.
            if self.db.health.is_failing() {
                tx.execute(sql!("UPDATE history SET probes = probes + 1")).await?;
                tx.commit().await.inspect(|()| self.db.health.saved())
            } else {
                tx.execute(sql!("UPDATE history SET probes = probes WHERE FALSE")).await?;
                tx.commit().await
            }
        };
        probe.await.is_ok()
    }

    /// Ends the connections and gives up the lock. Later calls fail.
    pub async fn close(&self) {
        self.db.close().await;
    }
}

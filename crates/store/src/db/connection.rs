//! One connection to either database, behind one interface.

use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection as _, PgConnection, SqliteConnection};

use super::{Location, Row, Sql};

/// A frozen node must not hold its rooms' locks for long, and nobody may wait long for them. Every statement is
/// written for an index and is short, which the planner's defaults do not expect. An `ack` promises that the move
/// survives a power cut, whatever the database's default.
const POSTGRES_SESSION: &str = "
    SET lock_timeout = '1s';
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '30s';
    SET random_page_cost = 1.1;
    SET jit = off;
    SET client_min_messages = warning;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Enough for the sizes of multi-row statements that a steady load brings. Others are prepared again.
const PREPARED: usize = 256;

pub(super) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Runs the same code on whichever driver the connection has.
macro_rules! either {
    ($connection:expr, $driver:ident => $body:expr) => {
        match $connection {
            Connection::Sqlite($driver) => $body,
            Connection::Postgres($driver) => $body,
        }
    };
}

impl Connection {
    pub async fn open(location: &Location) -> sqlx::Result<Self> {
        match location {
            Location::Sqlite(path) => SqliteConnectOptions::new()
                .filename(path)
                .journal_mode(SqliteJournalMode::Wal)
                .synchronous(SqliteSynchronous::Full)
                // On macOS a plain fsync leaves the data in the disk's cache.
                .pragma("fullfsync", "ON")
                // Otherwise each large statement opens a file, to be able to undo itself.
                .pragma("temp_store", "MEMORY")
                .pragma("wal_autocheckpoint", "8000")
                .pragma("journal_size_limit", "67108864")
                .busy_timeout(Duration::from_secs(2))
                .row_buffer_size(512)
                .statement_cache_capacity(PREPARED)
                .disable_statement_logging()
                .connect()
                .await
                .map(Self::Sqlite),
            Location::Postgres(options) => {
                let mut connection =
                    options.clone().statement_cache_capacity(PREPARED).disable_statement_logging().connect().await?;
                sqlx::raw_sql(POSTGRES_SESSION).execute(&mut connection).await?;
                Ok(Self::Postgres(connection))
            }
        }
    }

    pub async fn execute(&mut self, sql: Sql) -> sqlx::Result<u64> {
        either!(self, driver => Ok(sql.into_query().execute(driver).await?.rows_affected()))
    }

    pub async fn fetch(&mut self, sql: Sql) -> sqlx::Result<Vec<Row>> {
        either!(self, driver => Ok(sql.into_query().fetch_all(driver).await?.into_iter().map(Row::from).collect()))
    }

    pub async fn migrate(&mut self, migrator: &Migrator) -> Result<(), MigrateError> {
        either!(self, driver => migrator.run_direct(None, driver, false).await)
    }

    pub async fn close(self) -> sqlx::Result<()> {
        either!(self, driver => driver.close().await)
    }
}

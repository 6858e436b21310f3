//! Lends connections out with a deadline.
//!
//! The driver's own pool pings a connection whenever it comes back. That is one more round trip for each commit,
//! and it waits without limit on a stalled database. Here a connection comes back only from work that ended well,
//! and any other is dropped, which also rolls its transaction back.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::{Connection, Location, Row, Sql};
use crate::{Result, StoreError};

pub(crate) struct Pool {
    location: Location,
    permits: Semaphore,
    idle: Mutex<Vec<Connection>>,
}

impl Pool {
    pub fn new(location: Location, size: usize) -> Self {
        Self { location, permits: Semaphore::new(size), idle: Mutex::default() }
    }

    /// Runs one query that changes nothing.
    pub async fn fetch(&self, sql: Sql, patience: Duration) -> Result<Vec<Row>> {
        let (lease, rows) = self.lease(sql, patience).await?;
        lease.give_back();
        Ok(rows)
    }

    /// Takes a connection and runs `first` on it, which must be safe to run twice: a connection that lay idle while
    /// the database restarted fails, and is replaced without the caller noticing.
    pub async fn lease(&self, first: Sql, patience: Duration) -> Result<(Lease<'_>, Vec<Row>)> {
        let deadline = Instant::now() + patience;
        let permit = timeout_at(deadline, self.permits.acquire()).await?.map_err(|_| StoreError::Closed)?;
        let mut reused = self.idle().pop();
        loop {
            let is_new = reused.is_none();
            let mut connection = match reused.take() {
                Some(connection) => connection,
                None => self.within(deadline, Connection::open(&self.location)).await?,
            };
            match self.within(deadline, connection.fetch(first.clone())).await {
                Ok(rows) => return Ok((Lease { pool: self, connection, deadline, _permit: permit }, rows)),
                Err(StoreError::Disconnected(_)) if !is_new => {}
                Err(error) => return Err(error),
            }
        }
    }

    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle());
        for connection in idle {
            // Everything is committed by now, so a failed goodbye loses nothing.
            let _ = tokio::time::timeout(Duration::from_millis(500), connection.close()).await;
        }
    }

    async fn within<T>(&self, deadline: Instant, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        let result = timeout_at(deadline, work).await.map_err(StoreError::from).and_then(|done| Ok(done?));
        if matches!(result, Err(StoreError::Timeout | StoreError::Disconnected(_))) {
            // What ended this connection has most likely ended the idle ones too.
            self.idle().clear();
        }
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Lease<'a> {
    pool: &'a Pool,
    connection: Connection,
    deadline: Instant,
    _permit: SemaphorePermit<'a>,
}

impl Lease<'_> {
    pub async fn execute(&mut self, sql: Sql) -> Result<u64> {
        self.pool.within(self.deadline, self.connection.execute(sql)).await
    }

    pub async fn fetch(&mut self, sql: Sql) -> Result<Vec<Row>> {
        self.pool.within(self.deadline, self.connection.fetch(sql)).await
    }

    pub fn give_back(self) {
        self.pool.idle().push(self.connection);
    }
}

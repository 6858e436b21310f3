//! The two background loops. They only read while there is nothing to do, so an idle server writes nothing.

use std::time::Duration;

use meldroom_protocol::Timestamp;
use meldroom_store::StoreError;
use tokio::time::sleep;

use crate::{Rooms, room::Arrival, task::Command};

const TICK: Duration = Duration::from_secs(1);
/// A raise is stamped before it commits, and by the clock of whichever node made it.
const STAMP_SLACK: Duration = Duration::from_secs(5);
/// No node that has a room loaded lets its clock run this far over.
const OVERDUE: Duration = Duration::from_secs(5);
const ROOMS_A_SWEEP: usize = 200;
/// For this long after a start or an outage, an overdue room is the server's fault and not the player's.
const RECOVERY: Duration = Duration::from_secs(10);
const CLOSE_IDLE_EVERY: Duration = Duration::from_secs(60);

/// Tells loaded rooms when they have been changed from outside, or taken by another node.
pub async fn watch_epochs(rooms: Rooms) {
    let mut checked = Timestamp::now();
    while !rooms.is_stopping() {
        sleep(TICK).await;
        let now = Timestamp::now();
        if tell_raised(&rooms, checked).await.is_ok() {
            checked = now;
        }
    }
}

pub async fn tell_raised(rooms: &Rooms, since: Timestamp) -> Result<(), StoreError> {
    for raised in rooms.0.store.raised_since(since - STAMP_SLACK).await? {
        if let Some(room) = rooms.find(raised.code) {
            // A full inbox loses nothing: the next ticks say it again, and the room's next write is fenced.
            room.try_send(Command::Raised(raised.epoch)).ok();
        }
    }
    Ok(())
}

/// Loads rooms whose long clock has run out with nobody there, and closes those left untouched.
pub async fn sweep(rooms: Rooms) {
    let (store, close_after) = (&rooms.0.store, rooms.0.config.close_after);
    let mut swept = Timestamp::now();
    let (mut working_since, mut closed_at) = (swept, swept);
    while !rooms.is_stopping() {
        sleep(TICK).await;
        let now = Timestamp::now();
        let Ok(overdue) = store.claim_overdue(now - OVERDUE, ROOMS_A_SWEEP).await else { continue };
        if now.since(swept) > OVERDUE {
            working_since = now;
        }
        swept = now;
        let arrival = if now.since(working_since) < RECOVERY { Arrival::Visit } else { Arrival::Sweep };
        for code in overdue {
            rooms.load(code, arrival);
        }
        if now.since(closed_at) >= CLOSE_IDLE_EVERY.min(close_after / 4) {
            match store.close_idle_rooms(now - close_after).await {
                Ok(closed) if !closed.is_empty() => tracing::info!(rooms = closed.len(), "closed untouched rooms"),
                _ => closed_at = now,
            }
        }
    }
}

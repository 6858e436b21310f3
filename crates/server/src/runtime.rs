//! The tokio runtime, and how it wakes.

use std::{
    cell::Cell,
    io,
    time::{Duration, Instant},
};

use tokio::runtime::{Builder, Runtime};

/// A thread that frames would wake more often than this naps instead, and then reads all that have come.
const BUSY_GAP: Duration = Duration::from_millis(1);
const NAP: Duration = Duration::from_millis(2);

thread_local! {
    /// The frames that this thread has read since it last ran out of work, and when it last did so after reading any.
    static FRAMES: Cell<u32> = const { Cell::new(0) };
    static IDLE_AT: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub fn start() -> io::Result<Runtime> {
    // Half the cores are left to the database and the bots. A worker more would only be woken to find nothing to do.
    match std::thread::available_parallelism().map_or(0, |cores| cores.get() / 2) {
        0 | 1 => Builder::new_current_thread().on_thread_park(nap_if_busy).enable_all().build(),
        workers => Builder::new_multi_thread().worker_threads(workers).enable_all().build(),
    }
}

pub fn count_frame() {
    FRAMES.set(FRAMES.get().saturating_add(1));
}

/// Waking costs about as much as judging a move, and a move has to wait for the next commit anyway. Only a lone thread
/// naps: one of several could be holding up tasks that were meant for it.
fn nap_if_busy() {
    if is_busy(Instant::now()) {
        std::thread::sleep(NAP);
    }
}

/// Starts the next count.
fn is_busy(now: Instant) -> bool {
    let frames = FRAMES.take();
    frames > 0 && IDLE_AT.replace(Some(now)).is_some_and(|before| now - before < BUSY_GAP * frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_more_than_a_frame_a_millisecond_is_busy() {
        let start = Instant::now();
        let busy_after = |frames, milliseconds| {
            (0..frames).for_each(|_| count_frame());
            is_busy(start + Duration::from_millis(milliseconds))
        };
        assert!(!busy_after(1, 0), "the first frame ever");
        assert!(!busy_after(4, 5));
        assert!(busy_after(4, 8));
        assert!(!busy_after(0, 8), "woken by a timer or the database");
        assert!(!busy_after(1, 1000));
    }
}

use std::sync::atomic::{AtomicBool, Ordering};

use crate::StoreError;

/// Whether writes have been failing. It logs each change once, however many writes fail.
#[derive(Default)]
pub(crate) struct Health {
    failing: AtomicBool,
}

impl Health {
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub fn failed(&self, error: &StoreError) {
        let is_outage = error.is_unavailable() && !matches!(error, StoreError::Closed);
        if is_outage && !self.failing.swap(true, Ordering::Relaxed) {
            tracing::error!("cannot save: {error}");
        }
    }

    /// Something has been written and committed.
    pub fn saved(&self) {
        if self.failing.swap(false, Ordering::Relaxed) {
            tracing::info!("saving works again");
        }
    }
}

//! Following and stopping a search from another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A handle on a running search. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<(AtomicBool, AtomicU64)>);

impl Watch {
    /// Asks the search to stop. It ends with an error, or with its last finished depth if it deepens.
    pub fn stop(&self) {
        self.0.0.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.0.load(Relaxed)
    }

    /// About how many nodes the search has visited so far.
    pub fn visits(&self) -> u64 {
        self.0.1.load(Relaxed)
    }

    pub(super) fn report(&self, visits: u64) {
        self.0.1.store(visits, Relaxed);
    }
}

//! Stopping a search: from another thread, by the clock, or because the game does not end.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::frame::MAX_PLY;
use super::{Observer, Search};
use crate::base::error::{Error, error};
use crate::game::Game;

/// A handle on a running search. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    visits: Arc<AtomicU64>,
}

impl Watch {
    /// Asks the search to stop. It ends with an error, or with its last finished depth if it deepens.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// About how many nodes the search has visited so far.
    pub fn visits(&self) -> u64 {
        self.visits.load(Relaxed)
    }
}

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Looks at the clock and the watch. That is slow, so it is done once in some thousands of visits.
    #[cold]
    pub(super) fn poll(&mut self, ply: u32) -> Result<(), Error> {
        self.next_poll = self.counts.visits + 4096;
        self.options.watch.visits.store(self.counts.visits, Relaxed);
        match self.options.time_limit {
            _ if ply >= MAX_PLY => Err(error!("game.endless", most = MAX_PLY)),
            _ if self.options.watch.is_stopped() => Err(error!("stopped")),
            Some(limit) if self.counts.visits > 1 && self.started.elapsed() >= limit => {
                Err(error!("limit.time", seconds = limit.as_secs_f64()))
            }
            _ => Ok(()),
        }
    }
}

//! Stopping a search: from another thread, by the clock, or because the game does not end.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

// The standard library's, except in a browser, where that has no clock.
use web_time::Instant;

use crate::base::error::{Error, error};

/// No game that ends goes deeper than this, and the stack has room for it.
const MAX_PLY: u32 = 512;
/// Looking at the clock is slow, so it is done once in this many visits.
const VISITS_BETWEEN_LOOKS: u64 = 4096;

/// A handle on a running search. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    visits: Arc<AtomicU64>,
}

impl Watch {
    /// Asks the search to stop. It ends with an error, or with its last finished depth if it
    /// deepens.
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

/// Says when a search must stop.
#[derive(Clone)]
pub(crate) struct Clock {
    watch: Watch,
    /// When the search began, and how long it may take.
    limit: Option<(Instant, Duration)>,
    /// The number of visits at which to look again.
    next_look: u64,
}

impl Clock {
    pub fn start(watch: &Watch, time_limit: Option<Duration>) -> Self {
        let limit = time_limit.map(|limit| (Instant::now(), limit));
        Self {
            watch: watch.clone(),
            limit,
            next_look: 0,
        }
    }

    /// The same clock, for a short search within the search.
    pub fn lent(&self) -> Self {
        Self {
            next_look: 2,
            ..self.clone()
        }
    }

    #[inline(always)]
    pub fn check(&mut self, visits: u64, ply: u32) -> Result<(), Error> {
        if visits >= self.next_look || ply >= MAX_PLY {
            self.look(visits, ply)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn look(&mut self, visits: u64, ply: u32) -> Result<(), Error> {
        self.next_look = visits + VISITS_BETWEEN_LOOKS;
        self.watch.visits.store(visits, Relaxed);
        if ply >= MAX_PLY {
            return Err(error!(Limit, "game.endless", most = MAX_PLY));
        }
        if self.watch.is_stopped() {
            return Err(error!(Stopped, "stopped"));
        }
        match self.limit {
            // The root is always searched, so that deepening has an answer however short the time.
            Some((started, limit)) if visits > 1 && started.elapsed() >= limit => Err(error!(
                TimeLimit,
                "limit.time",
                seconds = limit.as_secs_f64()
            )),
            _ => Ok(()),
        }
    }
}

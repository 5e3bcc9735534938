//! Recording only the top levels of a search that is too large to record whole.

use rustc_hash::FxHashMap;

use crate::base::error::Error;
use crate::game::Game;
use crate::search::{self, Conventions, Event, Observer, Options};

/// Passes on what happens down to a given ply, and nothing of what happens below it.
pub(super) struct TopLevels<O> {
    inner: O,
    plies: u32,
    /// How many visits are under way. The current node's ply is one less.
    open: u32,
    visits: u64,
    /// The serial number of each visit that was passed on, as `inner` counts them.
    serials: FxHashMap<u64, u64>,
}

impl<O> TopLevels<O> {
    pub fn new(inner: O, plies: u32) -> Self {
        Self {
            inner,
            plies,
            open: 0,
            visits: 0,
            serials: FxHashMap::default(),
        }
    }
}

impl<G: Game, O: Observer<G>> Observer<G> for TopLevels<O> {
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        if let Event::Enter { .. } = event {
            self.open += 1;
            self.visits += 1;
        }
        let is_at_edge = self.open == self.plies + 1;
        let is_below = self.open > self.plies + 1;
        if let Event::Exit { .. } = event {
            self.open -= 1;
        }
        match event {
            _ if is_below => Ok(()),
            Event::Enter { .. } => {
                self.serials
                    .insert(self.visits, self.serials.len() as u64 + 1);
                self.inner.observe(event)
            }
            Event::Exit { .. } => self.inner.observe(event),
            Event::Hit { stored_by } => match self.serials.get(&stored_by) {
                Some(&stored_by) => self.inner.observe(Event::Hit { stored_by }),
                None => self.inner.observe(Event::Omit),
            },
            Event::Expand { .. } if is_at_edge => self.inner.observe(Event::Omit),
            _ if is_at_edge => Ok(()),
            _ => self.inner.observe(event),
        }
    }
}

/// Counts, for each ply, no fewer nodes and repeated visits than a record of it would hold.
#[derive(Default)]
struct Census {
    open: usize,
    by_ply: Vec<u64>,
}

impl Census {
    fn add(&mut self, nodes: usize) {
        self.by_ply.resize(self.by_ply.len().max(self.open + 1), 0);
        self.by_ply[self.open] += nodes as u64;
    }
}

impl<G: Game> Observer<G> for Census {
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        match event {
            Event::Pass { .. } | Event::Announce(_) => self.add(1),
            Event::Enter { .. } => self.open += 1,
            Event::Expand { moves, .. } => self.add(moves.len()),
            Event::Exit { .. } => self.open -= 1,
            _ => {}
        }
        Ok(())
    }
}

/// The most plies of the search that can be recorded within the node limit, and at least one.
pub(crate) fn plies_that_fit<G: Game>(game: &G, options: &Options) -> Result<u32, Error> {
    let mut census = Census::default();
    search::run(
        game,
        &Conventions::new(game, options)?,
        options,
        &mut census,
    )?;
    let mut total = 0;
    let levels = census.by_ply.into_iter().take_while(|nodes| {
        total += nodes;
        total <= options.node_limit().into()
    });
    Ok(levels.count().max(2) as u32 - 1)
}

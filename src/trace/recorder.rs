//! The observer that passes our own search's events on to the builder.

use petgraph::graph::NodeIndex;

use super::builder::Builder;
use super::growth::Growth;
use super::trace::Trace;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::game::{About, Game};
use crate::search::{Event, Observer, Purpose, Solution};

/// What a table needs to point back at the visits that filled it.
#[derive(Default)]
struct Serials {
    /// The last step of each visit, in the order of entering.
    last_steps: Vec<u32>,
    /// The places in that list of the visits that have not ended.
    open: Vec<usize>,
}

pub(super) struct Recorder<W> {
    builder: Builder,
    growth: W,
    node_limit: u32,
    /// The node of the next visit, and why it is made.
    next: NodeIndex,
    purpose: Purpose,
    /// The node whose visit ended last.
    left: NodeIndex,
    serials: Option<Serials>,
    /// How many steps and nodes there were when the last depth was finished.
    answered_steps: u32,
    answered_nodes: usize,
}

impl<W> Recorder<W> {
    pub fn new(builder: Builder, growth: W, has_table: bool, node_limit: u32) -> Self {
        Self {
            builder,
            growth,
            node_limit,
            next: NodeIndex::new(0),
            purpose: Purpose::Ordinary,
            left: NodeIndex::new(0),
            serials: has_table.then(Serials::default),
            answered_steps: 0,
            answered_nodes: 0,
        }
    }

    pub fn finish(mut self, about: About, solution: Solution) -> Trace {
        if solution.stopped {
            self.builder
                .tables
                .truncate(self.answered_steps, self.answered_nodes);
        }
        self.builder.finish(about, solution)
    }

    #[inline]
    fn check_size(&self) -> Result<(), Error> {
        let tables = &self.builder.tables;
        if tables.graph.node_count() + self.builder.revisits <= self.node_limit as usize {
            Ok(())
        } else if tables.typed {
            Err(error!(
                TooManyNodes,
                "limit.visits",
                most = grouped(self.node_limit.into())
            ))
        } else {
            Err(error!(
                TooManyNodes,
                "limit.search",
                most = grouped(self.node_limit.into())
            ))
        }
    }
}

impl<G: Game, W: Growth<G>> Observer<G> for Recorder<W> {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        let builder = &mut self.builder;
        match event {
            Event::Pass { depth } => {
                builder.begin_pass(depth);
                self.next = NodeIndex::new(0);
                self.purpose = Purpose::Ordinary;
            }
            Event::Answered => {
                self.answered_steps = builder.tables.steps.len() as u32;
                self.answered_nodes = builder.tables.graph.node_count();
            }
            Event::Descend { action, from, to } => {
                let node = builder.current();
                self.next =
                    self.growth
                        .descend(&mut builder.tables, node, self.left, action, [from, to]);
                self.purpose = Purpose::Ordinary;
            }
            Event::Announce(purpose) => {
                if purpose == Purpose::Research {
                    self.next = self.left;
                }
                self.purpose = purpose;
            }
            Event::Enter { window } => {
                builder.enter(self.next, self.purpose, window);
                self.growth
                    .check_visit(self.next, builder.tables.steps.len())?;
                if let Some(serials) = &mut self.serials {
                    serials.open.push(serials.last_steps.len());
                    serials.last_steps.push(0);
                }
            }
            Event::Expand { state, moves } => {
                builder.expand();
                self.growth
                    .expand(&mut builder.tables, self.next, state, moves);
                self.check_size()?;
            }
            Event::Hit { stored_by } => {
                let serials = self.serials.as_ref();
                builder
                    .hit(serials.map_or(0, |serials| serials.last_steps[stored_by as usize - 1]));
            }
            Event::Omit => builder.omit(),
            Event::Update {
                window,
                best,
                proved,
            } => builder.update(window, best, proved),
            Event::Cutoff { end, skipped } => builder.cutoff(end, skipped),
            Event::Exit { value, proved } => {
                self.left = builder.current();
                let last_step = builder.exit(value, proved);
                if let Some(serials) = &mut self.serials
                    && let Some(place) = serials.open.pop()
                {
                    serials.last_steps[place] = last_step;
                }
            }
        }
        Ok(())
    }
}

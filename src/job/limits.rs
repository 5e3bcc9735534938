//! The lower limits of a job in the web app, whose server does several at once.

use std::time::Duration;

use super::job::Job;

pub(crate) const MAX_TREE_NODES: u32 = 50_000;
/// Enough for plain minimax on tic-tac-toe.
pub(crate) const MAX_GAME_NODES: u32 = 600_000;
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_TABLE: usize = 32_000_000;

impl Job {
    /// Holds the job to those limits. Its options may lower one further, but not raise it.
    pub(crate) fn lower_limits(&mut self, nodes: u32) {
        let options = &mut self.search;
        options.max_nodes = Some(options.max_nodes.unwrap_or(nodes).min(nodes));
        options.time_limit = Some(options.time_limit.unwrap_or(MAX_TIME).min(MAX_TIME));
        let table_size = options.table_size.or(options.table.then_some(MAX_TABLE));
        options.table_size = table_size.map(|size| size.min(MAX_TABLE));
        self.style.lower_limits = true;
    }
}

//! Which nodes have a place in a picture.

use std::cmp::Reverse;

use petgraph::graph::NodeIndex;

use super::moment::Moment;
use crate::search::monte_carlo::{Record, root};

/// A place in a picture.
#[derive(Clone, Default)]
pub(super) struct Slot {
    pub node: Option<NodeIndex>,
    /// If it stands for siblings that have no room, how many they are.
    pub more: usize,
    /// Its value has room for a count with so many visits.
    pub most_visits: u32,
    pub children: Vec<Slot>,
}

/// A run of iterations that share one layout.
pub(super) struct Stage {
    /// How many iterations are over when it ends.
    pub until: usize,
    pub plan: Plan,
    /// Which levels have room for bars.
    pub bar_levels: Vec<bool>,
}

pub(super) enum Plan {
    /// All of a typed tree. A playout then runs along its edges.
    Typed(Slot),
    /// All that the search adds until the stage ends.
    Grown(Slot),
    /// The root, so many of its moves, and below those the end of the iteration's path.
    Excerpt { moves: usize },
}

impl Slot {
    /// `node`, and below it those nodes that `visits` gives a number for. With `counts_rest`, a
    /// bundle stands for the others that were tried.
    pub fn of(
        record: &Record,
        node: NodeIndex,
        visits: &impl Fn(NodeIndex) -> Option<u32>,
        counts_rest: bool,
    ) -> Self {
        let graph = record.graph();
        let shown = graph[node]
            .children()
            .filter(|child| visits(*child).is_some());
        let mut children =
            Vec::from_iter(shown.map(|child| Self::of(record, child, visits, counts_rest)));
        let tried = graph[node]
            .children()
            .filter(|child| graph[*child].count.visits > 0);
        if counts_rest && !children.is_empty() {
            children.extend(Self::bundle(tried.count().saturating_sub(children.len())));
        }
        Self {
            node: Some(node),
            more: 0,
            most_visits: visits(node).unwrap_or(0),
            children,
        }
    }

    fn bundle(more: usize) -> Option<Self> {
        (more > 0).then(|| Self {
            more,
            ..Self::default()
        })
    }

    /// The move on the path and the most visited others, each with a place below it.
    pub fn excerpt(record: &Record, moves: usize, most_visits: u32, moment: &Moment<'_>) -> Self {
        let mut shown = Vec::from_iter(record.graph()[root()].children());
        let more = shown.len().saturating_sub(moves);
        shown.sort_by_key(|it| {
            (
                *it != moment.path[1],
                Reverse(moment.before.count(*it).visits),
            )
        });
        shown.truncate(moves);
        shown.sort();
        let path = moment.path_so_far();
        let slot = |node, children| Self {
            node,
            more: 0,
            most_visits,
            children,
        };
        let column = |child: NodeIndex| {
            let end = path.last().filter(|_| path.len() > 2 && path[1] == child);
            slot(Some(child), vec![slot(end.copied(), Vec::new())])
        };
        slot(
            Some(root()),
            shown
                .into_iter()
                .map(column)
                .chain(Self::bundle(more))
                .collect(),
        )
    }
}

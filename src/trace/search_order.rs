//! Children in the order in which the search takes them.

use petgraph::graph::NodeIndex;

use super::stage::Stage;
use super::trace::Trace;
use crate::base::number::Number;
use crate::game::Player;
use crate::search::Order;

/// It also knows the order that the search would have taken where it never came.
pub(crate) struct SearchOrder {
    /// The true value of each node of a typed tree, if the order goes by that.
    values: Vec<Number>,
}

impl SearchOrder {
    pub fn new(trace: &Trace) -> Self {
        let goes_by_value = matches!(trace.conventions().order, Order::Best | Order::Worst);
        Self {
            values: if goes_by_value && trace.has_whole_tree() {
                true_values(trace)
            } else {
                Vec::new()
            },
        }
    }

    pub fn children(&self, trace: &Trace, node: NodeIndex, stage: Stage) -> Vec<NodeIndex> {
        let mut children: Vec<_> = trace.children(node).collect();
        let value = |child: &NodeIndex| self.values.get(child.index());
        match (trace.conventions().order, trace.mover(node)) {
            (Order::Reversed, Some(_)) => children.reverse(),
            (Order::Best, Some(Player::Max)) | (Order::Worst, Some(Player::Min)) => {
                children.sort_by_key(|child| std::cmp::Reverse(value(child)));
            }
            (Order::Best | Order::Worst, Some(_)) => children.sort_by_key(value),
            _ => {}
        }
        // A table or an earlier depth may have brought a move forward.
        children.sort_by_key(|child| {
            let first_visit = trace.visits_in(*child, stage).first();
            first_visit.map_or(u32::MAX, |visit| visit.first_step)
        });
        children
    }
}

fn true_values(trace: &Trace) -> Vec<Number> {
    let mut values = vec![Number::ZERO; trace.graph().node_count()];
    // A node comes before its children, so going backwards finds theirs first.
    let beyond = trace.first_beyond(trace.step_count()) as usize;
    for node in trace.graph().node_indices().rev() {
        let is_on_horizon = trace
            .children(node)
            .next()
            .is_some_and(|child| child.index() >= beyond);
        if let Some(estimate) = trace.estimate(node).filter(|_| is_on_horizon) {
            values[node.index()] = estimate;
            continue;
        }
        let below = trace
            .children(node)
            .map(|child| match trace.probability(child) {
                Some(probability) => values[child.index()].weighted(probability),
                None => values[child.index()].clone(),
            });
        let value = match trace.mover(node) {
            Some(Player::Max) => below.max(),
            Some(Player::Min) => below.min(),
            None => below.reduce(|sum, share| sum.plus(&share)),
        };
        values[node.index()] = value.or(trace.leaf_value(node)).unwrap_or(Number::ZERO);
    }
    values
}

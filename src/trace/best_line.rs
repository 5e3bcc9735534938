//! The line that both players would play.

use petgraph::graph::NodeIndex;

use super::node::Visit;
use super::replay::Moment;
use super::trace::Trace;
use crate::base::number::Number;

/// Finds the best line, and gives it to the trace and to its solution.
pub(super) fn add(trace: &mut Trace) {
    trace.line = find(trace);
    let name = |node: &NodeIndex| match trace.name(*node) {
        Some(name) if trace.has_move_names() => name.to_owned(),
        _ => trace.path(*node),
    };
    trace.solution.line = trace.line.iter().map(name).collect();
}

fn find(trace: &Trace) -> Vec<NodeIndex> {
    let end = trace.at(trace.step_count());
    let value = &trace.solution().value;
    let mut line = Vec::new();
    let mut node = trace.root();
    // Below a table hit, a typed tree has the same nodes as below the visit that stored the entry.
    let mut searched = node;
    loop {
        let visits = end.finished(searched).iter();
        if let Some(stored_at) = visits.rev().find_map(Visit::stored_at)
            && trace.has_whole_tree()
            && best_child(trace, &end, searched, value).is_none()
        {
            searched = trace.step(stored_at).node;
        }
        let Some(best) = best_child(trace, &end, searched, value) else {
            return line;
        };
        let Some(child) = trace.children(node).nth(trace.place(best) as usize - 1) else {
            return line;
        };
        line.push(child);
        node = child;
        searched = best;
    }
}

/// The first move tried at `node` that is proved to reach `value`.
pub(crate) fn best_child(
    trace: &Trace,
    end: &Moment<'_>,
    node: NodeIndex,
    value: &Number,
) -> Option<NodeIndex> {
    let player = trace.mover(node)?;
    let reaches = |child: &NodeIndex| {
        end.reading(*child)
            .is_some_and(|reading| reading.proved.reaches(player, value))
    };
    let first_tried =
        |child: &NodeIndex| end.finished(*child).first().map(|visit| visit.first_step);
    trace.children(node).filter(reaches).min_by_key(first_tried)
}

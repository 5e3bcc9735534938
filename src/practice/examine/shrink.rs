//! Making a tree on which a program fails as small as can be.

use super::brief::Brief;
use super::sample::Sample;
use crate::base::error::Error;

/// Fewer nodes count most, and then plainer numbers: 0, 1, −1, 2, …
pub(super) fn size(sample: &Sample) -> (usize, i64) {
    let nodes = sample.by_level();
    let oddness = |value: i64| 2 * value.abs() + i64::from(value < 0);
    (
        nodes.len(),
        nodes.iter().map(|(node, _)| oddness(node.value)).sum(),
    )
}

/// What `fails` gives for the last tree that it gave something for, once no smaller one is left.
pub(super) fn smallest<T>(
    start: &Sample,
    brief: &Brief,
    mut fails: impl FnMut(Sample) -> Result<Option<T>, Error>,
) -> Result<Option<T>, Error> {
    let mut sample = start.clone();
    let mut failure = None;
    'smaller: loop {
        let mut candidates = with_fewer_nodes(&sample, brief.round());
        candidates.retain(|it| !it.children.is_empty());
        candidates.extend(with_plainer_numbers(&sample));
        candidates.sort_by_cached_key(size);
        candidates.dedup();
        let present = size(&sample);
        for candidate in candidates.into_iter().filter(|it| size(it) < present) {
            if let Some(found) = fails(candidate.clone().numbered())? {
                sample = candidate;
                failure = Some(found);
                continue 'smaller;
            }
        }
        return Ok(failure);
    }
}

/// `node` with one thing taken away, here or further down.
fn with_fewer_nodes(node: &Sample, round: usize) -> Vec<Sample> {
    let mut smaller = Vec::new();
    // A leaf may take its place, or a node at which the same player moves.
    for (below, ply) in node.by_level().into_iter().skip(1) {
        let fits = below.children.is_empty() || ply.is_multiple_of(round);
        smaller.push(if fits {
            below.clone()
        } else {
            Sample::new(below.value, Vec::new())
        });
    }
    for (place, child) in node.children.iter().enumerate() {
        let mut without = node.clone();
        without.children.remove(place);
        smaller.push(without);
        for replacement in with_fewer_nodes(child, round) {
            let mut changed = node.clone();
            changed.children[place] = replacement;
            smaller.push(changed);
        }
    }
    smaller
}

fn with_plainer_numbers(sample: &Sample) -> Vec<Sample> {
    let nodes = sample.by_level();
    let mut values = Vec::from_iter(nodes.iter().map(|(node, _)| node.value));
    values.sort_unstable();
    values.dedup();
    let rank = |value: i64| values.partition_point(|it| *it < value) as i64;
    let count = values.len() as i64;
    let mut plainer = Vec::new();
    // All the numbers at once, in the same order.
    for lowest in -count..=1 {
        plainer.push(changed(sample, &mut 0, &|_, value| lowest + rank(value)));
    }
    for plain in -3..=9 {
        for old in &values {
            let all_alike = |_, value| if value == *old { plain } else { value };
            plainer.push(changed(sample, &mut 0, &all_alike));
        }
        for chosen in 0..nodes.len() {
            let only_one = |nth, value| if nth == chosen { plain } else { value };
            plainer.push(changed(sample, &mut 0, &only_one));
        }
    }
    plainer
}

/// `change` gets each node's value, and how many nodes were `counted` before it.
fn changed(node: &Sample, counted: &mut usize, change: &dyn Fn(usize, i64) -> i64) -> Sample {
    let value = change(*counted, node.value);
    *counted += 1;
    let children = node.children.iter().map(|it| changed(it, counted, change));
    Sample::new(value, children.collect())
}

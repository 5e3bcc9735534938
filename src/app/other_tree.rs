//! A quiz's tree with other leaves, for a second try.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::base::error::Error;
use crate::game::Game;
use crate::job::{Input, Job};
use crate::option::OptionTable;
use crate::practice::{Shape, tree_of_counts};
use crate::source::Source;
use crate::trace::Trace;

const TRIES: usize = 300;
/// Leaves are drawn from at least so many numbers, so that ties are rare.
const LEAST_RANGE: i64 = 9;

/// `job` with its leaves drawn again. As far as that can be had, its search makes the same kinds
/// of cutoff, so that it asks the same thing, but it has another value.
pub(super) fn with_other_leaves(job: &Job, seed: u64) -> Result<Job, Error> {
    let source = job.input.read(&job.search)?;
    let Some(tree) = source.tree() else {
        return Ok(job.clone());
    };
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    if tree.counts.is_some() {
        return with_other_counts(job, &source, &mut random);
    }
    let first = source.record()?;
    let nodes = (0..).zip(&tree.nodes);
    let leaves = nodes.filter(|(_, node)| node.children.is_empty());
    let leaves = Vec::from_iter(leaves.filter_map(|(at, it)| Some((at, it.value.as_ref()?))));
    let sizes = leaves.iter().filter(|(_, it)| it.is_finite());
    let sizes = sizes.map(|(_, it)| it.to_f64().clamp(-1e9, 1e9) as i64);
    let low = sizes.clone().min().unwrap_or(0);
    let least_range = source.options().bounds.as_ref().map_or(LEAST_RANGE, |_| 1);
    let range = (sizes.max().unwrap_or(0) - low + 1).max(least_range);

    let mut other = job.clone();
    for _ in 0..TRIES {
        let mut tried = job.clone();
        tried.source = None;
        for (leaf, _) in &leaves {
            let value = low + (random.next_u64() % range as u64) as i64;
            tried.set("set", format!("{}={value}", tree.move_name(*leaf)))?;
        }
        let trace = tried.input.read(&tried.search)?.record()?;
        other = tried;
        let is_new = trace.solution().value != first.solution().value;
        if is_new && kinds_of_cutoff(&trace) == kinds_of_cutoff(&first) {
            break;
        }
    }
    Ok(other)
}

/// `job` on a new tree of wins and visits, under the conventions of `source`.
fn with_other_counts(job: &Job, source: &Source, random: &mut ChaCha8Rng) -> Result<Job, Error> {
    let shape = Shape {
        branching: 2,
        depth: 2,
        is_ragged: false,
    };
    let mut options = source.options().clone();
    options.playout.clear();
    let tree = tree_of_counts(&shape, &options, random)?;
    let conventions = options.given(|it| it.has_line);
    let lines = String::from_iter(conventions.iter().map(|(_, it)| it.as_line() + "\n"));
    let mut other = job.clone();
    other.input = Input::Text(lines + &tree);
    other.source = None;
    Ok(other)
}

/// Whether there is a cutoff by α, one by β, a deep one, and one that rests on a tie.
fn kinds_of_cutoff(trace: &Trace) -> [bool; 4] {
    let cutoffs = || trace.cutoffs().iter();
    [
        cutoffs().any(|it| it.by_alpha),
        cutoffs().any(|it| !it.by_alpha),
        cutoffs().any(|it| it.deep),
        cutoffs().any(|it| it.value == it.limit),
    ]
}

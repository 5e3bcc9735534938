//! The work with and without pruning.

use crate::base::chars::grouped;
use crate::narrate::{Phrase, phrase};
use crate::search::{Algorithm, Bound, Counts};
use crate::trace::{Counterpart, Trace};

pub(super) struct Report {
    /// The search without pruning above the search with it: each one's name, visits, leaves and
    /// cutoffs.
    pub rows: Vec<[Phrase; 4]>,
    /// What pruning saves, if anything.
    pub saving: Phrase,
    /// What stands in place of an empty list of cutoffs.
    pub uncut: Phrase,
}

impl Report {
    pub fn of(trace: &Trace) -> Self {
        let algorithm = trace.conventions().algorithm;
        let own = Counterpart {
            algorithm,
            counts: Some(trace.solution().counts),
            budget: 0,
        };
        let mut searches: Vec<_> = trace.counterpart().into_iter().chain([own]).collect();
        searches.sort_by_key(|search| search.algorithm.prunes());
        let is_partial = trace.recorded_plies().is_some();
        Self {
            uncut: phrase!(if !trace.has_skipped_moves() {
                "gap.moves"
            } else if is_partial {
                "page.uncut.recorded"
            } else {
                "page.uncut"
            }),
            rows: searches.iter().map(|search| row(trace, search)).collect(),
            saving: Phrase::paragraph(saving(trace, &searches).unwrap_or_default()),
        }
    }
}

fn name(algorithm: Algorithm) -> Phrase {
    phrase!(format!("algorithm.{algorithm}"))
}

fn row(
    trace: &Trace,
    &Counterpart {
        algorithm,
        counts,
        budget,
    }: &Counterpart,
) -> [Phrase; 4] {
    let mut name = trace
        .log()
        .map_or(name(algorithm), |_| phrase!("log.program"));
    if let Some((low, high)) = trace
        .conventions()
        .bounds
        .clone()
        .filter(|_| algorithm.prunes())
    {
        name = name.with_aside(phrase!("rule.bounds", low = low, high = high));
    }
    let Some(Counts {
        visits,
        leaves,
        cutoffs,
        ..
    }) = counts
    else {
        let cutoffs = if algorithm.prunes() { "?" } else { "0" };
        return [
            name,
            format!("> {}", grouped(budget)).into(),
            "?".into(),
            cutoffs.into(),
        ];
    };
    [
        name,
        grouped(visits).into(),
        grouped(leaves).into(),
        if trace.has_skipped_moves() {
            grouped(cutoffs).into()
        } else {
            "?".into()
        },
    ]
}

fn saving(trace: &Trace, searches: &[Counterpart]) -> Option<Vec<Phrase>> {
    let [plain, pruned] = searches else {
        return None;
    };
    let kept = pruned.counts?.leaves as f64 / plain.counts?.leaves as f64;
    // Something is always read, so it is never 100%.
    let share = ((100.0 * (1.0 - kept)).round() as u32).min(99);
    if share == 0 || trace.solution().bound != Bound::Exact {
        return None;
    }
    let mut sentences = vec![phrase!(
        "page.saving",
        algorithm = name(pruned.algorithm),
        share = share
    )];
    if let Some((low, high)) = trace.conventions().bounds.clone() {
        sentences.push(phrase!("page.saving.bounds", low = low, high = high));
    }
    Some(sentences)
}

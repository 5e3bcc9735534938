//! Which steps get a slide.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::unplaced::Figure;
use super::view::Kind;
use crate::base::chars::{folded, grouped};
use crate::base::error::{Error, error};
use crate::trace::{Action, Step};

const MAX_PAGES: usize = 500;

/// Which steps get a slide: by default, all.
///
/// It parses from a list such as `blank,1-5,12`. Besides numbers and ranges, the items are `all`,
/// `cutoffs`, `drawn` (the steps that the figure shows, where part of the tree is folded away) and
/// `blank` (the bare tree).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps(Vec<Pick>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Pick {
    Blank,
    All,
    Drawn,
    Cutoffs,
    Range(RangeInclusive<u32>),
}

impl Default for Steps {
    fn default() -> Self {
        Self(vec![Pick::All])
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = folded(text)
            .to_lowercase()
            .replace(" -", "-")
            .replace("- ", "-");
        let pick = |word: &str| match word {
            "blank" => Some(Pick::Blank),
            "all" => Some(Pick::All),
            "drawn" => Some(Pick::Drawn),
            "cutoffs" => Some(Pick::Cutoffs),
            _ => {
                let (first, last) = word.split_once(['-', '~']).unwrap_or((word, word));
                Some(first.parse().ok()?..=last.parse().ok()?)
                    .filter(|range| !range.is_empty())
                    .map(Pick::Range)
            }
        };
        let picks: Option<Vec<_>> = plain
            .split([',', ';', ' '])
            .filter(|word| !word.is_empty())
            .map(pick)
            .collect();
        picks
            .filter(|picks| !picks.is_empty())
            .map(Self)
            .ok_or_else(|| error!("steps", found = text))
    }
}

impl Steps {
    /// The step numbers in order, 0 being the bare tree, and how many of those steps `figure` does
    /// not show.
    pub(crate) fn of(&self, figure: &Figure<'_>) -> Result<(Vec<u32>, usize), Error> {
        let trace = figure.trace;
        let last = figure.trace.step_count();
        let ranges = self.0.iter().filter_map(|pick| {
            if let Pick::Range(range) = pick {
                Some(range)
            } else {
                None
            }
        });
        if let Some(step) = ranges
            .flat_map(|it| [it.start(), it.end()])
            .find(|step| !(1..=last).contains(step))
        {
            return Err(error!("step", found = step, last = last));
        }
        let nodes = figure
            .view
            .items
            .iter()
            .filter(|item| item.kind == Kind::Node);
        let folded: FxHashMap<_, _> = nodes.map(|item| (item.node, item.folded > 0)).collect();
        // All that can be seen of a folded node's search is what it returns.
        let is_drawn = |step: &Step<'_>| {
            folded
                .get(&step.node)
                .is_some_and(|folded| !folded || step.number == step.visit.last_step)
        };
        let is_picked = |step: &Step<'_>| {
            self.0.iter().any(|pick| match pick {
                Pick::Blank => false,
                Pick::All => true,
                Pick::Drawn => is_drawn(step),
                Pick::Cutoffs => step.action == Action::Cutoff,
                Pick::Range(range) => range.contains(&step.number),
            })
        };
        let picked = || trace.steps().filter(is_picked);
        let blank = self.0.contains(&Pick::Blank).then_some(0);
        let steps: Vec<_> = blank
            .into_iter()
            .chain(picked().map(|step| step.number))
            .collect();
        match steps.len() {
            0 if self.0.contains(&Pick::Cutoffs) => Err(error!("slides.none")),
            0 => Err(error!("slides.unsearched")),
            1..=MAX_PAGES => Ok((steps, picked().filter(|step| !is_drawn(step)).count())),
            count => Err(error!(
                Limit,
                "limit.pages",
                count = grouped(count as u64),
                most = MAX_PAGES
            )),
        }
    }
}

//! Which steps get a slide.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::style::{Style, View, read_step, step_number};
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::setting::{SetTo, Setting};
use crate::option::Value;
use crate::trace::{Action, Step, Trace};

/// Which steps get a slide: by default, all.
///
/// It parses from a list such as `blank,1-5,12-last`. Besides steps and ranges, the items are `all`,
/// `cutoffs`, `drawn` (the steps that the figure shows, where part of the tree is folded away) and
/// `blank` (the bare tree).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps(Vec<Pick>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Pick {
    Blank,
    /// All, unless the search picks a few itself.
    Usual,
    All,
    Drawn,
    Cutoffs,
    Range(RangeInclusive<u32>),
}

impl Default for Steps {
    fn default() -> Self {
        Self(vec![Pick::Usual])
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
                Some(read_step(first).ok()?..=read_step(last).ok()?)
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

impl Value for Steps {
    fn read(text: &str) -> Result<Self, Error> {
        text.parse()
    }

    fn states(&self) -> Vec<SetTo> {
        let step = |step: &u32| match *step {
            Style::LAST_STEP => "last".into(),
            _ => step.to_string(),
        };
        let words = self.0.iter().map(|pick| match pick {
            Pick::Blank => "blank".into(),
            Pick::Usual | Pick::All => "all".into(),
            Pick::Drawn => "drawn".into(),
            Pick::Cutoffs => "cutoffs".into(),
            Pick::Range(range) => format!("{}-{}", step(range.start()), step(range.end())),
        });
        Vec::from_iter(words).join(",").states()
    }
}

impl Steps {
    /// Whether it picks by what the tree view shows.
    pub(super) fn goes_by_the_tree(&self) -> bool {
        self.0.contains(&Pick::Drawn)
    }

    /// Refuses a `view` that does not show what it picks by.
    pub(crate) fn check_view(&self, view: Option<View>) -> Result<(), Error> {
        match view.filter(|view| *view != View::Tree && self.goes_by_the_tree()) {
            Some(view) => Err(error!(
                "option.view",
                option = Setting::new("steps", "drawn"),
                view = view
            )),
            None => Ok(()),
        }
    }

    /// Whether it picks every cutoff, and so spans the whole search.
    pub(super) fn has_all_cutoffs(&self) -> bool {
        self.0.contains(&Pick::Cutoffs)
    }

    fn ranges(&self, last: u32) -> Result<Vec<RangeInclusive<u32>>, Error> {
        let mut ranges = Vec::new();
        for pick in &self.0 {
            if let Pick::Range(range) = pick {
                let first = step_number(*range.start(), last)?;
                ranges.push(first..=step_number(*range.end(), last)?);
            }
        }
        Ok(ranges)
    }

    /// The same as [`of`](Self::of), in a search that has no cutoffs and draws each step up to `last`.
    pub(crate) fn up_to(&self, last: u32) -> Result<Vec<u32>, Error> {
        if self.has_all_cutoffs() {
            return Err(error!("slides.none"));
        }
        let ranges = self.ranges(last)?;
        let has_all = self.0.contains(&Pick::All) || self.goes_by_the_tree();
        let is_picked = |step: &u32| match step {
            0 => self.0.contains(&Pick::Blank),
            _ => has_all || ranges.iter().any(|range| range.contains(step)),
        };
        Ok((0..=last).filter(is_picked).collect())
    }

    /// The step numbers in order, 0 being the bare tree.
    pub(super) fn of(
        &self,
        trace: &Trace,
        is_drawn: impl Fn(&Step<'_>) -> bool,
    ) -> Result<Vec<u32>, Error> {
        let ranges = self.ranges(trace.step_count())?;
        let is_picked = |step: &Step<'_>| {
            self.0.iter().any(|pick| match pick {
                Pick::Blank => false,
                Pick::Usual | Pick::All => true,
                Pick::Drawn => is_drawn(step),
                Pick::Cutoffs => step.action == Action::Cutoff,
                Pick::Range(_) => ranges.iter().any(|it| it.contains(&step.number)),
            })
        };
        let mut steps = Vec::from_iter(self.0.contains(&Pick::Blank).then_some(0));
        steps.extend(trace.steps().filter(is_picked).map(|step| step.number));
        match steps.len() {
            0 if self.has_all_cutoffs() => Err(error!("slides.none")),
            0 => Err(error!("slides.unsearched")),
            _ => Ok(steps),
        }
    }
}
